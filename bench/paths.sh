# shellcheck shell=bash
# The `paths` row of scripts/bench: whatever a user waits for, on the largest inputs that are shipped
# and on ten times those. bench/paths/paths.h says what a folder of inputs holds.
# shellcheck disable=SC2016,SC2154 # Markdown's backquotes, and the variables of scripts/bench

search_seconds=2

# time_command PATH GAME ARGUMENT...: a search that gives up is marked.
time_command() {
    local start=$EPOCHREALTIME status=0 mark=''
    "$fivefold" "${@:3}" > /dev/null 2> "$work/errors" || status=$?
    ((status != 3)) || mark='†'
    ((status == 0 || status == 3)) || { cat "$work/errors" >&2 && false; }
    printf '%s\t%s\t%s\t%s\n' "$1" "$2" "$(calculate "$EPOCHREALTIME - $start")" "$mark"
}

# time_launch PATH GAME ARGUMENT...
time_launch() {
    local seconds
    seconds=$(WATCH_MS=0 in_window env XDG_DATA_HOME="$inputs" "$fivefold" "${@:3}" --size 1280x720 \
        --quality low --uncapped | jq '.first / 1000')
    printf '%s\t%s\t%s\n' "$1" "$2" "$seconds"
}

time_frames() {
    local quality
    local -A frames=([low]=41 [medium]=15 [high]=9) # the first few each make a program
    for quality in low medium high; do
        "$fivefold" bench "$inputs/$1.yaml" --inputs "$inputs/$1.romp.replay" \
            --frames "${frames[$quality]}" --quality $quality --json |
            jq -r --arg path "a frame at \`$quality\`" --arg game "$1" \
                '[$path, $game, .frame_ms / 1000] | @tsv'
    done
}

time_tools() {
    local game=$1 level=$inputs/$1.yaml
    [[ $game$times != magnet1 ]] || level=magnet/outside # the largest is a sandbox, with no goal
    local -A solving=([cube]=--first) studying=([runner]='--seeds 10')
    local -A making=([cube]="--length $((4 * times))" [gems]="--count $((10 * times))")
    # shellcheck disable=SC2086 # lists of options
    {
        [[ $game == garden ]] ||
            time_command '`solve`' "$game" solve "$level" --seconds $search_seconds ${solving[$game]:-}
        [[ $game == magnet ]] ||
            time_command '`study`' "$game" study "$level" --seconds $search_seconds \
                --shot "$work/shot.png" ${studying[$game]:-}
        [[ -z ${making[$game]:-} ]] ||
            time_command '`generate`' "$game" generate "$game" --out "$inputs/made" --seed "$seed" \
                ${making[$game]}
    }
}

time_commands() {
    local game=$1 level=$inputs/$1.yaml romp=$inputs/$1.romp.replay long=$inputs/$1.long.replay
    time_launch '`play`' "$game" play "$level"
    time_launch '`edit`' "$game" edit "$level"
    time_launch '`replay`, a long one' "$game" replay "$long"
    time_launch '`open`' "$game" open "$romp"
    time_command '`check`' "$game" check "$level"
    time_command '`check`, a folder' "$game" check "$inputs/fivefold/levels/$game"
    time_command '`run`' "$game" run "$level" --inputs "$romp"
    time_command '`run --trace`' "$game" run "$level" --inputs "$romp" --trace "$work/trace.jsonl"
    time_command '`run --shot`' "$game" run "$level" --inputs "$romp" --shot "$work/shot.png"
    time_command '`bench --frames 0`' "$game" bench "$level" --inputs "$romp" --frames 0
    time_command '`verify`, a long replay' "$game" verify "$long"
    time_command '`remake`, a long replay' "$game" remake "$long"
    time_tools "$game"
}

# Lines of a path, a game or nothing, seconds, and perhaps a mark.
time_paths() {
    local game part command
    build/release/bench_paths "$inputs" make "$times" "$seed"
    build/release/bench_paths "$inputs" menus
    time_launch '`menu`' '' menu
    time_command '`verify`, every kept replay' '' verify "$inputs"/fivefold/replays/*
    for command in help levels schema manual; do
        ((times > 1)) || time_command "\`$command\`" '' $command
    done
    for game in "${games[@]}"; do
        time_frames "$game"
        for part in play editor library; do build/release/bench_paths "$inputs" $part "$game"; done
        time_commands "$game"
    done
}

path_tables() {
    local times inputs
    for times in 1 10; do
        inputs=$work/paths$times
        time_paths > "$inputs.tsv"
    done
    awk -F '\t' -v games="${games[*]}" -f bench/paths/tables.awk "$work"/paths{1,10}.tsv
}
