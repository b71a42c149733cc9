#!/bin/bash
# The gems through the command line: answers, exit statuses, and messages with their places.
# shellcheck source=tests/support/common.sh
source tests/support/common.sh

# level BOARD GOALS: rows joined by /. The board starts on line 5, in column 3.
level() {
    printf 'format: 1\ngame: gems\nname: Test\nboard: |\n  %s\ngoals: |\n  %s\n' \
        "${1//\//$'\n  '}" "${2//\//$'\n  '}" > "$work/l.yaml"
}

refused() {
    level "$1" "$2"
    gives 2 check "$work/l.yaml"
    complains "l.yaml:$3"
}

refused 'R../..' '.../...' '6:5: row 2 of the board is 2 wide'
refused 'R../....' '.../...' '6:6: row 2 of the board is 4 wide'
refused 'R../.X.' '.../...' '6:4: unknown letter "X"'
refused 'R../.é.' '.../...' '6:4: unknown letter "é"'
refused 'R../...' '.../..q' '9:5: unknown letter "q" in the goals'
refused 'R../...' '..../....' '8:6: the goals are 4 by 2, but the board is 3 by 2'
refused 'R../...' '.../.../..r' '10:3: the goals are 3 by 3'
refused 'R.#/...' '..r/...' '8:5: the red goal at c1 is on a stone'
refused 'R../...' '.r./r..' '9:3: more red goals than red gems'
refused 'R..........................' '.' '5:29: too many columns'

illegal() {
    printf '0 gem=a1E\n1 gem=%s\n' "$1" > "$work/moves"
    gives 2 run "$work/l.yaml" --inputs "$work/moves"
    complains "moves:2:[0-9]+: .*$2"
}

level 'R.W../.#...' '....w/.....'
illegal a1E 'no gem at a1'
illegal d1E 'white gem cannot be moved'
illegal b1S 'stone at b2'
illegal b1N 'leaves the board'
illegal k9N 'ends at e2'
illegal b1Q 'not a move'

gives 0 solve "$work/l.yaml" --json --record "$work/l.replay"
holds '.solved and .moves == ["a1E", "b1E"]'
gives 0 verify "$work/l.replay"
gives 0 study "$work/l.yaml" --json --shot "$work/l.png"
holds '.length == 2 and .shortest_solutions == 1 and .chains == [1, 1] and .dead_ends_exact'
[[ -s $work/l.png ]] || die "no picture"

level '#R.W' '#w..'
gives 1 solve "$work/l.yaml" --json
holds '.solved == false'

level 'RY..../YR..../....../....../....../P....B' '.....b/....../....../....../....ry/....yr'
gives 3 solve "$work/l.yaml" --json --memory 1
holds '.solved == null and .moves_at_least > 3'
complains 'raise it with --memory'

gives 0 generate gems --out "$work/pack" --count 3 --moves 4 --chain 3 --colors ryw
gives 0 verify "$work"/pack/*.replay
for made in "$work"/pack/*.yaml; do
    gives 0 solve "$made" --json
    holds '.moves | length == 4'
done
gives 3 generate gems --out "$work/none" --width 2 --height 2 --moves 40 --patience 0.2
complains 'made 0 of'
gives 2 generate gems --out "$work/none" --chain 4 --max-chain 2
gives 2 generate gems --out "$work/none" --width 2 --height 2 --chain 9
gives 2 generate gems --out "$work/none" --colors WG
gives 2 generate gems --out "$work/none" --colors RX
