#!/usr/bin/env bash
# Each fault in a level gets status 2, its place and its cause.
source tests/support/common.sh

# refused SED_EDIT PATTERN
refused() {
    sed "$1" tests/cli/example.yaml > "$work/bad.yaml"
    gives 2 check "$work/bad.yaml"
    complains "bad.yaml:$2"
}

gives 0 check tests/cli/example.yaml
gives 2 check "$work/absent.yaml"
complains 'absent.yaml: cannot read: No such file'
gives 2 check cube/first-step
complains 'did you mean "cube/first-steps"'
gives 2 play cub
complains 'did you mean "cube"'
gives 0 check levels/cube --json
holds 'length == 24'
gives 2 solve cube
complains 'this is a game'
gives 2 check levels
complains 'Is a directory'

refused 's/\[40, 1, 60\]/[40, 1, 60/' '6:[0-9]+: broken YAML'
refused 's/^  - {id/\t- {id/' '7:1: a tab'
refused 's/material: concrete/colour: red/' '6:55: unknown key "colour" \(did you mean "color"\?\)'
refused 's/material: concrete/color: #ff0000/' '6:62: # starts a comment'
refused 's/material: concrete/position: 3/' '6:55: unknown key "position"; the keys here are id, shape, at'
refused 's/concrete/concrte/' '6:65: .*did you mean "concrete"'
refused 's/-0.5/.nan/' '6:26: "at" must be a finite number'
refused 's/-0.5/1e999/' '6:26: "at" must be a finite number'
refused 's/-0.5/-0,5/' '6:22: .*decimals take a point'
refused 's/\[40, 1, 60\]/[40, 0, 60]/' '6:47: "size" must be from 0.001'
refused 's/, size: \[40, 1, 60\]//' '6:5: a box needs "size"'
refused 's/{shape: box, at: \[0, 1/{id: crate, at: [0, 1/' '9:10: repeated id "crate".* line 7'
refused 's/id: crate/id: player/' '7:10: the id "player"'
refused 's/format: 1/format: 2\nnovelty: 3/' '1:9: format 2 is newer'
refused 's/game: cube/game: cub/' '2:7: .*did you mean "cube"'
refused '/^name/d' '1:1: this level lacks "name"'
refused 's/^name.*/name: A\nNAME: B/' '4:1: "NAME" is given twice'
refused 's/material: concrete/charge: plus/' '6:63: only "material: metal"'
refused 's/mass: 100/mass: 1e6/' '7:[0-9]+: "mass" must be from'
refused 's/goal: true/teleport: crat/' '9:[0-9]+: no thing has the id "crat" \(did you mean "crate"'
refused 's/É/\xc9/' '3:7: this is not UTF-8'
refused 's/É/Éé\x01/' '3:9: control characters'
refused 'd' '1:1: the file is empty'

# Limits.
refused 's/goal: true/repeat: {count: 1000}/; s/{shape: box, at: \[0, 1, .*/{shape: group, repeat: {count: 1000}, things: [&]}/' \
    '9:[0-9]+: more than the limit of 250000 things'
refused "s/^name.*/name: $(printf '[%.0s' {1..100})/" '3:[0-9]+: nested deeper than the limit'
{
    echo 'a0: &a0 [x, x, x, x, x, x, x, x]'
    for i in {1..12}; do echo "a$i: &a$i [$(printf "*a$((i - 1)), %.0s" {1..8})]"; done
} > "$work/laughs.yaml"
gives 2 check "$work/laughs.yaml"
complains 'laughs.yaml:[0-9]+:[0-9]+: more than the limit of [0-9]+ values'
truncate -s 65M "$work/huge.yaml"
gives 2 check "$work/huge.yaml"
complains 'larger than the limit of 64 MiB'

# One bad file does not hide the verdict on the others.
gives 2 check "$work/bad.yaml" tests/cli/example.yaml --json
holds 'map(.ok) == [false, true] and .[0].line == 3'
