function __fivefold_choices
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    $words[1] complete -- $words[2..] "$typed" 2> /dev/null
end
complete -c fivefold -a '(__fivefold_choices)'
complete -c fivefold -n __fish_is_first_arg -f
