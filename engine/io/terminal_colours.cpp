#include "engine/io/terminal_colours.h"

#include <algorithm>

namespace loadline {

std::string withoutColours(std::string text) {
    std::size_t kept = text.find('\x1b');
    for (std::size_t at = kept; at < text.size(); ++at) {
        if (text[at] == '\x1b' && text[at + 1] == '[') {
            at = std::min(text.find_first_not_of("0123456789;?", at + 2), text.size());
            at -= text[at] == '\n' ? 1 : 0;
        } else {
            text[kept++] = text[at];
        }
    }
    text.resize(std::min(kept, text.size()));
    return text;
}

} // namespace loadline
