#!/usr/bin/env bash
# Small files that ask for much are refused by the limits of docs/limits.md, in 512 MiB.
source tests/support/common.sh

# ASan reserves terabytes of addresses, so the cap is for the plain build.
[[ $(readelf -d "$FIVEFOLD") == *libasan* ]] || ulimit -v 524288

level() {
    printf 'format: 1\ngame: cube\nname: Limits\nstart: [0, 1, 0]\n%s\n' "$1" > "$work/level.yaml"
}
# copies COUNT TEXT, where & stands for the number of the copy
copies() {
    seq "$1" | sed "s/.*/$2/" | tr -d '\n'
}
# refused YAML PATTERN
refused() {
    level "$1"
    gives 2 check "$work/level.yaml"
    complains "level.yaml:[0-9]+:[0-9]+: $2"
}

refused "things: [&a {}, &b {things: [$(copies 1900 '*a,')]}, $(copies 1900 '*b,')]" '.*300000 things'
refused "things: [&a {id: $(copies 100000 xxxxxxxxxx)}, $(copies 1000 '*a,')]" '.*4000000 values'
refused "things: [$(copies 100001 '\&a& 1,')]" '.*100000 anchors'
refused "a: {<<: {$(copies 65 'k&: 1,')}}" '.*limit of 64 keys'
refused "# $(copies 101 %TAG)" '.*limit of 100 %TAG'
refused "things: [{size: [1, 1, 1], repeat: {count: 100000}, id: $(copies 101 x)}]" '.*100 bytes'

seq 0 1500000 > "$work/long.txt"
gives 2 run cube/first-steps --ticks 1 --inputs "$work/long.txt"
complains 'long.txt:1500001:8: .*1500000 changes'
truncate -s 65M "$work/huge.replay"
gives 2 verify "$work/huge.replay"
complains 'limit of 64 MiB'
# A replay that claims a day is played only as far as its hashes go.
gives 0 run gems/first-spark --ticks 5 --record "$work/short.replay"
sed -i 's/^ticks:.*/ticks: 10000000/' "$work/short.replay"
gives 1 verify "$work/short.replay"
complains 'differs at tick 5$'

# Of a pile, the player still feels the nearest: the floor is listed after 2000 things beside it.
level 'things:
- {at: [0.7, 1, 0], size: [0.1, 9, 9], repeat: {count: 2000}}
- {at: [0, -0.5, 0], size: [9, 1, 9]}'
gives 0 run "$work/level.yaml" --ticks 60 --json
holds '.state.grounded and .state.deaths == 0'

# What fuzzing and pasting have turned up.
: > "$work/empty.replay"
gives 2 verify "$work/empty.replay"
refused $'author: \xf6\xb8\xb8\xb0' 'this is not UTF-8'
refused '```' 'a Markdown fence'
refused $'author:\xc2\xa0me\nsky: dawn' 'a no-break space'
