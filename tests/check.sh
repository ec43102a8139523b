# For tests that are shell scripts to include.
passed=0
failed=0

# check NAME COMMAND: the shell command must succeed.
check() {
    if (eval "$2"); then passed=$((passed + 1)); else
        failed=$((failed + 1))
        echo "failed: $1"
    fi
}

tally() {
    echo "$passed passed, $failed failed"
    [ "$failed" -eq 0 ]
}
