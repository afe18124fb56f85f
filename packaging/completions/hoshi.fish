# Commands and options come from the program's own help, so they cannot go out of date.
function __hoshi_choices
    set -l words (commandline -opc)
    if test (count $words) -eq 1
        hoshi --help | string replace -rf '^  ([a-z]+) +' '$1\t'
    else if test $words[-1] = bench
        string join \n playouts net
    else if test $words[-1] = --rules
        string join \n japanese chinese korean aga bga nz ing tromp-taylor wagc simple
    else if string match -q -- '-*' (commandline -ct)
        set -l command $words[2]
        test $command = bench; and set command $words[2..3]
        hoshi $command --help 2>/dev/null | string replace -rf '^  (-[a-z-]+) .*  +' '$1\t'
    end
end
complete -c hoshi -a '(__hoshi_choices)'
complete -c hoshi -f -n 'test (count (commandline -opc)) -eq 1'
