#!/usr/bin/env bash
# An installed tree works from any folder, and its manual, completion and schema match the program.
source tests/support/common.sh
source tests/support/installed.sh

share=$prefix/share
diff -r levels "$share/fivefold/levels"
[[ -f $share/locale/de/LC_MESSAGES/fivefold.mo ]] || die "no translation is installed"
ln -s "$prefix/bin/fivefold" "$work/linked"
FIVEFOLD=$work/linked
cd "$work"
gives 0 levels gems --json
holds "length > 0 and all(.path | startswith(\"$share\"))"
gives 0 verify "$share/fivefold/levels/gems/first-spark.replay"

# shellcheck source=packaging/completion/fivefold.bash
source "$share/bash-completion/completions/fivefold"
completions() {
    COMP_WORDS=("$FIVEFOLD" "$@") COMP_CWORD=$#
    _fivefold "$FIVEFOLD"
    echo " ${COMPREPLY[*]} "
}
[[ $(completions ve) == ' verify ' ]] || die "no command is completed"
[[ $(completions play gems/first-s) == ' gems/first-spark ' ]] || die "no level is completed"
[[ $(completions run x --quality '') == ' low medium high ' ]] || die "no value is completed"
[[ $(completions solve --st) == ' --style ' && $(completions solve gems/first-spark --st) == '  ' ]] ||
    die "options are not offered once, and only for their game"
[[ $(completions generate '') != *magnet* ]] || die "a game with no generator is offered"

manual=$(zcat "$share/man/man6/fivefold.6.gz" | sed 's/\\-/-/g')
for command in $(completions ''); do
    page=$(sed -n "/^\.SS \"$command /,/^\.S[SH]/p" <<< "$manual") offered=$(completions "$command" --)
    [[ $page ]] || die "the manual lacks $command"
    gives 0 "$command" --help
    while read -r option; do
        [[ $page == *"$option\\"* && $offered == *" $option "* ]] || die "$command $option is left out"
    done < <(grep -oP '^      \K--[a-z-]+' out)
done

desktop-file-validate "$share/applications/fivefold.desktop"
update-mime-database "$share/mime" 2> /dev/null
# typed FILE TYPE
typed() {
    local type
    type=$(XDG_DATA_DIRS=$share:/usr/share gio info -a standard::content-type "$1")
    [[ $type == *"$2" ]] || die "$1 is not $2: $type"
}
for game in "$share"/fivefold/levels/*; do
    levels=("$game"/*.yaml)
    typed "${levels[0]}" application/x-fivefold-level
done
typed "$share/fivefold/levels/gems/first-spark.replay" application/x-fivefold-replay
printf 'format: 1\ngame: chess\n' > other.yaml
typed other.yaml yaml
