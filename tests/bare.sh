#!/bin/sh
# Usage: tests/bare.sh PROGRAM
# Checks a build that has none of the optional libraries.
program=$1
. tests/check.sh

check "it needs no optional library" \
    'readelf -d "$program" | grep libglut >/dev/null &&
     ! readelf -d "$program" | grep -E "png|freetype|fontconfig|EGL|openal|sndfile|inih|assimp"'
check "it runs headless" '"$program" --headless --stats - | grep "\"born\": 750" >/dev/null'
check "the flock runs in a window" \
    'xvfb-run -a -s "-screen 0 960x540x24" "$program" flock --state-colours --steps 30 --stats - \
         2>/dev/null | grep "\"alive\": 80" >/dev/null'
check "the island is played to its end" \
    '"$program" island --headless --autoplay --steps 9000 | grep "^result: " >/dev/null'
check "a PNG height map names the package" \
    '"$program" island --headless --heightmap textures/rock.png 2>&1 | grep -q libpng-dev'
check "the tanks name the package" '"$program" tanks --headless 2>&1 | grep -q libassimp-dev'
check "so does the tower" '"$program" tower --headless 2>&1 | grep -q libassimp-dev'
check "so does the fly" '"$program" fly --headless 2>&1 | grep -q libassimp-dev'
check "a screenshot names the package" \
    '"$program" --headless --screenshot /dev/null 2>&1 | grep -q libpng-dev'
check "--audio names the packages" \
    '"$program" --headless --audio /dev/null 2>&1 | grep -q libopenal-dev'
check "a window says once that it has no textures, and once that it has no sound" \
    '[ "$(xvfb-run -a -s "-screen 0 960x540x24" "$program" --steps 30 2>&1 |
        grep -c -e libpng-dev -e libopenal-dev)" = 2 ]'
check "it runs in a window, with the help panel in the bitmap font" \
    'echo "9 key f1" | xvfb-run -a -s "-screen 0 960x540x24" "$program" --script - --steps 30 \
         >/dev/null 2>&1'

check "--config names the package" \
    '"$program" --headless --config /dev/null 2>&1 | grep -q libinih-dev'
check "with no way to draw, the self-check counts no pixel check as passed" \
    '"$program" --self-check --headless | grep "^(v) *not checked .*libegl-dev" >/dev/null'
check "with a display it draws there, and lacks only textures and sound" \
    'xvfb-run -a "$program" --self-check 2>/dev/null | grep -x "30 passed, 0 failed, 2 not checked" >/dev/null'
tally
