#!/bin/bash
# The program itself, in a window on an X server of its own.
[[ ${1:-} == inside ]] || exec xvfb-run -a -s "-screen 0 640x360x24 -noreset" "$0" inside
# shellcheck source=tests/support/common.sh
source tests/support/common.sh
export SDL_AUDIODRIVER=none
unset SDL_VIDEODRIVER WAYLAND_DISPLAY

cat > "$work/short run.yaml" << 'END'
format: 1
game: cube
name: Short run
start: [0, 0.5, 0]
things:
  - {shape: box, at: [0, -0.5, 0], size: [30, 1, 30]}
  - {shape: box, at: [0, 1, 6], size: [30, 2, 1], goal: true}
END

# within SECONDS COMMAND...: tries until it succeeds.
within() {
    local tries=$(($1 * 10))
    shift
    until "$@" > /dev/null; do
        ((tries--)) || die "timed out on: $*"
        sleep 0.1
    done
}

# In a UTF-8 locale, searching by name misses the title that SDL sets.
is_titled() {
    xdotool search --class fivefold getwindowname | grep -- "$1"
}

# A run played by keys is recorded, and verifies with no display.
timeout 100 "$FIVEFOLD" play "$work/short run.yaml" --size 320x240 --record "$work/run.replay" &
player=$!
within 60 is_titled "Short run"
xdotool keydown w
within 60 test -e "$work/run.replay"
xdotool keyup w
kill -TERM $player
wait $player || die "closing the window gave status $?"
DISPLAY='' gives 0 verify --json "$work/run.replay"
holds '.[0].ok and .[0].outcome == "won"'
grep -q "Short run" "$XDG_DATA_HOME/fivefold/profiles/1/profile.yaml" || die "no record was kept"

# A write that fails as the window closes is the exit status.
mkdir "$work/soon gone"
timeout 100 "$FIVEFOLD" play gems/first-spark --size 320x240 --record "$work/soon gone/run.replay" \
    2> "$work/err" &
player=$!
within 60 is_titled "First Spark"
rmdir "$work/soon gone"
kill -TERM $player
status=0
wait $player || status=$?
((status == 2)) || die "a recording that was lost gave status $status"
complains "run.replay: cannot write"

# A replay that is cut short still opens, and Escape leaves it.
head -c "$(($(stat -c %s "$work/run.replay") - 30))" "$work/run.replay" > "$work/cut.replay"
timeout 100 "$FIVEFOLD" replay "$work/cut.replay" --size 320x240 &
viewer=$!
within 60 is_titled "Short run"
xdotool key Escape
wait $viewer || die "the viewer gave status $?"

# What is needed is said before any window opens.
DISPLAY='' gives 2 play cube
complains "no display.*X11 or Wayland"
MESA_GLES_VERSION_OVERRIDE=2.0 gives 2 play cube
complains "OpenGL ES 3.0 is needed"
gives 2 play cube/frist-steps
complains "first-steps"
gives 2 play "$work/short run.yaml" --record "$work/no such folder/run.replay"
complains "cannot write"
gives 2 play "$work/short run.yaml" --record "$work/short run.yaml"
complains "overwrite"
gives 2 play runner --minutes 5
complains "goes with --child"
gives 2 replay "$work/short run.yaml"
complains "short run.yaml"
