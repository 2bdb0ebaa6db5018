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

/// Unlike `find`, it calls nothing for each letter.
constexpr bool isOneOf(char letter, std::string_view letters) {
    return std::ranges::find(letters, letter) != letters.end();
}

struct Pair {
    std::string_view key;
    std::string_view number;
    /// After a slash, as in "100/2000".
    std::string_view total;
    bool isInMs = false;
};

/// The length of the number that `text` starts with; 0 for none.
std::size_t numberLength(std::string_view text) {
    const std::size_t start = text.starts_with('-') ? 1 : 0;
    if (start < text.size() && !isDigit(text[start])) {
        if (!isOneOf(text[start], "nNiI")) {
            return 0;
        }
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
            (digitAt(end + 1) || (isOneOf(text[end + 1], "+-") && digitAt(end + 2)));
        const bool isPoint = letter == '.' && digitAt(end + 1);
        const bool isGrouping = letter == ',' && digitAt(end + 1) && digitAt(end + 2) &&
                                digitAt(end + 3) && !digitAt(end + 4);
        if (!isDigit(letter) && !isExponent && !isPoint && !isGrouping) {
            break;
        }
        end += isExponent ? 2 : 1;
    }
    return end > start ? end : 0;
}

/// The words at the end of `text`, back to any mark that parts one pair from the next.
std::string_view keyIn(std::string_view text) {
    while (!text.empty() && isOneOf(text.back(), " \t:='\"")) {
        text.remove_suffix(1);
    }
    std::size_t start = text.size();
    while (start > 0 && (isLetter(text[start - 1]) || isDigit(text[start - 1]) ||
                         isOneOf(text[start - 1], " /()-"))) {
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
        Pair pair{keyIn(line.substr(from, at - from)), line.substr(at, length)};
        at += length;
        if (line.substr(at).starts_with('/')) {
            at = std::min(line.find_first_not_of(' ', at + 1), line.size());
            pair.total = line.substr(at, numberLength(line.substr(at)));
        }
        pair.isInMs = line.substr(at).starts_with("ms");
        while (at < line.size() && !isOneOf(line[at], " \t|,")) {
            ++at;
        }
        from = at;
        if (!pair.key.empty()) {
            pairs.push_back(pair);
        }
    }
}

class TextLogReader {
public:
    void read(std::string_view line, bool isUnfinished) {
        if (line.starts_with("  ") && contains(line, " ...")) {
            m_run.note(trimmed(line.substr(0, line.find(" ..."))),
                       trimmed(line.substr(line.rfind(' '))));
            return;
        }
        findPairs(line, m_pairs);
        recallKeys();
        const auto step =
            static_cast<std::size_t>(std::ranges::find_if(m_keys, &Key::isStep) - m_keys.begin());
        if (step + 1 >= m_pairs.size()) {
            return;
        }
        if (isUnfinished && endsInCutNumber(line)) {
            m_isCutShort = true;
            m_pairs.pop_back();
        }
        addPairs(line, step);
    }

    RunBuilder& run() { return m_run; }
    bool hasLoss() const { return m_hasLoss; }
    bool isCutShort() const { return m_isCutShort; }

private:
    /// What is slow to find out about a key.
    struct Key {
        std::string name;
        bool isStep = false;
        bool isLoss = false;
        /// Of its last number.
        std::size_t width = 0;
    };

    void recallKeys() {
        constexpr std::size_t mostKeys = 5000;
        if (m_known.size() > mostKeys) {
            m_keys.clear();
            m_known.clear();
        }
        m_keys.resize(m_pairs.size());
        for (std::size_t i = 0; i < m_pairs.size(); ++i) {
            // Most lines have the keys of the line before.
            if (m_keys[i] && m_keys[i]->name == m_pairs[i].key) {
                continue;
            }
            const auto [entry, isNew] = m_known.try_emplace(std::string(m_pairs[i].key));
            if (const std::string& name = entry->first; isNew) {
                const std::string word = name.substr(name.rfind(' ') + 1);
                entry->second = {name,
                                 rankAsStep(word) > 1 && word != "steps" && !contains(name, "per "),
                                 namesLoss(name)};
            }
            m_keys[i] = &entry->second;
        }
    }

    /// Whether the last number has fewer digits than its key had before.
    bool endsInCutNumber(std::string_view line) const {
        const std::string_view last = m_pairs.back().number;
        const auto rest = static_cast<std::size_t>(line.data() + line.size() - last.data());
        return rest <= last.size() + 2 && rest < m_keys.back()->width;
    }

    void addPairs(std::string_view line, std::size_t step) {
        const Pair& counter = m_pairs[step];
        const double at = numberIn(counter.number).value_or(NAN);
        const std::span<const Pair> rest = std::span(m_pairs).subspan(step + 1);
        if (std::ranges::none_of(std::span(m_keys).subspan(step + 1, rest.size()), &Key::isLoss)) {
            // Megatron leaves a loss out if it is NaN.
            if (std::ranges::any_of(rest, [](const Pair& pair) {
                    return pair.key == "number of nan iterations" && pair.number != "0";
                })) {
                m_run.add("lm loss", at, NAN);
            }
            return;
        }
        m_hasLoss = true;
        if (!counter.total.empty() && counter.total != m_total) {
            m_run.note("total_steps", m_total = counter.total);
        }
        const bool isValidation =
            contains(line.substr(0, counter.number.data() - line.data()), "validat");
        for (const Pair& pair : rest) {
            m_name.assign(pair.key).append(pair.isInMs ? " (ms)" : "");
            if (isValidation) {
                m_name = "validation " + replaced(m_name, " value", "");
            }
            m_run.add(m_name, at, numberIn(pair.number).value_or(NAN));
            m_keys[++step]->width = pair.number.size();
        }
    }

    RunBuilder m_run;
    /// Of the present line, each with its key.
    std::vector<Pair> m_pairs;
    std::vector<Key*> m_keys;
    std::map<std::string, Key> m_known;
    std::string m_name;
    std::string m_total;
    bool m_hasLoss = false;
    bool m_isCutShort = false;
};

} // namespace

Runs readTextLog(const TextFile& file, const std::string& name, Problems& warnings) {
    constexpr std::size_t longestLine = 20000;
    TextLogReader reader;
    int number = 0;
    const std::string spaced =
        contains(file.text, "\u00A0") ? replaced(file.text, "\u00A0", " ") : "";
    for (std::string_view rest = spaced.empty() ? file.text : spaced; !rest.empty(); ++number) {
        const std::size_t end = std::min(rest.find('\n'), rest.size());
        reader.read(rest.substr(0, std::min(end, longestLine)), end == rest.size());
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
