#!/usr/bin/env bash
# The magnet game's sound: its loudness, hums that follow forces, and impacts by mass and speed.
# shellcheck source=tests/support/common.sh
source tests/support/common.sh

# measure FILE FIELD [EFFECT...]: a figure in decibels, from sox's table for both channels.
measure() {
    local file=$1 field=$2
    shift 2
    sox "$file" -n "$@" stats 2>&1 | awk -v field="$field" '$1 == field && $2 == "lev" { print $4 }'
}

exceeds() {
    awk "BEGIN { exit !($1 > $2) }" || die "$1 is not over $2"
}

# record NAME THINGS...: two seconds in a room with those things.
record() {
    local name=$1
    shift
    {
        printf 'format: 1\ngame: magnet\nname: Test\nmagnetism: {strength: 5}\nstart: [0, 0.5, 0]\n'
        printf 'things:\n'
        printf -- '- {%s}\n' 'at: [0, -0.5, 0], size: [40, 1, 40]' "$@"
    } > "$work/$name.yaml"
    gives 0 run "$work/$name.yaml" --ticks 240 --sound "$work/$name.wav"
}

# added NAME FIELD: what that room has that the empty one lacks.
added() {
    sox -m -v 1 "$work/$1.wav" -v -1 "$work/empty.wav" "$work/added.wav"
    measure "$work/added.wav" "$2" | sed 's/-inf/-200/'
}

for room in two-stairs hall-of-seven; do
    sed -n '/^inputs:/,/^[a-z]/{/^ /p}' "levels/magnet/$room.replay" > "$work/inputs"
    gives 0 run "magnet/$room" --inputs "$work/inputs" --sound "$work/play.wav"
    exceeds "$(measure "$work/play.wav" RMS)" -25
    exceeds -21 "$(measure "$work/play.wav" RMS)"
    exceeds -1 "$(measure "$work/play.wav" Pk)"
done

record empty
crate='size: [1, 1, 1], material: metal'
for gap in 1.5 5.5 9; do
    record "$gap" "at: [0, 0.5, 3], $crate, mass: 100, charge: plus" \
        "at: [$gap, 0.5, 3], $crate, mass: 100, charge: minus"
done
exceeds "$(added 1.5 RMS)" "$(added 5.5 RMS) + 4"
exceeds "$(added 5.5 RMS)" "$(added 9 RMS) + 20"

record light "at: [0, 3, 3], $crate, mass: 20"
record heavy "at: [0, 3, 3], $crate, mass: 800"
record gentle "at: [0, 0.8, 3], $crate, mass: 800"
exceeds "$(added heavy Pk)" "$(added light Pk) + 4"
exceeds "$(added heavy Pk)" "$(added gentle Pk) + 4"
