#!/usr/bin/env bash
# A seeded pass of changed files through each reader. scripts/soak.d/fuzz is the long form.
source tests/support/common.sh
source tests/fuzz/seeds.sh

make_seeds "$work/seeds"
# tries READER COPIES_OF_EACH_SEED
tries() {
    rm -rf "$work"/fuzz-*
    TMPDIR=$work "${FIVEFOLD%/*}/fuzz_$1" $(($2 * ${SOAK:-1})) "$work/seeds/$1"/* ||
        die "the $1 reader failed on: $(cat -v "$work"/fuzz-*/input)"
}
tries level 8
tries script 400
tries replay 40
tries saves 60
tries voice 100
