# shellcheck shell=bash
_gavel() {
  mapfile -t COMPREPLY < <("$1" --complete "${COMP_WORDS[*]:0:COMP_CWORD} $2" 2>/dev/null)
}
complete -o default -F _gavel gavel
