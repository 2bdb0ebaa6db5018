#include "engine/io/pasted_text.h"

#include "engine/core/names.h"
#include "engine/io/terminal_colours.h"

#include <re2/re2.h>

#include <algorithm>
#include <optional>
#include <utility>

namespace loadline {
namespace {

/// Nobody copies more from a page, and a log of that size should not be walked again.
constexpr std::size_t largestPaste = 1 << 20;

using Lines = std::vector<std::string_view>;

Lines linesOf(std::string_view text) {
    Lines lines;
    for (std::size_t start = 0; start <= text.size(); start += lines.back().size() + 1) {
        lines.push_back(text.substr(start, text.find('\n', start) - start));
    }
    return lines;
}

std::string textOf(const Lines& lines) {
    std::string text;
    for (const std::string_view line : lines) {
        text.append(line) += '\n';
    }
    text.pop_back();
    return text;
}

int lineFeedsIn(std::string_view text) {
    return static_cast<int>(std::ranges::count(text, '\n'));
}

void noteSkipped(TextFile& file, std::string_view skipped) {
    std::vector<std::string> words =
        splitAt(replaced(std::string(skipped.substr(0, 400)), "\n", " "), ' ');
    std::erase_if(words, [](const std::string& word) {
        return word.empty() || word == "|" || word.size() > 40;
    });
    words.resize(std::min<std::size_t>(words.size(), 6));
    if (!words.empty()) {
        file.notes.push_back(noteAt(
            {file.name}, phrase("Text around the data was skipped: “%1…”.", joined(words, " "))));
    }
}

/// Text copied from a chat or a README comes between two lines of backticks.
void removeMarkdownFence(std::string& text) {
    const std::size_t open = text.find_first_not_of(" \n");
    if (open == std::string::npos || text.compare(open, 3, "```") != 0) {
        return;
    }
    const std::size_t close = text.rfind("\n```");
    if (open < close && close != std::string::npos &&
        text.find_first_not_of("` \n", close) == std::string::npos) {
        text.erase(close + 1);
        text.erase(open, text.find('\n', open) - open);
    }
}

/// Returns the text between a line's outer bars, or nothing for a line without them.
std::optional<std::string_view> insideBars(std::string_view line) {
    const std::size_t first = line.find_first_not_of(' ');
    const std::size_t last = line.find_last_not_of(' ');
    return first < last && line[first] == '|' && line[last] == '|'
               ? std::optional(line.substr(first + 1, last - first - 1))
               : std::nullopt;
}

/// A Markdown table, or the lines of a file that a page has put into the cells of one.
bool unwrapTableRows(TextFile& file) {
    Lines lines = linesOf(file.text);
    std::size_t inside = 0;
    int rows = 0;
    bool isWrapped = true;
    for (const std::string_view line : lines) {
        if (const auto cells = insideBars(line)) {
            inside += line.size();
            ++rows;
            isWrapped =
                isWrapped && (insideBars("|" + std::string(*cells)) || !contains(*cells, "|") ||
                              cells->find_first_not_of("|-: ") == std::string_view::npos);
        }
    }
    if (rows < 2 || 4 * inside < file.text.size() || contains(file.text, "loss:")) {
        return false;
    }
    std::string skipped;
    for (std::string_view& line : lines) {
        const std::optional<std::string_view> cells = insideBars(line);
        skipped += cells ? "" : std::string(line) + '\n';
        line = cells && cells->find_first_not_of("|-: ") != std::string_view::npos ? *cells : "";
        line = isWrapped ? line.substr(0, line.find_last_not_of("| ") + 1) : line;
    }
    file.text = textOf(lines);
    noteSkipped(file, skipped);
    return true;
}

/// Numbers are removed only from JSON, as a table's first column may count its rows too.
void removeLineNumbers(TextFile& file) {
    Lines lines = linesOf(file.text);
    int next = 1;
    for (std::string_view& line : lines) {
        const std::string number = std::to_string(next);
        const std::string_view rest =
            line.substr(std::min(line.size(), line.find_first_not_of(" \t")));
        const std::string_view after = rest.substr(std::min(rest.size(), number.size()));
        const std::string_view code =
            after.substr(std::min(after.size(), after.find_first_not_of(" \t|:")));
        if (rest.starts_with(number) && (after.empty() || code.size() < after.size()) &&
            (next > 1 || code == "{" || code == "[")) {
            line = code;
            ++next;
        }
    }
    if (next > 3) {
        file.text = textOf(lines);
        file.notes.push_back(noteAt({file.name}, phrase("Line numbers were skipped.")));
    }
}

/// Returns the longest stretch from a bracket to its partner.
std::string_view longestBracketed(std::string_view text) {
    std::string_view longest;
    std::vector<std::size_t> open;
    bool isInString = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (isInString) {
            at += letter == '\\' ? 1 : 0;
            isInString = letter != '"' && letter != '\n';
        } else if (letter == '{' || letter == '[') {
            open.push_back(at);
        } else if ((letter == '}' || letter == ']') && !open.empty()) {
            longest = at + 1 - open.back() > longest.size()
                          ? text.substr(open.back(), at + 1 - open.back())
                          : longest;
            open.pop_back();
        } else {
            isInString = letter == '"' && !open.empty();
        }
    }
    return longest;
}

/// Whether a number follows the word, as in a training log that starts with its configuration.
bool printsLosses(std::string_view text) {
    for (std::size_t at = text.find("loss"); at < text.size(); at = text.find("loss", at + 1)) {
        const std::size_t next = text.find_first_not_of(" :=", at + 4);
        if (next < text.size() && text[next] >= '0' && text[next] <= '9') {
            return true;
        }
    }
    return false;
}

/// Whether JSON after this text is only one value of a command, a script or a YAML file.
bool leadsToValue(const std::string& lead) {
    static const RE2 settings(R"(['\\]$|<<-? ?['"]?\w+|(?m:^ *[a-z]+_\w+: ))");
    return RE2::PartialMatch(lead, settings);
}

