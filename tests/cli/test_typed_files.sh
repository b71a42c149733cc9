#!/usr/bin/env bash
# Levels, scripts and replays give the same run however they were saved.
source tests/support/common.sh

level=tests/cli/example.yaml
printf '0 move=0.25,1\n30 jump=1 # hop\n45 jump=0\n99\n' > "$work/clean.txt"
gives 0 run "$level" --inputs "$work/clean.txt" --record "$work/clean.replay" --json
hash=$(jq -r .hash "$work/out")

crlf() { sed 's/$/\r/'; }
cr() { tr '\n' '\r'; }
marked() { printf '\xef\xbb\xbf' && cat; }
wide() { iconv -f UTF-8 -t UTF-16; }
spaced() { sed 's/$/  \n/'; }
unended() { head -c -1; }
shouted() { tr '[:lower:]' '[:upper:]'; }

for way in crlf cr marked wide spaced unended shouted; do
    "$way" < "$level" > "$work/lével one.yaml"
    "$way" < "$work/clean.txt" > "$work/typed.txt"
    gives 0 run "$work/lével one.yaml" --inputs "$work/typed.txt" --json
    holds ".hash == \"$hash\" and .ticks == 100"
    [[ $way == shouted ]] && continue
    "$way" < "$work/clean.replay" > "$work/typed.replay"
    gives 0 verify "$work/typed.replay"
done

printf '\t0\tmove = +.25 , 1e0\n30 jump=1\n45\xc2\xa0jump=0\n45\n99\n' > "$work/typed.txt"
gives 0 run "$level" --inputs "$work/typed.txt" --json
holds ".hash == \"$hash\""

# A locale that writes a comma for the decimal point.
localedef -i de_DE -f UTF-8 "$work/de_DE.UTF-8"
LOCPATH=$work LC_ALL=de_DE.UTF-8 "$FIVEFOLD" run "$level" --inputs "$work/clean.txt" --json \
    --record "$work/german.replay" > "$work/out" 2> /dev/null
holds ".hash == \"$hash\""
cmp "$work/clean.replay" "$work/german.replay"

bad_script() {
    printf '%b' "$1" > "$work/bad.txt"
    gives 2 run "$level" --inputs "$work/bad.txt"
    complains "bad.txt:$2"
}
bad_script '0 move=0,1\n5 jmup=1' '2:3: unknown setting "jmup" \(did you mean "jump"'
bad_script '9 jump=1\n5 jump=0' '2:1: tick 5 comes after tick 9'
bad_script 'jump=1' '1:1: a line starts with a tick'
bad_script '0 move=0,5,1' '1:8: .*decimals take a point'
bad_script '0 move=nan,1' '1:8: move takes numbers'
bad_script '0 jump=2' '1:8: jump takes 0 or 1'
bad_script '99999999999999999999 jump=1' '1:1: this tick is past the limit'
