#!/bin/bash
# In the real window, a hum from SDL's disk capture device grows a plant, which is then kept. The
# device is open only after the player agrees, and only while the garden is played.
[[ ${GARDEN_DISPLAY:-} ]] || GARDEN_DISPLAY=own exec xvfb-run -a -s '-screen 0 640x480x24' "$0"
# shellcheck source=tests/support/common.sh
source tests/support/common.sh
# shellcheck source=tests/garden/sounds.sh
source tests/garden/sounds.sh

hum "$work/hum.wav" 2 200
sox "$work/hum.wav" -r 48000 -t f32 "$work/microphone.raw" repeat 60
cat > "$work/quick.yaml" << END
format: 1
game: garden
name: Quick
plant: {seconds: 4, stem: {count: 1, length: 0.5, leaves: 4, flowers: 1}}
END

SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=/dev/null \
    SDL_DISKAUDIOFILEIN=$work/microphone.raw \
    "$FIVEFOLD" play "$work/quick.yaml" --size 480x270 --quality low 2> "$work/log" &
game=$!
trap 'kill "$game" 2> /dev/null; wait "$game" || true; rm -rf "$work"' EXIT
window=$(timeout 60 xdotool search --sync --onlyvisible --pid "$game" | head -1)
xdotool windowfocus --sync "$window"

is_listening() { [[ $(find "/proc/$game/fd" -lname '*microphone.raw' 2> /dev/null) ]]; }
is_deaf() { ! is_listening; }
has_kept() { [[ $(find "$XDG_DATA_HOME" -name '*.plant.json' 2> /dev/null) ]]; }

# comes_to CONDITION [KEY]: the key is pressed again now and then, in case a busy machine lost it.
comes_to() {
    for step in {0..900}; do
        "$1" && return
        [[ ${2:-} ]] && ((step % 40 == 0)) && xdotool key "$2"
        sleep 0.1
    done
    die "it never came to $1: $(cat "$work/log")"
}

sleep 1
is_deaf || die "the microphone is open before the player has agreed"
comes_to is_listening Return
comes_to has_kept
holds '(.shoots | length) > 0' "$(find "$XDG_DATA_HOME" -name '*.plant.json')"
comes_to is_deaf Escape
kill -0 "$game" || die "the game has ended: $(cat "$work/log")"
