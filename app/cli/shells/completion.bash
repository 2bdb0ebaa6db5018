# Completes loadline-cli in Bash. The program itself says what may come next.
_loadline_cli() {
  local word words=() offer
  for word in "${COMP_WORDS[@]:1:COMP_CWORD}"; do
    # Bash makes three words of --gpu=H100, and leaves the quotes in.
    [[ $word == = ]] || words+=("${word//[\\\"\']/}")
  done
  [[ ${COMP_WORDS[COMP_CWORD]} != = ]] || words+=("")
  COMPREPLY=()
  while IFS=$'\t' read -r offer _; do
    [[ ${COMP_WORDS[COMP_CWORD]} == [\"\']* ]] || printf -v offer %q "$offer"
    COMPREPLY+=("$offer")
  done < <("${1/#\~/$HOME}" __complete "${words[@]}" 2>/dev/null)
}
complete -o default -F _loadline_cli loadline-cli
