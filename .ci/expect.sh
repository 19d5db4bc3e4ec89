# shellcheck shell=bash
# The assertions that the deployment checks share. Each prints one line, or ends the script.

fail() {
    printf 'FAILED: %s\n' "$@" >&2
    exit 1
}

# expect CLAIM COMMAND...
expect() {
    local output
    output=$("${@:2}" 2>&1) || fail "$1"$'\n'"$output"
    echo "ok: $1"
}

# expect_refusal CLAIM WORDS COMMAND...: the command fails, and for the reason that the words name.
expect_refusal() {
    local output
    if output=$("${@:3}" 2>&1) || [[ $output != *"$2"* ]]; then
        fail "$1"$'\n'"$output"
    fi
    echo "ok: $1"
}

# expect_rule CLAIM FILE RULE FAULT: a jq rule is true of a JSON file, and false once a jq edit has planted a fault.
expect_rule() {
    [[ $(jq "$4 | $3" "$2") == false ]] || fail "the planted fault went unnoticed: $1"
    expect "$1" jq --exit-status "$3" "$2"
}

# eventually COMMAND...
eventually() {
    local give_up=$((SECONDS + 180))
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < give_up)) || return 1
        sleep 0.5
    done
}
