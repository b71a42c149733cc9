# shellcheck shell=bash
# The rows of scripts/bench that have a target: Fivefold beside its peers and baselines.
# shellcheck disable=SC2016,SC2154 # jq's variables, and those of scripts/bench

source bench/inputs.sh
source tests/garden/sounds.sh

# Several are named where they tie. The first at `low` is also the slowest to open.
declare -A heaviest=(
    [cube]='hanging-on against-the-belt stamping-hall pneumatic-post the-floor-is-slag chimney-sweep'
    [cube-medium]=hanging-on [cube-high]=down-the-flue
    [magnet]='outside scrapyard' [magnet-medium]='outside porter' [magnet-high]='porter proving-ground'
    [gems]=avalanche [runner]=picnic [garden]=blossom)

# heaviest_at QUALITY GAME...
heaviest_at() {
    local game name
    for game in "${@:2}"; do
        for name in ${heaviest[$game-$1]:-${heaviest[$game]}}; do echo "$game/$name"; done
    done
}

# The name of the samples from which a game's launch and memory are read.
opening() { echo "$1/${heaviest[$1]%% *}-low"; }

# Samples are lines of JSON, gathered in a file for each thing that is measured.

# sample NAME COMMAND...
sample() { "${@:2}" >> "$work/${1/\//-}.json"; }

# median FIELD NAME...: the mean of the medians, if there are several names.
median() {
    local name
    for name in "${@:2}"; do
        jq -es "map($1) | sort | .[length / 2 | floor]" "$work/${name/\//-}.json"
    done | jq -s 'add / length'
}

calculate() { jq -n "$1"; }

# line PATH UNIT OURS THEIRS WHOSE faster|times|beyond TARGET: ours must be so many times faster, at
# most so many times as much, or at most so much beyond theirs.
line() {
    awk -v path="$1" -v unit="$2" -v ours="$3" -v theirs="$4" -v whose="$5" -v rule="$6" \
        -v target="$7" '
        function short(x) { return sprintf(x >= 100 ? "%.0f" : "%.3g", x) }
        BEGIN {
            if (ours !~ /^[0-9]/ || theirs !~ /^[0-9]/) exit 1
            if (unit) unit = " " unit
            if (rule == "faster") {
                met = theirs >= target * ours; ratio = short(theirs / ours) "x as fast"
                target = target "x or more"
            } else if (rule == "times") {
                met = ours <= target * theirs; ratio = short(ours / theirs) "x"
                target = target "x or less"
            } else {
                met = ours - theirs <= target; ratio = sprintf("%+.0f", ours - theirs) unit
                target = "+" target unit " or less"
            }
            printf "| %s | %s | %s (%s) | %s | %s | %s |\n", path, short(ours) unit,
                short(theirs) unit, whose, ratio, target, met ? "met" : "**missed**"
        }'
}

# neverball DEMO [SETTING]
neverball() {
    mkdir -p "$work/.neverball"
    printf '%s\n' 'fullscreen 0' 'width 1280' 'height 720' 'vsync 0' 'nice 0' 'player x' "${2:-}" \
        > "$work/.neverball/neverballrc"
    in_window /usr/games/neverball -r "/usr/share/games/neverball/gui/$1.nbr"
}

# A replay of a plant that a song brings to full flower.
sing() {
    [[ ! -e $work/garden.replay ]] || return 0
    song "$work/song.wav" 12
    sox -V1 "$work/song.wav" -r 48000 "$work/long.wav" repeat 6
    "$fivefold" run "garden/${heaviest[garden]}" --voice "$work/long.wav" \
        --record "$work/garden.replay" > /dev/null
}

