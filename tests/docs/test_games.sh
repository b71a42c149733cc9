#!/usr/bin/env bash
# The commands and examples on each game's page work.
source tests/docs/pages.sh
follow_pages "${game_pages[@]}"
