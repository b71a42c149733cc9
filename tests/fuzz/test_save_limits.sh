#!/usr/bin/env bash
# The program's own files are held to the limits of docs/limits.md too. With one that is past them,
# the window still opens, in 512 MiB and with little delay, and nothing of the player's is lost.
source tests/support/common.sh
# ASan's own memory would hide the program's.
only_in_plain_build

settings=$XDG_CONFIG_HOME/fivefold/settings.yaml saves=$XDG_DATA_HOME/fivefold

# opens KEYS ARGUMENTS...: the window draws, takes the keys, and is closed. Sets $title and $spent,
# the hundredths of a second of processor time.
opens() {
    local kilobytes user
    rm -f "$work/seen"
    SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy WITNESS=$work/seen WITNESS_KEYS=$1 \
        command time -o "$work/cost" -f '%M %U' timeout 60 env "LD_PRELOAD=${FIVEFOLD%/*}/libwitness.so" \
        "$FIVEFOLD" "${@:2}" --size 320x240 --quality low 2> "$work/err" ||
        die "fivefold ${*:2} gave $? with $kind: $(cat "$work/err")"
    read -r kilobytes user < "$work/cost"
    title=$(< "$work/seen") spent=$((10#${user/./}))
    ((kilobytes < 524288)) || die "$kind took $kilobytes kB"
}
# copes KEYS ARGUMENTS...: the same, within a second of what it took with sound files. A wide
# file is read as far as its four millionth value, and a draft twice: to list it and to open it.
copes() {
    local allowed=100
    [[ $kind != wide ]] || allowed=400
    opens "$@"
    ((spent < usual + allowed)) || die "$kind took $spent hundredths of a second, not $usual"
}
repeated() {
    awk -v count="$1" -v text="$2" 'BEGIN { while (count--) printf "%s", text }'
}

cd "$work"
truncate -s 1G huge
{ echo -n 'a: ' && repeated 1000000 '['; } > deep
{
    echo 'a0: &a0 [x, x, x, x, x, x, x, x, x, x]'
    for i in {1..12}; do echo "a$i: &a$i [$(repeated 10 "*a$((i - 1)),")]"; done
} > bomb
{ echo -n 'a: [' && repeated 4000001 '1,' && echo ']'; } > wide
declare -A refusal=([huge]='limit of [0-9]+ MiB' [deep]='32' [bomb]='4000000 values' [wide]='4000000 values')
cd - > /dev/null

# same FILE FILE, without reading a gigabyte of nothing
same() {
    [[ $(stat -c %s "$1") == "$(stat -c %s "$2")" ]] && cmp -n 20000000 "$1" "$2"
}

# Settings and a profile are set aside whole, and their last good copies take over.
profile=$saves/profiles/2/profile.yaml
household() {
    rm -rf "$XDG_CONFIG_HOME" "$XDG_DATA_HOME"
    for file in "$settings" "$profile"; do
        install -D -m 644 "tests/app/saves/${file##*/}" "$file"
        cp "$file" "$file.good"
    done
}
kind=sound
household
opens '' menu
usual=$spent
for kind in huge deep bomb wide; do
    for spoilt in "$settings" "$profile"; do
        household
        cp "$work/$kind" "$spoilt"
        copes '' menu
        complains "${spoilt##*/}:.*${refusal[$kind]}"
        same "$work/$kind" "$spoilt.damaged" || die "$kind ${spoilt##*/} was not kept"
        for file in "$settings" "$settings.good"; do
            grep -q 'Café USB' "$file" || die "$kind ${spoilt##*/} lost the settings"
        done
        for file in "$profile" "$profile.good"; do
            grep -q 'score: 1020' "$file" || die "$kind ${spoilt##*/} lost the records"
        done
    done
done

# A draft stays where it is, and a sound one beside it is still offered: Enter opens the first.
drafts=$saves/drafts
kind=sound
mkdir -p "$drafts"
{ echo '# draft of: ""' && sed 's/^name:.*/name: Rescued/' tests/cli/example.yaml; } > "$drafts/1.yaml"
opens 'Return F1 F1' edit
usual=$spent
for kind in huge deep bomb wide; do
    { echo '# draft of: ""' && head -c 20M "$work/$kind"; } > "$work/draft"
    [[ $kind != huge ]] || truncate -s 1G "$work/draft"
    cp "$work/draft" "$drafts/2.yaml"
    copes 'Return F1 F1' edit
    [[ $title == *Rescued* ]] || die "a $kind draft hid the sound one"
    mv "$drafts/1.yaml" "$work/sound-draft"
    copes 'Return F1 F1' edit
    [[ $title == 'Make a level'* ]] || die "a $kind draft was opened"
    same "$work/draft" "$drafts/2.yaml" || die "a $kind draft was lost"
    mv "$work/sound-draft" "$drafts/1.yaml"
done

# A kept plant stays where it is when the meadow (M) cannot show it.
plant=$saves/profiles/2/garden/1.plant.json
kind=sound
opens 'M F1 F1' play garden/fern
usual=$spent
repeated 1000000 '[' > "$work/deep"
{ echo -n '[' && repeated 2700000 '{},' && echo '{}]'; } > "$work/wide"
jq -n --rawfile level "$work/bomb" '{format: 1, $level, plants: [], shoots: [], joints: []}' > "$work/held"
mv "$work/held" "$work/bomb"
for kind in huge deep bomb wide; do
    cp "$work/$kind" "$plant"
    copes 'M F1 F1' play garden/fern
    complains "1.plant.json: .*(limit of 8 MiB|damaged)"
    same "$work/$kind" "$plant" || die "a $kind plant was lost"
done
