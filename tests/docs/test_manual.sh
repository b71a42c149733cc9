#!/usr/bin/env bash
# The commands and examples on all other pages work.
source tests/docs/pages.sh
follow_pages --all-but "${game_pages[@]}"
