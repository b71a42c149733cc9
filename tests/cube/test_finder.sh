#!/usr/bin/env bash
# solve, study and generate on cube levels.
source tests/support/common.sh

# level NAME THING...
level() {
    local name=$1
    shift
    printf 'format: 1\ngame: cube\nname: T\nstart: [0, 0.5, 0]\nthings:\n' > "$work/$name.yaml"
    printf '  - {%s}\n' 'at: [0, -0.5, 0], size: [12, 1, 16]' "$@" >> "$work/$name.yaml"
}
goal='size: [3, 3, 3], goal: true'
level shaft 'at: [-2.5, 8, 5], size: [1, 16, 6]' 'at: [2.5, 8, 5], size: [1, 16, 6]' "at: [0, 18, 5], $goal"
level pad 'at: [0, -0.5, 20], size: [6, 1, 6], bounce: 30' "at: [0, 20, 30], $goal"
level door 'at: [0, 2, -6], size: [3, 4, 1], teleport: far' 'id: far, at: [0, -0.5, 200], size: [9, 1, 20]' "at: [0, 2, 208], $goal"
level ferry 'at: [0, -0.5, 12], size: [7, 1, 7], path: {through: [[0, 0, 60]], seconds: 5, wait: 1}' \
    'at: [0, -0.5, 82], size: [9, 1, 12]' "at: [0, 2, 84], $goal"
level detour 'at: [0, -0.5, -50], size: [6, 1, 90]' 'at: [25, -0.5, -92], size: [50, 1, 6]' \
    'at: [50, -0.5, -45], size: [6, 1, 100]' "at: [50, 2, 0], $goal"

for name in shaft pad door ferry detour; do
    for style in fast casual; do
        gives 0 solve "$work/$name.yaml" --style $style --first --threads 1 --record "$work/$name.replay" --json
        holds '.solved and .ticks > 0 and .states > 0'
        gives 0 verify "$work/$name.replay" --json
        holds '.[0].outcome == "won"'
    done
    # The casual replay changes its inputs no more than ten times a second.
    awk '/^track/ { exit } /^  [0-9]+ / && $1 % 12 { exit 1 }' "$work/$name.replay" || die "$name: a short input"
done

level hopeless "at: [0, 2, 90], $goal"
gives 3 solve "$work/hopeless.yaml" --seconds 0.3 --json
holds '.solved == null and .reached[2] > 5'
complains 'gave up'

level fork 'at: [25, -0.5, 22], size: [8, 1, 8]' 'at: [-25, -0.5, 22], size: [8, 1, 8]' \
    'at: [0, -0.5, 48], size: [12, 1, 12]' "at: [0, 2, 50], $goal"
gives 0 study "$work/fork.yaml" --seconds 3 --shot "$work/fork.png" --size 320x180 --json
holds '.ways == 2 and all(.routes[]; .hardest_jump_ms > 0)'
[[ -s $work/fork.png ]] || die "no picture"

gives 0 generate cube --out "$work/one" --count 2 --length 2 --seed 5 --threads 1
gives 0 generate cube --out "$work/two" --count 2 --length 2 --seed 5 --threads 2
diff -r "$work/one" "$work/two"
cmp -s "$work"/one/*.yaml && die "two courses are the same"
gives 0 verify "$work"/one/*.replay --json
holds 'length == 2 and all(.outcome == "won")'
