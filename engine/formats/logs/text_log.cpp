#include "engine/core/names.h"
#include "engine/formats/logs/readers.h"

#include <cmath>

namespace loadline::logs {
namespace {

bool isLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_';
}

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

struct Pair {
    std::string key;
    std::string_view number;
    /// After a slash, as in "100/2000".
    std::string_view total;
};

void removeColours(std::string& line) {
    for (std::size_t at = line.find('\x1b'); at != std::string::npos; at = line.find('\x1b', at)) {
        line.erase(at, std::min(line.find_first_not_of("[0123456789;", at + 1), line.size() - 1) +
                           1 - at);
    }
}

/// The length of the number that `text` starts with; 0 for none.
std::size_t numberLength(std::string_view text) {
    const std::size_t start = text.starts_with('-') ? 1 : 0;
    if (start < text.size() && !isDigit(text[start])) {
        const std::string word = lowered(text.substr(start, 3));
        const std::string_view after = text.substr(std::min(text.size(), start + 3));
        const bool endsThere = after.empty() || !isLetter(after[0]) || after.starts_with("ms");
        return (word == "nan" || word == "inf") && endsThere ? start + 3 : 0;
    }
    const auto digitAt = [text](std::size_t at) { return at < text.size() && isDigit(text[at]); };
    std::size_t end = start;
    while (end < text.size()) {
        const char letter = text[end];
        const bool isExponent =
            (letter == 'e' || letter == 'E') && end + 1 < text.size() &&
            (digitAt(end + 1) || (contains("+-", text.substr(end + 1, 1)) && digitAt(end + 2)));
        if (!isDigit(letter) && !isExponent && !(letter == '.' && digitAt(end + 1)) &&
            !(letter == ',' && digitAt(end + 1) && digitAt(end + 2) && digitAt(end + 3) &&
              !digitAt(end + 4))) {
            break;
        }
        end += isExponent ? 2 : 1;
    }
    return end > start ? end : 0;
}

/// The words at the end of `text`, back to any mark that parts one pair from the next.
std::string_view keyIn(std::string_view text) {
    text = text.substr(0, text.find_last_not_of(" \t:='\"") + 1);
    std::size_t start = text.size();
    while (start > 0 && (isLetter(text[start - 1]) || isDigit(text[start - 1]) ||
                         contains(" /()-", text.substr(start - 1, 1)))) {
        --start;
    }
    while (start < text.size() && !isLetter(text[start])) {
        ++start;
    }
    return text.substr(start);
}

/// Every number that follows words and a space, a colon or an equals sign.
void findPairs(std::string_view line, std::vector<Pair>& pairs) {
    pairs.clear();
    std::size_t from = 0;
    for (std::size_t at = 1; at < line.size(); ++at) {
        const char before = line[at - 1];
        const bool mayStart =
            before == ' ' || before == ':' || before == '=' || before == '\'' || before == '\t';
        const std::size_t length = mayStart && line[at] != ' ' ? numberLength(line.substr(at)) : 0;
        // "number of nan iterations" is a key.
        if (length == 0 || (isLetter(line[at]) && line.substr(0, at).ends_with("of "))) {
            continue;
        }
        Pair pair{std::string(keyIn(line.substr(from, at - from))), line.substr(at, length)};
        at += length;
        if (line.substr(at).starts_with('/')) {
            at = std::min(line.find_first_not_of(' ', at + 1), line.size());
            pair.total = line.substr(at, numberLength(line.substr(at)));
        }
        pair.key += line.substr(at).starts_with("ms") ? " (ms)" : "";
        from = at = std::min(line.find_first_of(" \t|,", at), line.size());
        if (!pair.key.empty()) {
            pairs.push_back(std::move(pair));
        }
    }
}

class TextLogReader {
public:
    void read(std::string_view line, bool isUnfinished) {
        if (const std::size_t dots = line.find(" ...");
            dots != std::string_view::npos && line.starts_with("  ")) {
            m_run.note(trimmed(line.substr(0, dots)), trimmed(line.substr(line.rfind(' '))));
            return;
        }
        findPairs(line, m_pairs);
        const auto step =
            std::ranges::find_if(m_pairs, [this](const Pair& pair) { return isStep(pair.key); });
        if (step == m_pairs.end()) {
            return;
        }
        if (isUnfinished && step + 1 != m_pairs.end() && endsInCutNumber(line)) {
            m_isCutShort = true;
            m_pairs.pop_back();
        }
        addPairs(line, step);
    }

