#include "engine/loss/formats/log_line.h"

#include "engine/core/names.h"
#include "engine/io/clock.h"
#include "engine/loss/formats/run_builder.h"

#include <cmath>

namespace loadline::logs {
namespace {

constexpr auto none = std::string_view::npos;
constexpr std::string_view digits = "0123456789";

/// A set of letters that is tested without a call, as that is done for each letter of a log.
class Letters {
public:
    constexpr explicit Letters(std::string_view letters) {
        for (const unsigned char letter : letters) {
            m_has[letter] = true;
        }
    }
    constexpr bool operator()(char letter) const {
        return m_has[static_cast<unsigned char>(letter)];
    }

private:
    std::array<bool, 256> m_has{};
};

constexpr Letters isDigit(digits);
constexpr Letters isLetter("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_");
constexpr Letters leadsNumber(" \t:='\"[(#|,");
constexpr Letters opensNumber("0123456789-nNiI");
constexpr Letters endsSpecial("nNfF");
constexpr Letters endsKey(" \t:='\"[(#");
constexpr Letters joinsWords(" /()-");
constexpr Letters endsPair(" \t|,;[]");

/// Whether `text` starts as `shape` does, in which 0 stands for any digit.
bool startsLike(std::string_view text, std::string_view shape) {
    return std::ranges::equal(text.substr(0, shape.size()), shape, [](char letter, char wanted) {
        return wanted == '0' ? isDigit(letter) : letter == wanted;
    });
}

/// Returns the length of the "nan" or "inf" that `text` starts with, or 0.
std::size_t specialLength(std::string_view text) {
    if (text.size() < 3 || !endsSpecial(text[2])) {
        return 0;
    }
    const std::string word = lowered(text.substr(0, 3));
    const std::string_view after = text.substr(word.size());
    const bool endsThere = after.empty() || !isLetter(after[0]) || after.starts_with("ms");
    return (word == "nan" || word == "inf") && endsThere ? 3 : 0;
}

/// The length of the number or the stopwatch's time that `text` starts with; 0 for none.
std::size_t numberLength(std::string_view text) {
    const auto digitAt = [text](std::size_t at) { return at < text.size() && isDigit(text[at]); };
    const std::size_t start = text.starts_with('-') ? 1 : 0;
    if (!digitAt(start)) {
        const std::size_t length = specialLength(text.substr(start));
        return length == 0 ? 0 : start + length;
    }
    std::size_t end = start;
    for (; end < text.size(); ++end) {
        const char letter = text[end];
        if (isDigit(letter) || (letter == '.' && digitAt(end + 1))) {
            continue;
        }
        const std::string_view rest = text.substr(end + 1);
        if ((letter == 'e' || letter == 'E') &&
            (digitAt(end + 1) || startsLike(rest, "-0") || startsLike(rest, "+0"))) {
            ++end;
        } else if (letter == ':' && startsLike(rest, "00:00")) {
            end += 5;
        } else if (letter != ',' || !startsLike(rest, "000") || digitAt(end + 4)) {
            break;
        }
    }
    return end;
}

/// Whether a number may follow `text` without a space, as in "epoch3" and "Step100".
bool endsInCounter(std::string_view text) {
    const std::string end =
        lowered(text.substr(text.size() - std::min<std::size_t>(text.size(), 6)));
    return std::ranges::any_of(
        std::array<std::string_view, 3>{"epoch", "step", "iter"}, [&end](std::string_view word) {
            return end == word ||
                   (end.ends_with(word) && leadsNumber(end[end.size() - word.size() - 1]));
        });
}

/// Parts `text` into a gap and the words at its end.
void findKey(std::string_view text, Pair& pair) {
    pair.gap = text;
    if (text.ends_with('(')) {
        for (const std::string_view wrapper : {"tensor(", "np.float64(", "np.float32(", "Array("}) {
            text.remove_suffix(text.ends_with(wrapper) ? wrapper.size() : 0);
        }
    }
    while (!text.empty() && endsKey(text.back())) {
        text.remove_suffix(1);
    }
    std::size_t start = text.size();
    while (start > 0 &&
           (isLetter(text[start - 1]) || isDigit(text[start - 1]) || joinsWords(text[start - 1]))) {
        --start;
    }
    // In "model=small loss=2", the first word is another key's value.
    if (start > 0 && text[start - 1] == '=') {
        start = std::min(text.find(' ', start), text.size());
    }
    while (start < text.size() && !isLetter(text[start])) {
        ++start;
    }
    pair.key = text.substr(start);
    pair.gap = pair.key.empty() ? pair.gap : text.substr(0, start);
}

/// Takes a total and a unit off the front of `rest`.
void takeSuffixes(std::string_view& rest, Pair& pair) {
    const bool isSpaced = rest.starts_with(" / ") || rest.starts_with(" of ");
    if (isSpaced || rest.starts_with('/')) {
        rest.remove_prefix(std::min(rest.find_first_not_of(' ', isSpaced ? 3 : 1), rest.size()));
        pair.total = rest.substr(0, numberLength(rest));
        rest.remove_prefix(pair.total.size());
    }
    if (rest.size() > 1 && rest[0] == ' ' && (rest[1] == 'm' || rest[1] == 's')) {
        const std::string_view word =
            rest.substr(1, std::find_if(rest.begin() + 1, rest.end(), endsPair) - rest.begin() - 1);
        rest.remove_prefix(word == "ms" || word == "s" || word == "sec" || word == "min" ? 1 : 0);
    }
    pair.unit = rest.substr(0, std::ranges::find_if(rest, endsPair) - rest.begin());
    rest.remove_prefix(pair.unit.size());
}

} // namespace

void findPairs(std::string_view line, std::vector<Pair>& pairs) {
    pairs.clear();
    for (std::size_t from = 0, at = 0; at < line.size(); ++at) {
        if (!opensNumber(line[at])) {
            continue;
        }
        if (at > 0 && !leadsNumber(line[at - 1]) &&
            !(isDigit(line[at]) && isLetter(line[at - 1]) && endsInCounter(line.substr(0, at)))) {
            continue;
        }
        const std::size_t length = numberLength(line.substr(at));
        // "number of nan iterations" is a key.
        if (length == 0 || (isLetter(line[at]) && line.substr(0, at).ends_with("of "))) {
            continue;
        }
        Pair pair{.number = line.substr(at, length)};
        findKey(line.substr(from, at - from), pair);
        std::string_view rest = line.substr(at + length);
        takeSuffixes(rest, pair);
        from = at = line.size() - rest.size();
        // A date is no value.
        if (!startsLike(pair.unit, "-00-00") && !startsLike(pair.unit, "/00")) {
            pairs.push_back(pair);
        }
    }
}

std::optional<Bar> barIn(std::string_view line) {
    std::size_t open = line.find('[');
    while (open != none && (open < 2 || line[open - 1] != ' ' ||
                            !(startsLike(line.substr(open), "[00:00") ||
                              startsLike(line.substr(open), "[0:00:00") ||
                              startsLike(line.substr(open), "[000:00")))) {
        open = line.find('[', open + 1);
    }
    if (open == none) {
        return std::nullopt;
    }
    const std::size_t close = std::min(line.find(']', open), line.size());
    const std::string_view inside = line.substr(open + 1, close - open - 1);
    const std::size_t start = line.rfind(' ', open - 2) + 1;
    const std::string_view counter = line.substr(start, open - 1 - start);
    const std::size_t slash = counter.find('/');
    const std::optional<double> count =
        numberIn(counter.substr(0, slash == none ? counter.find_first_not_of(digits) : slash));
    if (!count || !(contains(inside, "<") || contains(inside, "/s") || contains(inside, "s/"))) {
        return std::nullopt;
    }
    std::string_view title = line.substr(0, start);
    if (const std::size_t percent = title.rfind("%|"); percent != none) {
        title = title.substr(0, title.substr(0, percent).find_last_not_of(digits) + 1);
    }
    const std::size_t rate = inside.find(',');
    const std::size_t postfix = rate == none ? none : inside.find(',', rate + 1);
    return Bar{title.substr(0, title.find_last_not_of(" :|") + 1),
               *count,
               slash == none ? NAN : numberIn(counter.substr(slash + 1)).value_or(NAN),
               secondsInDuration(inside.substr(0, inside.find_first_of("<,"))).value_or(NAN),
               postfix == none ? std::string_view() : inside.substr(postfix + 1),
               line.substr(std::min(close + 1, line.size())),
               close < line.size()};
}

std::optional<std::size_t> endOfStamp(std::string_view line) {
    const std::string_view start = line.substr(0, 80);
    std::size_t colon = start.find(':', 1);
    while (colon != none && !startsLike(line.substr(colon - 1), "0:00:00")) {
        colon = start.find(':', colon + 1);
    }
    if (colon == none) {
        return std::nullopt;
    }
    const std::string before = lowered(line.substr(0, colon));
    const bool isDated = colon >= 8 && startsLike(line.substr(colon - 8), "00-00");
    if (std::ranges::any_of(std::array{"loss", "step", "iter", "epoch", "eta", "elapsed", "time"},
                            [&before](const char* word) { return contains(before, word); })) {
        return isDated ? std::optional<std::size_t>(0) : std::nullopt;
    }
    return std::min(line.find_first_of(" \t]|", colon), line.size());
}

std::string_view rankIn(std::string_view line) {
    if (line.starts_with('[')) {
        for (const std::string_view word : {"[rank", "[default", "[GPU"}) {
            if (line.starts_with(word)) {
                line.remove_prefix(word.size());
                return line.substr(0, line.find_first_not_of(digits));
            }
        }
    }
    line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
    const std::string_view number =
        line.substr(0, std::ranges::find_if_not(line, isDigit) - line.begin());
    return line.substr(number.size()).starts_with(": ") ? number : std::string_view();
}

} // namespace loadline::logs
