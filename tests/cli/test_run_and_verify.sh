#!/usr/bin/env bash
source tests/support/common.sh

level=$work/level.yaml
cp tests/cli/example.yaml "$level"
printf '0 move=0,1\n60 jump=1\n65 jump=0\n' > "$work/hop.txt"

# When a run stops, and what its trace holds.
gives 2 run "$level"
gives 0 run "$level" --inputs "$work/hop.txt" --trace "$work/trace" --json
holds '.game == "cube" and .ticks == 66 and .outcome == "playing" and .state.tick == 66'
jq -s . "$work/trace" > "$work/lines"
holds 'length == 66 and .[0].tick == 1 and .[0].things.player.velocity[2] > 0' "$work/lines"
holds '.[59].things.player.velocity[1] == 0 and .[60].things.player.velocity[1] > 8' "$work/lines"
holds '.[0].things.crate | has("at") and has("charge") and has("spin") and has("velocity")' "$work/lines"
gives 0 run "$level" --inputs "$work/hop.txt" --ticks 9999 --record "$work/won.replay" --json
holds '.outcome == "won" and .ticks < 300'
ticks=$(jq .ticks "$work/out")

# A replay of a home-made level needs nothing else.
mv "$level" "$work/moved.yaml"
gives 0 verify "$work/won.replay" --json
holds ".[0] | .ok and .outcome == \"won\" and .ticks == $ticks"
mv "$work/moved.yaml" "$level"

# tampered SED_EDIT PATTERN
tampered() {
    sed "$1" "$work/won.replay" > "$work/changed.replay"
    cmp -s "$work/won.replay" "$work/changed.replay" && die "$1 changed nothing"
    gives 1 verify "$work/changed.replay"
    complains "$2"
}
tampered 's/60 jump=1/61 jump=1/' 'differs at tick 60$'
tampered 's/\[40, 1, 60\]/[40, 1, 61]/' 'the level has changed'
tampered 's/^rules: .*/rules: 0/' 'made under other rules'
tampered 's/^outcome: won/outcome: lost/' 'claims to be lost'
tampered "s/^ticks: .*/ticks: $((ticks + 5))/" 'claims to be won at tick'
tampered 's/^splits: .*/splits: [3]/' 'differs at tick'
tampered 's/^seed: .*/seed: 1/' 'differs at tick'
tampered 's/^  0,50,0 /  0,90,0 /' 'differs at tick'
size=$(stat -c %s "$work/won.replay")
for keep in 8 40 300 $((size / 2)) $((size - 300)) $((size - 3)); do
    head -c "$keep" "$work/won.replay" > "$work/cut.replay"
    gives 1 verify "$work/cut.replay"
    complains 'cut short'
done

# Renaming changes nothing that plays.
sed 's/Éxample/Other/g' "$work/won.replay" > "$work/renamed.replay"
gives 0 verify "$work/renamed.replay"

# A replay names no file, and a newer one is refused.
sed '/^source/d; s|^level_name|level: cube/../../../tests/cli/example\n&|' "$work/won.replay" > "$work/sly.replay"
gives 2 verify "$work/sly.replay"
complains 'not one that this version of Fivefold ships'
sed 's/^replay_format: 1/replay_format: 2/' "$work/won.replay" > "$work/newer.replay"
gives 2 verify "$work/newer.replay"
complains 'newer.replay:1:16: replay format 2 is newer'
gives 2 verify "$level"

# After a change of rules, the inputs that a replay holds make it anew.
sed 's/^rules: .*/rules: 0/' "$work/won.replay" > "$work/old.replay"
gives 0 remake "$work/old.replay"
cmp "$work/old.replay" "$work/won.replay"
sed 's/move=0,1/move=0,-1/' "$work/won.replay" | tee "$work/lost.replay" > "$work/lost.before"
gives 1 remake "$work/lost.replay"
cmp "$work/lost.replay" "$work/lost.before"

# Failed writes are reported, and inputs are never written over.
gives 2 run "$level" --ticks 5 --record "$work/no/such/folder"
gives 2 run "$level" --ticks 500 --trace /dev/full
complains 'No space left'
gives 2 run "$level" --ticks 5 --record "$level"
cmp "$level" tests/cli/example.yaml
gives 2 run "$level" --inputs "$work/hop.txt" --record "$work/hop.txt"
complains 'hop.txt: --record would write over --inputs'
gives 2 run "$level" --ticks 5 --trace "$work/both" --record "$work/./both"
complains 'would write over'
gives 0 run "$level" --ticks 5 --trace /dev/null --record /dev/null
gives 0 run garden/free --ticks 30 --sound "$work/voice.wav"
cp "$work/voice.wav" "$work/voice.before"
gives 2 run garden/free --voice "$work/voice.wav" --sound "$work/voice.wav"
complains 'sound would write over --voice'
gives 2 study garden/free --voice "$work/voice.wav" --shot "$work/voice.wav"
cmp "$work/voice.wav" "$work/voice.before"
echo earlier > "$work/log"
"$FIVEFOLD" run "$level" --ticks 2 --trace /dev/stdout >> "$work/log"
[[ $(cut -c1-7 "$work/log" | tr -d '\n') == 'earlier{"tick"{"tick"playing' ]] || die "the log was replaced"

# A replay may be recorded over itself, and stays marked as assisted.
sed 's/^ticks:/assisted: true\n&/' "$work/won.replay" > "$work/helped.replay"
gives 0 run "$level" --inputs "$work/helped.replay" --record "$work/helped.replay"
gives 0 verify "$work/helped.replay" --json
holds '.[0].assisted'

gives 0 run "$level" --inputs - --trace - < "$work/hop.txt"
[[ $(grep -c '"tick"' "$work/out") == 66 ]] || die "- is not standard input and output"

# Usage.
gives 2 run "$level" --tick 5
complains 'did you mean "--ticks"'
gives 2 run "$level" --ticks -1
gives 2 run "$level" --ticks 5 --size 10
gives 2 run "$level" --ticks 5 --voice x.wav
complains 'does not apply to cube'
gives 2 rnu
complains 'did you mean "run"'
gives 0 bench "$level" --inputs "$work/hop.txt" --frames 3 --size 160x90 --quality low --json
holds '.tick_us > 0 and .frame_ms > 0 and .frame_ms_p99 >= .frame_ms'
holds '.quality == "low" and .width == 160 and .height == 90 and (.driver | length > 0)'
gives 0 bench "$level" --inputs "$work/hop.txt" --frames 0 --json
holds 'has("first_frame_ms") and has("quality") and has("width") and has("height")'
[[ ! -e $XDG_CONFIG_HOME && ! -e $XDG_DATA_HOME ]] || die "a headless command touched the profile"

for output in --shot=f.jpg --sound=f.mp3; do
    gives 2 run gems/first-spark --ticks 1 "${output%=*}" "$work/${output#*=}"
    complains "${output%=*} writes only"
    [[ ! -e $work/${output#*=} ]] || die "$output was written"
done
gives 2 study gems/first-spark --shot "$work/f.jpg"
complains "writes only"
gives 0 run gems/first-spark --ticks 1
grep -q 'after 1 tick (' "$work/out" || die "one tick is counted as several"
