# shellcheck shell=bash
# Installs the build under test, then moves it, so that nothing can depend on where it was put.
: "${work:?comes from common.sh}"
cmake --install "${FIVEFOLD%/*}" --prefix "$work/first" > /dev/null
prefix=$work/préfix
mv "$work/first" "$prefix"
