# shellcheck shell=bash
# make_seeds FOLDER: fills FOLDER/READER with good files for each reader to start from.
make_seeds() {
    local game level replay name
    mkdir -p "$1"/{level,script,replay,saves,voice}
    for level in levels/*/*.yaml; do
        name=${level#levels/}
        grep -v '^ *# ' "$level" > "$1/level/${name/\//-}"
    done
    cp tests/fuzz/samples/*.txt "$1/script"
    cp tests/fuzz/samples/{settings,profile}.yaml "$1/saves"
    cp tests/fuzz/samples/aliases.yaml "$1/level"
    for level in cube/first-steps magnet/intake gems/first-spark runner/picnic garden/free; do
        game=${level%/*} replay=$1/replay/${level%/*}
        cp "levels/$level.yaml" "$1/home-made.yaml"
        "$FIVEFOLD" run "$level" --inputs "$1/script/$game.txt" --record "$replay.replay"
        "$FIVEFOLD" run "$1/home-made.yaml" --inputs "$1/script/$game.txt" \
            --record "$replay-home-made.replay"
    done > /dev/null
    sox -R -n -r 8000 -b 16 -c 1 "$1/voice/plain.wav" synth 0.01 sine 440 gain -6
    sox -R -n -r 44100 -b 32 -e float -c 2 "$1/voice/float.wav" synth 0.001 sine 440 gain -6
    sox -R -n -r 16000 -b 24 -c 3 "$1/voice/wide.wav" synth 0.002 sine 440 gain -6
    sox -R -n -r 8000 -b 8 -c 1 "$1/voice/other.aiff" synth 0.01 sine 440 gain -6
}
