#!/usr/bin/env bash
# Gold can be had in every room: one of its replays fires no more shots than its par.
# shellcheck source=tests/support/common.sh
source tests/support/common.sh

gives 0 levels magnet --json
holds '[.[] | select(.proof)] | length == 16'
holds '[.[] | select(.proof | not)] | length == 3'
while read -r path; do
    par=$(sed -n 's/^par: //p' "$path")
    fewest=$(for replay in "${path%.yaml}".*replay; do
        grep -oE '(plus|minus|clear)=1' "$replay" | wc -l
    done | sort -n | sed -n 1p)
    ((fewest > 0 && fewest <= ${par:-0})) || die "$path has a par of ${par:-nothing}, but its best replay fires $fewest"
done < <(jq -r '.[] | select(.proof) | .path' "$work/out")
