#compdef hoshi
# Commands and options come from the program's own help, so they cannot go out of date.
local -a choices command
command=($words[2])
[[ $words[2] == bench ]] && (( CURRENT > 3 )) && command+=($words[3])
if (( CURRENT == 2 )); then
    choices=(${(f)"$(hoshi --help | sed -n 's/^  \([a-z]*\)  */\1:/p')"})
    _describe command choices
elif [[ $command == bench ]]; then
    compadd playouts net
elif [[ $words[CURRENT-1] == --rules ]]; then
    compadd japanese chinese korean aga bga nz ing tromp-taylor wagc simple
elif [[ $PREFIX == -* ]]; then
    choices=(${(f)"$(hoshi $command --help 2>/dev/null | sed -n 's/^  \(-[a-z-]*\) .*   */\1:/p')"})
    _describe option choices
else
    _files
fi
