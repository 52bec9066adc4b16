# shellcheck shell=bash
# The program lists the candidates. Where it has none, bash completes a file's name.
_icl_lab() {
    local line=${COMP_LINE:0:COMP_POINT} words
    read -ra words <<<"$line"
    [[ $line != *' ' ]] || words+=('')
    mapfile -t COMPREPLY < <("${1/#\~\//$HOME/}" complete "${words[@]:1}" 2>/dev/null)
    # Bash starts a new word after "=".
    if [[ ${words[-1]} == *=* && $COMP_WORDBREAKS == *=* ]]; then
        COMPREPLY=("${COMPREPLY[@]#*=}")
    elif [[ ${COMPREPLY[0]:-} == *= ]]; then
        compopt -o nospace 2>/dev/null
    fi
}
complete -o default -F _icl_lab icl-lab
