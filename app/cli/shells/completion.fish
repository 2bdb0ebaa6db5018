# Completes loadline-cli in fish. The program itself says what may come next.
function __loadline_cli_offers
    set -l words (commandline --current-process --tokenize --cut-at-cursor)
    set -l typed (commandline --current-token --cut-at-cursor | string unescape)
    set -l offers ($words[1] __complete $words[2..] "$typed" 2>/dev/null)
    if set -q offers[1]
        printf '%s\n' $offers
    else
        __fish_complete_path "$typed"
    end
end
complete --command loadline-cli --no-files --arguments '(__loadline_cli_offers)'
