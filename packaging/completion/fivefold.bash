# shellcheck shell=bash
_fivefold() {
    local typed=${COMP_WORDS[COMP_CWORD]}
    mapfile -t COMPREPLY < <("${1/#\~/$HOME}" complete -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2> /dev/null)
    # "cube/" is only the start of an id, and a file may start in the same way.
    if [[ ${COMPREPLY[0]:-} == */ ]]; then
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$typed")
        compopt -o nospace 2> /dev/null
    fi
    return 0
}
complete -o default -F _fivefold fivefold
