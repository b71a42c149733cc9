#!/usr/bin/env bash
# The two example bots play all five games through the installed library, as the program would.
source tests/support/common.sh
source tests/support/installed.sh

examples=$prefix/share/doc/fivefold/examples
PKG_CONFIG_PATH=$(dirname "$(find "$prefix" -name fivefold.pc)")
export PKG_CONFIG_PATH LD_LIBRARY_PATH=${PKG_CONFIG_PATH%/*}
library=$LD_LIBRARY_PATH/libfivefold.so
cd "$work"

needs=$(readelf -d "$library")
[[ ! $needs =~ SDL|GL ]] || die "the library needs a window: $needs"
exported=$(nm -D --defined-only "$library" | awk '$2 == "T" {print $3}' | sort)
declared=$(grep -oP '^FF_API.*?\Kff_\w+' "$prefix/include/fivefold/fivefold.h" | sort)
[[ $exported == "$declared" ]] || die "the header and the library differ: $exported"

sanitize=() python=(python3)
if [[ $needs == *libasan* ]]; then
    sanitize=('-fsanitize=address,undefined')
    python=(env "LD_PRELOAD=$(cc -print-file-name=libasan.so)" ASAN_OPTIONS=detect_leaks=0 python3)
fi
# shellcheck disable=SC2162 # pkg-config escapes what it prints
LC_ALL=C read -a flags < <(pkg-config --cflags --libs fivefold)
cc -std=c17 -Wall -Wextra -Werror "${sanitize[@]}" "$examples/bot.c" "${flags[@]}" -o bot
c++ -fsyntax-only -x c++ -I "$prefix/include" - <<< "#include <fivefold/fivefold.h>"

# plays FILTER LEVEL TURNS KEY CHOICE...
plays() {
    local filter=$1 level=$2
    shift
    ./bot "$@" > c.txt
    "${python[@]}" "$examples/bot.py" "$@" > python.txt
    cmp c.txt python.txt || die "the bots differ on $level"
    gives 0 run "$level" --inputs c.txt --json
    holds ".hash == \"$(sed -n 's/.*# hash //p' c.txt)\" and ($filter)"
}
plays '.state.things.player.at[0] > 1' cube/first-steps 1 player move=-1,0 move=0,0 move=1,0
plays '.state.things.player.at[0] > 1' magnet/intake 2 player move=-1,0 move=0,0 move=1,0
plays '.outcome == "won"' gems/first-spark 9 moves gem=a2E gem=b2W gem=b2E
plays '.state.pickups > 0' runner/picnic 10 pickups jump=0 jump=1
plays '.state.length > 0' garden/free 6 feed grow=0 grow=1

if ./bot cube/first-step 1 at jump=1 2> err; then die "a missing level was played"; fi
complains 'did you mean "cube/first-steps"'

# refused PATTERN LEVEL TURNS KEY CHOICE...
refused() {
    local pattern=$1 status
    shift
    for bot in c python; do
        status=0
        if [[ $bot == c ]]; then
            ASAN_OPTIONS=detect_leaks=0 ./bot "$@" 2> err || status=$?
        else
            "${python[@]}" "$examples/bot.py" "$@" 2> err || status=$?
        fi
        ((status == 2)) || die "the $bot bot gave $status for $*"
        complains "$pattern"
    done
}
refused 'no such key' runner/picnic 2 pickup jump=1
refused 'no such key' runner/picnic 2 outcome jump=1
refused 'no such key' cube/first-steps 2 things.player.at.2 jump=1
refused 'no choice is allowed: .' gems/first-spark 2 moves gem=a1N
refused 'TURNS must' runner/picnic ten pickups jump=1
