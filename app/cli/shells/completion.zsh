#compdef loadline-cli
# Completes loadline-cli in Zsh. The program itself says what may come next.
_loadline-cli() {
  local -a offers
  offers=(${(f)"$(${(Q)~words[1]} __complete "${(@Q)words[2,CURRENT]}" 2>/dev/null)"})
  offers=("${(@)${(@)offers//:/\\:}/$'\t'/:}")
  if [[ -n $offers ]]; then
    _describe loadline-cli offers -M 'm:{a-zA-Z}={A-Za-z}'
  else
    compset -P '--*='
    _files
  fi
}
if [[ $funcstack[1] == _loadline-cli ]]; then
  _loadline-cli "$@"
else
  compdef _loadline-cli loadline-cli
fi
