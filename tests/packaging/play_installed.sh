#!/usr/bin/env bash
# Usage: play_installed.sh REPLAY_COUNT. Run by scripts/soak.d/package where only the package is.
set -euo pipefail
cd "$(mktemp -d -p /tmp)"
export HOME=$PWD XDG_CONFIG_HOME=$PWD/config XDG_DATA_HOME=$PWD/data
if command -v cc; then exit 1; fi

levels=/usr/share/fivefold/levels
verified=$(fivefold verify "$levels"/*/*.replay | grep -c ': ok')
echo "$verified of $1 replays verify"
((verified == $1))

for game in "$levels"/*; do
    game=${game##*/}
    level=$(fivefold levels "$game" | sed -n '1s/ .*//p')
    fivefold run "$level" --ticks 60 --size 320x180 --shot "$game.png" --sound "$game.wav"
    (($(stat -c %s "$game.png") > 5000))
    # The game itself stays open until it is stopped, for which timeout gives 124.
    status=0
    SDL_VIDEODRIVER=offscreen timeout 8 fivefold play "$level" --size 800x600 || status=$?
    ((status == 124))
done
echo "The package plays each game."
