#!/bin/bash
# The runner from the command line: its trace, replays, study, picture and sound.
source tests/support/common.sh

gives 0 study runner/endless --player steady --seeds 2 --minutes 0.25 --own-only --json \
    --save-inputs "$work/steady.txt" --shot "$work/study.png"
holds '.simulated_players | length == 1 and .[0].screens_s > 1'
holds '.worlds[0] | .made_in_view == 0 and .least_warning_s >= 0.65'
[[ -s $work/study.png ]] || die "study drew nothing"

gives 0 run runner/endless --inputs "$work/steady.txt" --trace "$work/trace" --json \
    --record "$work/run.replay" --shot "$work/run.png" --size 320x180 --sound "$work/run.wav"
holds '.outcome == "playing" and .state.pickups > 10 and .state.falls == 0'
jq -s . "$work/trace" > "$work/lines"
holds 'all(([.spawned[].box[0]] | min // infinite) > .view[2])' "$work/lines"
holds 'all(.player.size[1] * 8 >= .view[3] - .view[1])' "$work/lines"
holds 'all((.view[2] - .view[0]) / (.view[3] - .view[1]) - 21 / 9 | fabs < 1e-9)' "$work/lines"
holds '[.[].spawned[].kind] | contains(["platform", "ground", "pickup"])' "$work/lines"
holds 'any(.player.grounded) and any(.player.grounded | not)' "$work/lines"
gives 0 verify "$work/run.replay"

# Threads change nothing.
for threads in 1 3; do
    gives 0 study runner/wild --player erratic --seeds 5 --minutes 0.2 --threads $threads --json \
        --shot "$work/study.png" --size 320x180
    mv "$work/out" "$work/study.$threads"
done
cmp "$work/study.1" "$work/study.3" || die "the study depends on its threads"
holds '[.simulated_players[] | .platforms + .pickups_by] | unique | length == 6' "$work/study.1"

gives 0 run runner/wild --ticks 20000 --json
holds '.outcome == "lost" and .state.falls == 1'
gives 0 solve runner/no-lifeguard --seed 7 --record "$work/won.replay"
gives 0 verify "$work/won.replay" --json
holds '.[0].outcome == "won"'
gives 1 solve runner/endless
complains endless

printf 'format: 1\ngame: runner\nname: Gale\nair_time: 2\nbreeze: 5\n' > "$work/gale.yaml"
gives 2 check "$work/gale.yaml"
complains 'gale.yaml:5:9: .*breeze'