/// The skipped text must hold no part of JSON, or a broken file could pass for a shorter one.
void cutOutJson(TextFile& file) {
    const std::string_view json = longestBracketed(file.text);
    if (!contains(json, "\":")) {
        return;
    }
    const std::string before = file.text.substr(0, json.data() - file.text.data());
    const std::string skipped = before + '\n' + file.text.substr(before.size() + json.size());
    const auto letters = std::ranges::count_if(
        skipped, [](unsigned char letter) { return std::isalpha(letter) != 0; });
    const std::string lead = trimmed(before);
    if (letters > 4000 || contains(skipped, "\":") || contains(skipped, "':") ||
        skipped.find_first_of("{}") != std::string::npos || lead.ends_with('[') ||
        lead.ends_with('"') || lead.starts_with('/') || leadsToValue(lead) ||
        printsLosses(lowered(skipped))) {
        return;
    }
    if (!trimmed(skipped).empty()) {
        file.text = std::string(lineFeedsIn(before), '\n').append(json);
        noteSkipped(file, skipped);
    }
}

} // namespace

Result<TextFile> unwrapPastedText(TextFile file) {
    if (std::exchange(file.isUnwrapped, true)) {
        return file;
    }
    if (file.text.size() > largestPaste) {
        removeMarkdownFence(file.text);
        return file;
    }
    file.text = withoutColours(std::move(file.text));
    removeMarkdownFence(file.text);
    const bool wasTable = contains(file.text, "|") && unwrapTableRows(file);
    if (!wasTable && contains(file.text, "\":")) {
        removeLineNumbers(file);
        cutOutJson(file);
    }
    return checkNotEmpty(std::move(file));
}

Result<TextFile> readPastedFile(const std::string& path) {
    return readTextFile(path).and_then(unwrapPastedText);
}

} // namespace loadline
