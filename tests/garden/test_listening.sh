#!/bin/bash
# What grows the plant and what does not, through `run --voice`, with sound from espeak-ng and sox.
# shellcheck source=tests/support/common.sh
source tests/support/common.sh
# shellcheck source=tests/garden/sounds.sh
source tests/garden/sounds.sh

seconds=$((10 * ${SOAK:-1} > 40 ? 40 : 10 * ${SOAK:-1}))

# Metres of stem and root.
grown() {
    gives 0 run garden/free --json "$@"
    jq '.state.length + .state.root_length' "$work/out"
}

# between LEAST MOST WHAT ARGUMENTS...: grows this share of what plain speech does.
between() {
    local share
    share=$(jq -n "$(grown "${@:4}") / $usual")
    printf '%-34s %.3f\n' "$3" "$share"
    jq -en "$share >= $1 and $share <= $2" > /dev/null || die "$3 grew $share of what speech does"
}

# at_level FILE DBFS OUT: the same sound at this RMS level.
at_level() {
    local now
    now=$(sox "$1" -n stats 2>&1 | awk '/RMS lev/ {print $4}')
    sox -V1 -R "$1" -r 16000 "$3" gain "$(jq -n "$2 - ($now)")"
}

synth() { sox -V1 -R -n -r 16000 -b 16 "$work/$1.wav" synth "$seconds" "${@:2}"; }

speech "$work/speech.wav" "$seconds"
speech "$work/low speech.wav" "$seconds" -p 25
speech "$work/high speech.wav" "$seconds" -v en+f4 -p 80
hum "$work/low hum.wav" "$seconds" 85
hum "$work/high hum.wav" "$seconds" 600
usual=$(grown --voice "$work/speech.wav")
jq -en "$usual > 2" > /dev/null || die "speech grew only $usual m"

synth fan pinknoise lowpass 1200
at_level "$work/fan.wav" -45 "$work/quiet fan.wav"
for voice in "low speech" "high speech" "low hum" "high hum"; do
    at_level "$work/$voice.wav" -10 "$work/loud.wav"
    at_level "$work/$voice.wav" -35 "$work/soft.wav"
    sox -V1 -R -m -v 1 "$work/soft.wav" -v 1 "$work/quiet fan.wav" "$work/noisy.wav"
    for how in loud soft noisy; do
        between 0.5 2 "$voice, $how" --voice "$work/$how.wav"
    done
done

synth silence sine 100 vol 0
for color in white pink brown; do synth "$color" "${color}noise" vol 0.3; done
for hertz in 50 60; do
    synth "hum$hertz" sine "$hertz" vol 0.3
    synth "buzz$hertz" sawtooth "$hertz" vol 0.3
done
synth clicks square 7 highpass 1500 vol 0.4
synth knocks square 3 bandpass 400 8q norm -6
for sound in silence white pink brown hum50 hum60 buzz50 buzz60 clicks knocks; do
    between 0 0.05 "$sound" --voice "$work/$sound.wav"
done
between 0 0.05 "the game's own sound" --voice "$work/silence.wav" --feedback -10
# Speech upsets the echo canceller and sets off chimes; these must not keep the plant growing.
between 0.7 1.1 "speech, then the game's own sound" --voice "$work/speech.wav" --feedback -10 \
    --ticks $((120 * (seconds + 20)))

for form in "-r 8000 -c 1 -b 16" "-r 16000 -c 2 -b 24" "-r 44100 -c 1 -b 24" "-r 44100 -c 2 -b 16" \
    "-r 48000 -c 2 -e float -b 32" "-r 8000 -c 2 -e float -b 32"; do
    # shellcheck disable=SC2086
    sox -V1 -R "$work/speech.wav" $form "$work/form.wav"
    between 0.95 1.05 "$form" --voice "$work/form.wav"
done
