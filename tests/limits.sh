#!/bin/sh
# Usage: tests/limits.sh PROGRAM, from the project's top folder.
# Takes each input to its limit in docs/limits.md, and past it, with 1 GB of memory at most. The
# sanitizers need far more address space than that, so this is for an ordinary build.
program=$(realpath "$1")
project=$(pwd)
. tests/check.sh
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit

# The time limit only stops a hang.
capped() {
    (ulimit -v 1048576 && MALLOC_ARENA_MAX=2 LP_NUM_THREADS=2 timeout 120 "$program" "$@" --headless \
        --steps "${steps:-1}" >out 2>err) </dev/null
}

accepts() {
    capped "$@" && ! grep -v '^progress: ' err
}

# refuses WORDS FLAG...: with one line that has those words.
refuses() {
    words=$1
    shift
    capped "$@"
    status=$?
    [ "$status" = 1 ] || [ "$status" = 2 ] && [ "$(grep -vc '^progress: ' err)" = 1 ] &&
        grep -qF -e "$words" err || { cat err && false; }
}

# goes_on WORDS FLAG...: it says so, and does without.
goes_on() {
    words=$1
    shift
    capped "$@" && grep -qF -e "$words" err || { cat err && false; }
}

# repeat LINE BYTES
repeat() {
    yes "$1" | head -c "$2"
}

picture() {
    ffmpeg -v error -y -f lavfi -i "color=gray:size=$1" -frames:v 1 -pix_fmt "$2" "$3"
}

mb=1048576
repeat '9 key a' $((32 * mb)) >big
check "a script of the shortest lines may fill 32 MB" 'accepts --script big'
echo >>big
check "and no more" 'refuses "limit of 32 MB" --script big'
check "an endless script is cut off" 'refuses "limit of 32 MB" --script /dev/zero'
repeat a $((32 * mb)) | tr -d '\n' >big
check "one huge word is refused" 'refuses "big:1: the step" --script big'

repeat 'rate=60' $((4 * mb)) >big
check "a settings file may be huge" 'accepts --config big'
check "an endless one is cut off" 'refuses "limit of 32 MB" --config /dev/zero'

seq 1000 | sed 's/.*/[emitter e&]/' >big.ini
check "an effect may have 1,000 emitters" 'steps=60 accepts effects big.ini'
echo '[emitter more]' >>big.ini
check "and no more" 'refuses "big.ini:1001: an effect may have 1000 emitters" effects big.ini'
seq 65 | sed 's/.*/[force f&]/' >big.ini
check "nor 65 forces" 'refuses "may have 64 forces" effects big.ini'
repeat '; a comment' $((2 * mb)) >big.ini
check "nor more than 1 MB" 'refuses "limit of 1 MB" effects big.ini'
printf '[emitter a]\nburst = 9\nlife = 0.05..0.9\non-death = a 1000' >big.ini
check "an emitter that feeds itself fits, at the highest limit" \
    'steps=70 accepts effects big.ini --max-particles 2000000 && grep -q "reached max-particles" out'
picture 8192x4098 monob big.png
printf '[emitter a]\nlook = big.png' >big.ini
check "its images may have 33 million pixels" 'refuses "33,554,432 pixels" effects big.ini'

picture 4096x4096 rgba64be big.png
check "a height map may be 4096 a side" 'accepts island --heightmap big.png'
picture 4098x2 gray big.png
check "and no more" 'refuses "from 2 to 4096" island --heightmap big.png'
check "an endless one is cut off" 'refuses "limit of 256 MB" island --heightmap /dev/zero'
repeat '1 2' $((64 * mb)) >big
check "a grid is refused at the row too many" 'refuses "big:4097:" island --heightmap big'

truncate -s 65M big.obj
check "a model over 64 MB is refused unread" 'refuses "64 MB" tanks --model big.obj'
{ printf 'v 0 0 0\nv 1 0 0\nv 0 1 1\n' && repeat 'f 1 2 3' 1600000; } >big.obj
check "a model may have 200,000 triangles" 'accepts tanks --model big.obj'
echo 'f 1 2 3' >>big.obj
check "and no more" 'refuses "200,000" tanks --model big.obj'
{ printf 'v 0 0 0\nv 1 0 0\nv 0 1 1\n' && repeat 'f 1 2 3' $((60 * mb)); } >big.obj
check "nor does one of eight million exhaust the memory" 'refuses "200,000" tanks --model big.obj'

mkdir -p assets/textures assets/sounds
picture 8194x8192 monob assets/textures/paving.png
export FOUNTAIN_ASSETS="$scratch/assets"
check "a texture past 8192x8192 is left out" 'goes_on 8192x8192 --size 64x36 --screenshot a.png'
# silence SAMPLES FLAG...: has ffmpeg write a sound of that length.
silence() {
    samples=$1
    shift
    head -c $((2 * samples)) /dev/zero | ffmpeg -v error -y -f s16le -ar 48000 -i - "$@"
}
silence 60000001 assets/sounds/water.wav
check "so is a sound of over 60 million samples" 'steps=60 goes_on "60 million" --audio a.wav'
rm assets/*/*
silence 60000001 -f flac - >assets/sounds/water.flac
check "even if its header has no length" 'steps=60 goes_on "60 million" --audio a.wav'
silence 60000000 -f flac - >assets/sounds/water.flac
check "a sound may have 60 million" 'steps=60 accepts --audio a.wav'
unset FOUNTAIN_ASSETS

check "five million particles fit, with collisions" \
    'steps=5 accepts --max-particles 5000000 --rate 100000000 --collisions'

check "so do 200,000 birds" 'accepts flock --agents 200000 --arena-size 1000 --arena-height 1000'
check "the largest picture is made, or refused for want of memory" \
    'accepts --size 8192x8192 --quality low --screenshot /dev/null >/dev/null ||
     grep -qE "not enough memory|cannot make a picture" err'

for scene in fountain flock island tanks tower fly effects; do
    check "no number of the $scene's takes NaN, an infinity, or what is just out of range" '
        "$program" $scene --list-options | awk -F"\t" "\$2 == \"number\" { sub(/\.\./, \" \", \$4); print \$1, \$4 }" |
        while read -r name low high; do
            for value in nan -inf 1e999 $(awk "BEGIN { print $low - 1, $high * 1.01 + 1 }"); do
                refuses "$name must be" $scene "--$name=$value" || exit 1
            done
        done'
done
tally