# show LEVEL QUALITY ROUND: the rounds start evenly along the replay; the garden's, near its end.
# A tap of Right seeks two seconds, or one move.
show() {
    local replay=levels/$1.replay keys='' ticks_a_tap=240 taps
    if [[ $1 == garden/* ]]; then
        sing
        replay=$work/garden.replay keys='End Left Left Left'
    else
        # A sandbox has no proof, so there the player stands still.
        [[ -e $replay ]] || replay=$work/${1#*/}.replay
        [[ -e $replay ]] || "$fivefold" run "$1" --ticks 2400 --record "$replay" > /dev/null
        [[ $1 != gems/* ]] || ticks_a_tap=1
        taps=$(($(sed -n 's/^ticks: //p' "$replay") * $3 / rounds / ticks_a_tap))
        for (( ; taps > 0; taps--)); do keys+=' Right'; done
    fi
    KEYS=$keys in_window "$fivefold" replay "$replay" --size 1280x720 --quality "$2" --uncapped
}

# Takes turns between Neverball, an empty window and some games. Several rows share its samples.
# windows "QUALITIES" GAME...
windows() {
    local round quality game level sampled=true
    for game in "${@:2}"; do
        compgen -G "$work/$game-*-${1##* }.json" > /dev/null || sampled=false
    done
    ! $sampled || return 0
    # A first launch fills the driver's cache of shaders, as it would have for a player.
    WATCH_MS=0 neverball demo1 'aniso 0' > /dev/null
    for level in $(heaviest_at low "${@:2}"); do WATCH_MS=0 show "$level" low 0 > /dev/null; done
    for ((round = 0; round < rounds; round++)); do
        WATCH_MS=0 sample empty in_window "$work/empty"
        sample demo1 neverball demo1 'aniso 0'
        for quality in $1; do
            [[ $quality != high ]] || sample demo1-high neverball demo1
            for level in $(heaviest_at "$quality" "${@:2}"); do
                sample "$level-$quality" show "$level" "$quality" "$round"
            done
            [[ $quality != low ]] || sample demo2 neverball demo2 'aniso 0'
            [[ $quality != high ]] || sample demo2-high neverball demo2
        done
    done
}

row_frames() {
    local game level plain fine
    (($#)) || set -- "${games[@]}"
    windows 'low medium high' "$@"
    plain=$(median .frame demo1 demo2) fine=$(median .frame demo1-high demo2-high)
    for game; do
        for level in $(heaviest_at low "$game"); do
            line "frame of $level, \`low\`" ms "$(median .frame "$level-low")" "$plain" \
                'Neverball, `aniso 0`' faster 2
            line "its 99th percentile" ms "$(median .p99 "$level-low")" \
                "$(median .frame "$level-low")" 'its median' times 2
        done
        for level in $(heaviest_at medium "$game"); do
            line "frame of $level, \`medium\`" ms "$(median .frame "$level-medium")" "$plain" \
                'Neverball, `aniso 0`' faster 1
        done
        for level in $(heaviest_at high "$game"); do
            line "frame of $level, \`high\`" ms "$(median .frame "$level-high")" "$fine" \
                'Neverball as it comes' faster 1
        done
    done
}

row_launch() {
    local game slowest
    windows low "${games[@]}"
    slowest=$(for game in "${games[@]}"; do median .first "$(opening "$game")"; done | jq -s max)
    line 'launch to the first frame, slowest game' ms "$slowest" "$(median .first demo1 demo2)" \
        Neverball faster 1
    for game in "${games[@]}"; do
        line "launch of $game" ms "$(median .first "$(opening "$game")")" "$(median .first empty)" \
            'an empty window' beyond 100
    done
}

# through_menu GAME QUALITY: a new player looks at the menu, and starts the game's first level.
through_menu() {
    local -A way=([cube]='' [magnet]=Right [gems]=Down [runner]='Down Right' [garden]='Down Right Right')
    local look title
    look=$(printf 'Wait %.0s' {1..30})
    title=$("$fivefold" levels "$1" --json | jq -r '.[0].name')
    rm -rf "$work/fivefold"
    KEYS="$look ${way[$1]} Return $look Return" TITLE=$title WATCH_MS=500 \
        in_window "$fivefold" menu --size 1280x720 --quality "$2" --uncapped
    rm -rf "$work/fivefold"
}

row_memory() {
    local game quality level empty
    windows 'low medium high' "${games[@]}"
    empty=$(median .megabytes empty)
    for game in "${games[@]}"; do
        line "memory of $game, at any quality" MB "$(for quality in low medium high; do
            for level in $(heaviest_at "$quality" "$game"); do median .megabytes "$level-$quality"; done
        done | jq -s max)" "$empty" 'an empty window' beyond 100
    done
    for quality in low medium high; do
        for game in "${games[@]}"; do
            through_menu "$game" "$quality" > /dev/null
            sample "menu-$quality" through_menu "$game" "$quality"
        done
        line "memory in any game after the menu, \`$quality\`" MB \
            "$(jq -s 'map(.resident) | max' "$work/menu-$quality.json")" "$empty" 'an empty window' \
            beyond 100
    done
}

yards() {
    local things
    for things; do cube_yard "$things" > "$work/yard$things.yaml"; done
    cube_romp 60 > "$work/romp.txt"
}

row_calls() {
    local things count
    yards 200 20000 200000
    for things in 200 20000 200000; do
        LD_PRELOAD=$work/counter.so "$fivefold" bench "$work/yard$things.yaml" --ticks 2 --frames 15 \
            --quality low | grep '^{"draws"' > "$work/calls$things.json"
    done
    for count in 'draws::draw calls' 'changes::changes of state' 'kilobytes:KB:uploads'; do
        IFS=: read -ra count <<< "$count"
        line "${count[2]} in a frame, 20,000 things" "${count[1]}" \
            "$(median ".${count[0]}" calls20000)" "$(median ".${count[0]}" calls200)" '200 things' \
            times 2
        line 'the same, 200,000 things' "${count[1]}" "$(median ".${count[0]}" calls200000)" \
            "$(median ".${count[0]}" calls20000)" '20,000 things' times 2
    done
}

ticks() { "$fivefold" bench "$@" --frames 0 --json; }

# The time and the peak of memory that a command takes.
cost() {
    local start=$EPOCHREALTIME
    command time -o "$work/peak" -f %M "$@" > /dev/null
    calculate "{ms: (($EPOCHREALTIME - $start) * 1000), megabytes: ($(< "$work/peak") / 1024)}"
}

real_tick=8333.3 # µs

row_cube() {
    local round things
    yards 200 20000
    cube_romp 600 > "$work/long.txt"
    "$fivefold" run "$work/yard200.yaml" --inputs "$work/romp.txt" --ticks 7200 \
        --record "$work/romp.replay" > /dev/null
    for ((round = 0; round < rounds; round++)); do
        for things in 200 20000; do
            sample "tick$things" ticks "$work/yard$things.yaml" --inputs "$work/long.txt"
        done
        sample verify cost "$fivefold" verify "$work/romp.replay"
    done
    line 'cube tick, 200 things' µs "$(median .tick_us tick200)" $real_tick 'real time' faster 2000
    line 'cube tick, 20,000 things' µs "$(median .tick_us tick20000)" "$(median .tick_us tick200)" \
        '200 things' times 2
    line '`verify` of a minute of cube' ms "$(median .ms verify)" 100 'an instant' faster 1
}

row_magnet() {
    local boxes layers ours plain resting
    build/release/bench_magnet_crowd > "$work/crowds"
    while read -r boxes layers ours plain resting; do
        if ((boxes == 200)); then
            line 'magnet tick, 200 moving boxes' ms "$ours" 8.3333 'real time' faster 4
            continue
        fi
        line "magnet tick, $boxes moving boxes, $layers deep" ms "$ours" "$plain" 'the plain way' faster 3
        line 'the same at rest' ms "$resting" "$ours" moving faster 10
    done < <(tail -n +2 "$work/crowds")
}

row_runner() {
    local round
    for ((round = 0; round < rounds; round++)); do
        sample runner ticks "runner/${heaviest[runner]}" --ticks 200000
    done
    line 'runner tick' µs "$(median .tick_us runner)" $real_tick 'real time' faster 1000
}

# The last ten seconds are the whole run less a run that stops before them.
row_garden() {
    local round length
    sing
    for ((round = 0; round < rounds; round++)); do
        for length in 8400 9600; do
            ticks garden/vine --voice "$work/long.wav" --ticks $length
        done | jq -s 'map(.tick_us * .ticks) | (.[1] - .[0]) / 1200' >> "$work/garden.json"
    done
    line 'garden tick with its ear, full-grown' µs "$(median . garden)" $real_tick 'real time' faster 50
}

row_gems() {
    local board moves ours plain our_memory plain_memory
    build/release/bench_gems_tools "$rounds" > "$work/gems"
    while read -r board moves ours plain our_memory plain_memory; do
        line "gems \`solve\`, $board, $( ((moves < 0)) && echo unsolvable || echo "$moves moves")" s \
            "$ours" "$plain" 'the plain solver' faster 5
        line 'its memory' MB "$our_memory" "$plain_memory" 'the plain solver' times 0.5
    done < <(grep '^[0-9]' "$work/gems")
    line 'gems `generate`, a level of 6 by 6' ms "$(sed -n 's/^generate_ms //p' "$work/gems")" 600 \
        '100 a minute' faster 1
}

row_check() {
    local round things
    yards 10000 100000
    for ((round = 0; round < rounds; round++)); do
        for things in 10000 100000; do
            sample "check$things" cost "$fivefold" check "$work/yard$things.yaml"
        done
    done
    line '`check`, 100,000 things' ms "$(median .ms check100000)" "$(median .ms check10000)" \
        '10,000 things' times 12
    line 'its memory' MB "$(median .megabytes check100000)" "$(median .megabytes check10000)" \
        '10,000 things' times 12
}

# target_table ROW...
target_table() {
    local row
    echo '| Path | Ours | Theirs, or what it is held against | Ratio | Target | |'
    echo '|---|---|---|---|---|---|'
    for row; do
        if [[ $row == frames-* ]]; then row_frames "${row#frames-}"; else "row_$row"; fi
    done
    echo
}
