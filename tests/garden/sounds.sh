# shellcheck shell=bash
# Voices made by espeak-ng, awk and sox, for the garden's tests and pictures.

words="There is a garden behind the old house, where tall reeds lean over the water, and small white
flowers open in the evening. I used to sit there, listening to the wind. Then the stars came out,
one by one. Do you remember it?"

# speech FILE SECONDS [ESPEAK OPTIONS...]
speech() {
    espeak-ng "${@:3}" -w "$1.once.wav" "$words"
    sox -V1 -R "$1.once.wav" "$1" repeat 20 trim 0 "$2" norm -6
    rm "$1.once.wav"
}

# tune FILE SECONDS HARMONICS SECONDS_PER_NOTE HERTZ...: each note wavers by 20 cents.
tune() {
    awk -v seconds="$2" -v harmonics="$3" -v beat="$4" -v notes="${*:5}" 'BEGIN {
        count = split(notes, hertz, " "); tau = 8 * atan2(1, 1); print "; Sample Rate 8000"
        for (i = 0; i < 8000 * seconds; i++) {
            t = i / 8000; note = hertz[1 + int(t / beat) % count]
            now = i ? now + (note - now) / 150 : note
            phase += tau * now * 2 ^ (20 / 1200 * sin(tau * 5 * t)) / 8000
            sum = 0
            for (k = 1; k <= harmonics; k++) sum += sin(k * phase) / k
            print t, 0.3 * sum
        }
    }' | sox -V1 -R -t dat - -b 16 "$1"
}

hum() { tune "$1" "$2" 2 1 "${3:-105}"; }
song() { tune "$1" "$2" 6 0.3 392 494 587 440 330 523 294 440; }
