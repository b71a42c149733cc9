#!/bin/bash
# Levels are made from nothing by mouse and keys in a real window, saved, reopened and won.
[[ ${1:-} == inside ]] || exec xvfb-run -a -s "-screen 0 512x288x24 -noreset" "$0" inside
# shellcheck source=tests/support/common.sh
source tests/support/common.sh
export SDL_AUDIODRIVER=none LC_ALL=C
unset SDL_VIDEODRIVER WAYLAND_DISPLAY LANGUAGE
saves=$XDG_DATA_HOME/fivefold
program=
trap '[[ -z $program ]] || kill -KILL $program; rm -rf "$work"' EXIT

# within SECONDS COMMAND...: tries until it succeeds.
within() {
    local tries=$(($1 * 10))
    shift
    until "$@" > /dev/null 2>&1; do
        ((tries--)) || die "timed out on: $*"
        sleep 0.1
    done
}

# launch TITLE ARGUMENTS...
launch() {
    xdotool mousemove 300 2
    "$FIVEFOLD" "${@:2}" --size 512x288 --quality low &
    program=$!
    shows "$1"
}

is_titled() {
    xdotool search --class fivefold getwindowname | grep -- "$1"
}

shows() {
    within 60 is_titled "$1"
}

quit() {
    kill -TERM $program
    wait $program || die "closing the window gave status $?"
    program=
}

# Places are in canvas units, of which the window has 1280 by 720.
point() {
    xdotool mousemove $(($1 * 2 / 5)) $(($2 * 2 / 5))
}

click() {
    point "$1" "$2"
    xdotool click 1
}

drag() {
    point "$1" "$2"
    xdotool mousedown 1
    point "$3" "$4"
    xdotool mouseup 1
}

has_draft() {
    grep -Eq -- "$1" "$saves"/drafts/*.yaml
}

drafted() {
    within 60 has_draft "$1"
}

save_gives() {
    xdotool key ctrl+s
    sleep 0.4
    test -e "$1"
}

# Reopens a saved level, and walks forward in a play-test until the win is saved as its proof.
reopen_and_walk() {
    launch Untitled edit "$saves/levels/$1/untitled.yaml"
    click 1215 22
    xdotool keydown w
    within 12 save_gives "$saves/levels/$1/untitled.replay"
    xdotool keyup w
    quit
}

# Cube: a bridge drawn over the void, and a goal on it. The program is killed before any save.
launch "Make a level" edit
click 180 180
shows Untitled
click 134 68
drag 500 440 590 290
drafted '\]\}$'
click 150 168
click 550 330
drafted 'goal: true'
kill -KILL $program
wait $program 2> /dev/null || true

launch "Make a level" edit
xdotool key Return
shows '\* Untitled'
within 12 save_gives "$saves/levels/cube/untitled.yaml"
quit
[[ -z $(ls "$saves/drafts") ]] || die "a draft outlived its save"
[[ $(grep -c '  - {at' "$saves/levels/cube/untitled.yaml") == 3 ]] || die "the cube level is not as it was made"
reopen_and_walk cube

# Magnet: a goal that opens when a box presses a plate.
launch Untitled edit magnet
click 150 168
click 590 400
click 50 296
click 520 420
click 170 68
click 520 418
click 588 380
drafted 'needs: \[plate\]'
click 50 232
click 520 418
drafted 'mass: 100'
within 12 save_gives "$saves/levels/magnet/untitled.yaml"
quit
reopen_and_walk magnet

# Gems: a red gem, and its goal in the next cell. The solver's proof is saved with it.
launch Untitled edit gems
click 340 180
click 145 66
click 440 180
drafted '^  \.r\.'
within 12 save_gives "$saves/levels/gems/untitled.replay"
quit
launch Untitled edit "$saves/levels/gems/untitled.yaml"
click 1135 22
within 60 test -e "$saves/shared/untitled.replay"
quit
launch Untitled play "$saves/levels/gems/untitled.yaml" --record "$work/gems.replay"
xdotool key Tab sleep 0.5 key Right
within 60 test -e "$work/gems.replay"
quit

gives 0 verify --json "$saves"/levels/*/untitled.replay "$saves/shared/untitled.replay" "$work/gems.replay"
holds 'length == 5 and all(.ok and .outcome == "won")'

# What cannot be opened is said before any window is.
DISPLAY='' gives 2 edit cube/frist-steps
complains "first-steps"
printf 'format: 1\ngame: cube\nname: A\nstart: [0, 0, 0]\ncolour: red\n' > "$work/bad.yaml"
DISPLAY='' gives 2 edit "$work/bad.yaml"
complains "bad.yaml:5:1: unknown key"
