#!/bin/bash
# A level is won by dragging in the real window, with a wrong move undone on the way.
[[ ${GEMS_DISPLAY:-} ]] || GEMS_DISPLAY=own exec xvfb-run -a -s '-screen 0 1280x720x24' "$0"
# shellcheck source=tests/support/common.sh
source tests/support/common.sh

SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy "$FIVEFOLD" play gems/first-spark --size 640x360 \
    --quality low --record "$work/won.replay" &
game=$!
trap 'kill "$game" 2> /dev/null; wait "$game" || true; rm -rf "$work"' EXIT
window=$(timeout 60 xdotool search --sync --onlyvisible --pid "$game" | head -1)
xdotool windowfocus --sync "$window"

# point COLUMN ROW, from 0: at this size the cells are 64 pixels apart, and c2 is at 320, 155.
point() {
    xdotool mousemove --window "$window" $((320 + ($1 - 2) * 64)) $((155 + ($2 - 1) * 64)) sleep "$pause"
}

drag() {
    point "$1" "$2"
    xdotool mousedown 1 sleep "$pause"
    point "$3" "$4"
    xdotool mouseup 1 sleep "$pause"
}

# A busy machine may draw no frame between two steps, so try again more slowly.
for pause in 0.15 0.5 1.5; do
    xdotool sleep "$pause" key r sleep "$pause"
    drag 0 1 0 0
    xdotool key z sleep "$pause"
    drag 0 1 1 1
    drag 1 1 2 1
    for _ in {1..60}; do
        [[ -s $work/won.replay ]] && break 2
        sleep 0.1
    done
done

gives 0 verify "$work/won.replay" --json
holds '.[0].outcome == "won" and .[0].ticks == 2'
