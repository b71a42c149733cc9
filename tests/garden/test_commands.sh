#!/bin/bash
# The garden's own options: bad recordings, models, replays and `study`.
# shellcheck source=tests/support/common.sh
source tests/support/common.sh
# shellcheck source=tests/garden/sounds.sh
source tests/garden/sounds.sh

voice="$work/ma voix é.wav"
speech "$voice" 6

echo "no sound here, only words" > "$work/words.wav"
head -c 20000 "$voice" > "$work/cut.wav"
head -c 30 "$voice" > "$work/header.wav"
: > "$work/empty.wav"
for name in words header empty; do
    gives 2 run garden/free --voice "$work/$name.wav"
    complains "$name.wav: .*not a sound file"
done
gives 2 run garden/free --voice "$work/cut.wav"
complains "cut.wav: .*cut short: it ends after 0.45 seconds"
gives 2 run garden/free --voice "$work/absent.wav"
complains "absent.wav: cannot read"

# A file written to a pipe does not know its own length, and is whole all the same.
espeak-ng --stdout "a small white flower" > "$work/piped.wav"
gives 0 run garden/free --voice "$work/piped.wav"

gives 0 run garden/free --voice "$voice" --json --record "$work/voice.replay" --trace "$work/trace"
holds '.ticks == 720 and .outcome == "playing" and .state.length > 0 and (.state.tips[0] | length) == 3'
[[ $(wc -l < "$work/trace") == 720 ]] || die "one line for each tick"
gives 0 verify "$work/voice.replay"
(($(wc -c < "$work/voice.replay") < 12000)) || die "a replay holds a few numbers, and no sound"

# The voice and a script play together.
echo "0 light=-2,1,0" > "$work/left"
gives 0 run garden/free --voice "$voice" --inputs "$work/left" --json
holds '.ticks == 720 and .state.length > 0 and .state.light[0] == -2'

gives 0 study garden/free --voice "$voice" --json --shot "$work/study.png"
holds '.voiced_seconds > 2 and .pitch > 80 and .pitch < 130 and .onsets > 10 and .length > 0'
[[ -s $work/study.png ]] || die "study draws a picture"

# assimp reads each model, and writes it out again with its colours.
echo "0 grow=1" > "$work/grow"
for ending in glb gltf PLY obj; do
    gives 0 run garden/lantern --inputs "$work/grow" --ticks 1500 --model "$work/plant.$ending"
    assimp export "$work/plant.$ending" "$work/again.ply" > "$work/assimp" || die "assimp refuses .$ending"
    faces=$(awk '/^element face/ {print $3; exit}' "$work/again.ply")
    ((faces > 1000 && faces == ${first_faces:=$faces})) || die ".$ending has $faces faces"
    grep -q 'property uchar green' "$work/again.ply" || die ".$ending lost its colours"
done
gives 0 run garden/field --inputs "$work/grow" --ticks 33 --model "$work/just sown.glb"
assimp info "$work/just sown.glb" > "$work/assimp" || die "assimp refuses a field that is not up yet"
gives 2 run garden/free --ticks 1 --model "$work/plant.stl"
complains "must end in .glb"
gives 2 run garden/free --ticks 1 --model "$work/no/such/folder.glb"

gives 0 run garden/free --voice "$voice"
complains 'heard a voice for .* m grew'
sox -n -r 16000 "$work/hush.wav" trim 0 1
gives 0 run garden/free --voice "$work/hush.wav"
complains 'heard no voice.*nothing grew'
