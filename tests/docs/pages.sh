# shellcheck shell=bash
# The pages are shared between two tests, which take about as long as each other.
source tests/support/common.sh
# The examples give the solvers a few seconds, which is too little under the sanitizers.
only_in_plain_build

# shellcheck disable=SC2034 # the tests use it
game_pages=(cube magnet magnet-view gems runner garden making-levels)

# Debian's own Python, which is the one that has its packages.
follow_pages() {
    /usr/bin/python3 -X utf8 tests/docs/examples.py "$work" "$@"
}
