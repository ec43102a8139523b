#!/bin/sh
# Usage: tests/bare.sh PROGRAM
# Checks a build that has none of the optional libraries.
program=$1
passed=0
failed=0

# check NAME COMMAND: the shell command must succeed.
check() {
    if (eval "$2"); then passed=$((passed + 1)); else
        failed=$((failed + 1))
        echo "failed: $1"
    fi
}

check "it needs no optional library" \
    'readelf -d "$program" | grep libglut >/dev/null &&
     ! readelf -d "$program" | grep -E "png|freetype|fontconfig|EGL|openal|sndfile"'
check "it runs headless" '"$program" --headless --stats - | grep "\"born\": 750" >/dev/null'
check "the flock runs in a window" \
    'xvfb-run -a -s "-screen 0 960x540x24" "$program" flock --state-colours --steps 30 --stats - \
         2>/dev/null | grep "\"alive\": 80" >/dev/null'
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

echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
