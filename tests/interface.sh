#!/bin/sh
# Usage: tests/interface.sh PROGRAM
# Lists what a user's script may rely on, a fact to a line.
"$1" --help | awk '/^Options of/ { exit } /^  --/ { print "flag", $1 }'
for scene in fountain flock island tanks tower fly; do
    "$1" "$scene" --headless --steps 0 --dump - 2>/dev/null | awk -F, -v scene="$scene" '
        NR == 1 { for (i = 1; i <= NF; i++) print scene, "column", i, $i }'
    "$1" "$scene" --list-options | awk -F'\t' -v scene="$scene" '
        NR > 1 { print scene, $2, $1 }
        $2 == "choice" { for (i = split($4, values, ","); i > 0; i--) print scene, $1, "value", values[i] }
        NR > 1 && $5 != "-" { for (i = split($5, keys, ","); i > 0; i--) print scene, $1, "key", keys[i] }'
done
