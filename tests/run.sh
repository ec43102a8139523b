#!/bin/sh
# Usage: tests/run.sh BUILD-FOLDER TEST-PROGRAM...
# Runs each test program in an empty folder of its own, and ends with "N passed, N failed".
set -u

PROJECT=$(pwd)
BUILD=$(cd "$1" && pwd)
export PROJECT BUILD
shift
# Tests never touch the user's own display, sound card or saved settings.
unset DISPLAY WAYLAND_DISPLAY
export ALSOFT_DRIVERS=null

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
passed=0
failed=0
for program in "$@"; do
    name=$(basename "$program")
    folder=$(cd "$(dirname "$program")" && pwd)
    mkdir "$scratch/$name"
    (cd "$scratch/$name" && XDG_CONFIG_HOME=$PWD/config CMOCKA_MESSAGE_OUTPUT=stdout timeout 600 "$folder/$name") \
        >"$scratch/log" 2>&1
    status=$?
    good=$(grep -c '^\[       OK \]' "$scratch/log")
    bad=$(($(grep -c '^\[ RUN      \]' "$scratch/log") - good))
    # A crash, a leak or a program that ran nothing fails too.
    if [ "$bad" -eq 0 ] && { [ "$status" -ne 0 ] || [ "$good" -eq 0 ]; }; then
        bad=1
    fi
    [ "$bad" -eq 0 ] || cat "$scratch/log"
    printf '%-22s %3d ok, %d not\n' "$name" "$good" "$bad"
    passed=$((passed + good))
    failed=$((failed + bad))
done
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
