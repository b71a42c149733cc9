#!/usr/bin/env bash
# Every shipped level has a name of its own, and a replay of itself that wins, unless it is endless.
source tests/support/common.sh

gives 0 levels --json
cp "$work/out" "$work/levels.json"
holds 'map(.game) | unique == ["cube", "garden", "gems", "magnet", "runner"]'
holds 'group_by(.game) | all(length == (map(.name) | unique | length))'
holds 'all(.proof != null or .endless)'
holds 'any(.id == "runner/endless") and any(.id == "garden/free")'
while read -r id proof; do
    grep -qx "level: \"$id\"" "$proof" || die "$proof is not a replay of $id"
done < <(jq -r '.[] | select(.proof) | "\(.id) \(.proof)"' "$work/levels.json")

gives 0 verify levels/*/*.replay --json
holds 'all(.ok and .outcome == "won")'
