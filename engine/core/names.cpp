#include "engine/core/names.h"

#include <numeric>

namespace loadline {
namespace {

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t above = row[j];
            row[j] = std::min({above + 1, row[j - 1] + 1, diagonal + (letter == b[j - 1] ? 0 : 1)});
            diagonal = above;
        }
    }
    return row.back();
}

} // namespace

std::string trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) {
        return {};
    }
    return std::string(text.substr(first, text.find_last_not_of(blanks) - first + 1));
}

std::string lowered(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return result;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    std::string result;
    std::size_t start = 0;
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, start)) {
        result.append(text, start, at - start).append(to);
        start = at + from.size();
    }
    text.replace(0, start, result);
    return text;
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::string folded(std::string_view name) {
    std::string result = lowered(replaced(std::string(name), "\u00A0", ""));
    std::erase_if(result, [](unsigned char letter) {
        return letter < 0x80 && (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9');
    });
    return result;
}

bool foldsAlike(std::string_view one, std::string_view other) {
    const auto take = [](std::string_view& rest) {
        while (!rest.empty()) {
            const auto letter = static_cast<unsigned char>(rest.front());
            const bool isSpace = rest.starts_with("\u00A0");
            rest.remove_prefix(isSpace ? 2 : 1);
            if (letter >= 'A' && letter <= 'Z') {
                return letter - 'A' + 'a';
            }
            if (!isSpace && (letter >= 0x80 || (letter >= 'a' && letter <= 'z') ||
                             (letter >= '0' && letter <= '9'))) {
                return static_cast<int>(letter);
            }
        }
        return 0;
    };
    for (int letter = take(one); letter == take(other); letter = take(one)) {
        if (letter == 0) {
            return true;
        }
    }
    return false;
}

std::string nearestName(std::string_view name, const std::vector<std::string>& candidates) {
    constexpr std::size_t longestCompared = 100;
    const std::string wanted = folded(name.substr(0, longestCompared));
    std::string best;
    std::size_t bestDistance = wanted.size() / 3 + 1;
    for (const std::string& candidate : candidates) {
        const std::size_t distance = editDistance(wanted, folded(candidate));
        if (distance < bestDistance) {
            best = candidate;
            bestDistance = distance;
        }
    }
    return best;
}

std::string unusedName(const std::string& wanted, const std::vector<std::string>& taken) {
    std::string name = wanted;
    for (int number = 2; holds(taken, name); ++number) {
        name = wanted + " " + std::to_string(number);
    }
    return name;
}

std::vector<std::string> wordsOf(std::string_view text) {
    constexpr std::string_view separators = " \t,;";
    std::vector<std::string> words;
    for (std::size_t at = text.find_first_not_of(separators); at < text.size();) {
        const std::size_t end = text.find_first_of(separators, at);
        words.emplace_back(text.substr(at, end - at));
        at = text.find_first_not_of(separators, end);
    }
    return words;
}

std::vector<std::string> splitAt(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.push_back(trimmed(text.substr(start, end - start)));
        start = end + 1;
    }
    return parts;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        text.append(&part == parts.data() ? "" : separator).append(part);
    }
    return text;
}

std::string uppered(std::string_view text) {
    std::string upper(text);
    for (char& letter : upper) {
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    return upper;
}

} // namespace loadline
