#include "engine/core/shell.h"

#include <fmt/format.h>

#include <algorithm>

namespace loadline {

std::string shellWord(std::string_view text) {
    const auto isPlain = [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
               (letter >= '0' && letter <= '9') ||
               std::string_view("_-./=:,+@").find(letter) != std::string_view::npos;
    };
    if (!text.empty() && std::ranges::all_of(text, isPlain)) {
        return std::string(text);
    }
    if (std::ranges::all_of(text, [&](char letter) { return isPlain(letter) || letter == ' '; })) {
        return "'" + std::string(text) + "'";
    }
    std::string word = "$'";
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (letter == '\'' || letter == '\\') {
            word += {'\\', letter};
        } else if (code < ' ' || code > '~') {
            word += fmt::format("\\{:03o}", code);
        } else {
            word += letter;
        }
    }
    return word + "'";
}

} // namespace loadline
