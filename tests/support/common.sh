# shellcheck shell=bash
# Sourced by every script test. Gives it a folder of its own, $work, and a player's home inside it.
set -euo pipefail

: "${FIVEFOLD:?names the program under test}"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_CONFIG_HOME=$work/config XDG_DATA_HOME=$work/data XDG_STATE_HOME=$work/state
# Keeps SDL off the desktop's bus, whose library leaks when there is none.
export DBUS_SESSION_BUS_ADDRESS=disabled: SDL_SHUTDOWN_DBUS_ON_QUIT=1

die() {
    echo "FAILED at line ${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

# gives STATUS ARGUMENTS...: runs the program, leaving its output in $work/out and $work/err.
gives() {
    local wanted=$1 status=0
    shift
    "$FIVEFOLD" "$@" > "$work/out" 2> "$work/err" || status=$?
    ((status == wanted)) || die "fivefold ${*:1:8} gave $status, not $wanted: $(cat "$work/err")"
}

# complains PATTERN: the last run's standard error matches.
complains() {
    grep -Eq -- "$1" "$work/err" || die "wanted an error like /$1/, got: $(cat "$work/err")"
}

# holds FILTER [FILE]: the jq filter is true of the last run's output, or of the file.
holds() {
    jq -e "$1" "${2:-$work/out}" > /dev/null || die "not true: $1 of $(head -c 600 "${2:-$work/out}")"
}

# Ends a test that the sanitizers would only slow down, or cannot run.
only_in_plain_build() {
    [[ $(readelf -d "$FIVEFOLD") == *libasan* ]] || return 0
    echo "left to the plain build"
    exit 0
}