    RunBuilder& run() { return m_run; }
    bool hasLoss() const { return m_hasLoss; }
    bool isCutShort() const { return m_isCutShort; }

private:
    using Pairs = std::vector<Pair>;

    /// Remembers what a test of a key said, as that is slow.
    template <class Test>
    static bool recall(std::map<std::string, bool>& answers, const std::string& key,
                       const Test& test) {
        const auto known = answers.find(key);
        if (known != answers.end()) {
            return known->second;
        }
        return answers.size() < 5000 ? answers.emplace(key, test()).first->second : test();
    }

    bool isStep(const std::string& key) {
        return recall(m_steps, key, [&key] {
            const std::string word = key.substr(key.rfind(' ') + 1);
            return rankAsStep(word) > 1 && word != "steps" && !contains(key, "per ");
        });
    }

    bool isLoss(const std::string& key) {
        return recall(m_losses, key, [&key] { return namesLoss(key); });
    }

    /// Whether the last number has fewer digits than its key had before.
    bool endsInCutNumber(std::string_view line) {
        const Pair& last = m_pairs.back();
        const auto rest = static_cast<std::size_t>(line.data() + line.size() - last.number.data());
        return rest <= last.number.size() + 2 && rest < m_widths[last.key];
    }

    void addPairs(std::string_view line, Pairs::const_iterator step) {
        const Pairs::const_iterator end = m_pairs.end();
        const double at = numberIn(step->number).value_or(NAN);
        const bool hasLoss =
            std::any_of(step + 1, end, [this](const Pair& pair) { return isLoss(pair.key); });
        // Megatron leaves a loss out if it is NaN.
        if (!hasLoss && std::any_of(step + 1, end, [](const Pair& pair) {
                return pair.key == "number of nan iterations" && pair.number != "0";
            })) {
            m_run.add("lm loss", at, NAN);
        }
        if (!hasLoss) {
            return;
        }
        m_hasLoss = true;
        if (!step->total.empty() && step->total != m_total) {
            m_run.note("total_steps", m_total = step->total);
        }
        const bool isValidation =
            contains(line.substr(0, step->number.data() - line.data()), "validat");
        for (const Pair& pair : std::span(step + 1, end)) {
            m_run.add(isValidation ? "validation " + replaced(pair.key, " value", "") : pair.key,
                      at, numberIn(pair.number).value_or(NAN));
            m_widths[pair.key] = pair.number.size();
        }
    }

    RunBuilder m_run;
    Pairs m_pairs;
    std::map<std::string, bool> m_steps;
    std::map<std::string, bool> m_losses;
    std::map<std::string, std::size_t> m_widths;
    std::string m_total;
    bool m_hasLoss = false;
    bool m_isCutShort = false;
};

} // namespace

Runs readTextLog(const TextFile& file, const std::string& name, Problems& warnings) {
    constexpr std::size_t longestLine = 20000;
    TextLogReader reader;
    std::string plainLine;
    int number = 0;
    for (std::string_view rest = file.text; !rest.empty(); ++number) {
        const std::size_t end = std::min(rest.find('\n'), rest.size());
        std::string_view line = rest.substr(0, std::min(end, longestLine));
        if (contains(line, "\x1b")) {
            removeColours(plainLine = line);
            line = plainLine;
        }
        reader.read(line, end == rest.size());
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    if (!reader.hasLoss()) {
        return {};
    }
    if (reader.isCutShort()) {
        warnings.push_back(cutShort({file.name, {}, number}));
    }
    return {std::move(reader.run()).finish(name)};
}

} // namespace loadline::logs
