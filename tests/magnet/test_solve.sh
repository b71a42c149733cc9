#!/bin/bash
# `solve` wins rooms from the file alone, tells different ideas apart, and never claims too much.
# shellcheck source=tests/support/common.sh
source tests/support/common.sh

gives 0 solve magnet/intake --ways 1 --threads 1 --json --record "$work/intake.replay"
holds '.solved and (.ways[0].charged | index("crate")) and .ticks == .ways[0].ticks'
gives 0 verify "$work/intake.replay"

door='door: [0, 2.5, 0], material: metal'
room() {
    cat << YAML
format: 1
game: magnet
name: Two doors
start: [0, 0.5, -3]
things:
  - {at: [0, -0.5, 0], size: [8, 1, 10]}
  - {at: [0, 1.5, 1], size: [1, 3, 0.5]}
  - {at: [0, 3.5, 0], size: [8, 1, 10]}
  - {at: [-3, 1.5, 0], size: [1, 3, 10], repeat: {count: 2, step: [6, 0, 0]}}
  - {at: [0, 1.5, -5], size: [8, 3, 1], repeat: {count: 2, step: [0, 0, 10]}}
  - {at: [0, 1, 4], size: [4, 2, 1], goal: true}
  - {at: [0, -2, 1], size: [20, 1, 20], material: metal, charge: plus}
  - {id: left, at: [1.5, 1.5, 1], size: [2, 3, 0.3], $1}
  - {id: right, at: [-1.5, 1.5, 1], size: [2, 3, 0.3], $1}
YAML
}

room "$door" > "$work/metal.yaml"
gives 0 solve "$work/metal.yaml" --ways 2 --threads 2 --seconds 200 --json
holds '[.ways[].charged] | sort == [["left"], ["right"]]'

room "material: wood" > "$work/shut.yaml"
gives 3 solve "$work/shut.yaml" --seconds 1 --json
holds '.solved == null and .ways == [] and .reached[2] > 0 and .reached[2] < 1'
complains 'gave up'

room "$door" | grep -v goal > "$work/aimless.yaml"
gives 1 solve "$work/aimless.yaml"
complains 'no goal'
