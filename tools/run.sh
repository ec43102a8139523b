#!/bin/sh
# Opens the window or, if there is no display that can show one, renders a picture instead.
errors=build/run-errors.txt
mkdir -p build
if [ -n "${DISPLAY:-}" ]; then
    # Standard error is shown as it comes, and kept, with the exit status as its last line.
    { { ./fountain "$@" 2>&1 >&3; echo "status $?"; } | tee "$errors" | grep --line-buffered -v '^status ' >&2; } 3>&1
    grep -q 'use --headless' "$errors" || exit "$(sed -n 's/^status //p' "$errors")"
fi
./fountain "$@" --headless --screenshot fountain.png &&
    echo "There is no display, so the fountain was rendered to fountain.png."
