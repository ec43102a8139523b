#!/bin/sh
# Usage: tests/run.sh BUILD-FOLDER TEST-PROGRAM...
# Runs each test program in an empty folder of its own, and ends with "N passed, N failed".
set -u

PROJECT=$(pwd)
BUILD=$(cd "$1" && pwd)
export PROJECT BUILD
shift
# Tests never touch the user's own display, sound card, saved settings or scores.
unset DISPLAY WAYLAND_DISPLAY
export ALSOFT_DRIVERS=null

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Runs one program, unless another lane has claimed it by making its folder.
run() {
    name=$(basename "$1")
    folder=$(cd "$(dirname "$1")" && pwd)
    log=$scratch/$name.log
    mkdir "$scratch/$name" 2>/dev/null || return 0
    began=$(date +%s)
    (cd "$scratch/$name" &&
        XDG_CONFIG_HOME=$PWD/config XDG_DATA_HOME=$PWD/data CMOCKA_MESSAGE_OUTPUT=stdout \
            timeout $((600 * ${SOAK:-1})) "$folder/$name") \
        >"$log" 2>&1
    status=$?
    good=$(grep -c '^\[       OK \]' "$log")
    bad=$(($(grep -c '^\[ RUN      \]' "$log") - good))
    # A crash, a leak or a program that ran nothing fails too.
    if [ "$bad" -eq 0 ] && { [ "$status" -ne 0 ] || [ "$good" -eq 0 ]; }; then
        bad=1
    fi
    [ "$bad" -eq 0 ] || cat "$log"
    printf '%-22s %3d ok, %d not, in %d s\n' "$name" "$good" "$bad" $(($(date +%s) - began))
    echo "$good $bad" >"$scratch/$name.tally"
}

# Most run two at a time. Those with a window then run alone, since they must tell a click from a hold.
lane() {
    for program in "$@"; do
        case $program in */test_window*) ;; *) run "$program" ;; esac
    done
}
lane "$@" &
lane "$@"
wait
for program in "$@"; do
    run "$program"
done

cat "$scratch"/*.tally | awk -v expected=$# '{ passed += $1; failed += $2 }
    END { failed += expected - NR; print passed + 0 " passed, " failed + 0 " failed"
          exit failed > 0 || passed == 0 }'
