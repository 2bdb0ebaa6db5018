#include "engine/feeder/formats/dss_commands.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/feeder/formats/dss_names.h"

#include <filesystem>
#include <sstream>

namespace loadline {
namespace {

namespace fs = std::filesystem;

constexpr int mostFiles = 200;
constexpr int mostCommands = 100000;
constexpr std::string_view separators = " \t,";

std::string_view withoutComment(std::string_view line) {
    char quote = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (quote != 0) {
            quote = line[i] == quote ? '\0' : quote;
        } else if (line[i] == '"' || line[i] == '\'') {
            quote = line[i];
        } else if (line[i] == '!' || line.substr(i, 2) == "//") {
            return line.substr(0, i);
        }
    }
    return line;
}

/// Takes one word or bracketed value off the front of `rest`.
Result<DssWord> takeValue(std::string_view& rest, const Place& place) {
    constexpr std::string_view openers = "([{\"'";
    constexpr std::string_view closers = ")]}\"'";
    const std::size_t kind = rest.empty() ? std::string_view::npos : openers.find(rest.front());
    if (kind == std::string_view::npos) {
        const std::string word(rest.substr(0, rest.find_first_of(" \t,=")));
        rest.remove_prefix(word.size());
        return DssWord{{}, word, word, place};
    }
    const std::size_t end = rest.find(closers[kind], 1);
    if (end == std::string_view::npos) {
        return failure(errorAt(place, phrase("A %1 is never closed.", openers.substr(kind, 1)),
                               phrase("Add the %1 on the same line.", closers.substr(kind, 1))));
    }
    DssWord word{{}, trimmed(rest.substr(1, end - 1)), std::string(rest.substr(0, end + 1)), place};
    rest.remove_prefix(end + 1);
    return word;
}

Result<DssCommand> splitLine(std::string_view rest, const Place& place) {
    const auto skip = [&rest](std::string_view characters) {
        rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(characters)));
    };
    DssCommand words;
    for (skip(separators); !rest.empty(); skip(separators)) {
        Result<DssWord> word = takeValue(rest, place);
        skip(" \t");
        if (word && rest.starts_with('=')) {
            const std::string key = lowered(word->value);
            rest.remove_prefix(1);
            skip(" \t");
            word = takeValue(rest, place).map([&](const DssWord& value) {
                return DssWord{key, value.value, key + "=" + value.written, place};
            });
        }
        if (!word) {
            return failure(word.error());
        }
        // OpenDSS would give the decimals to the next property.
        if (const auto isDigit = [](char one) { return one >= '0' && one <= '9'; };
            !word->key.empty() && word->written.ends_with(word->value) &&
            std::ranges::all_of(word->value, isDigit) && rest.size() > 1 && rest[0] == ',' &&
            isDigit(rest[1])) {
            return failure(
                errorAt({place.file, word->key, place.line},
                        phrase("“%1” is not a number.",
                               word->value + std::string(rest.substr(0, rest.find(' ')))),
                        phrase("Write digits with a decimal point, and no unit.")));
        }
        words.push_back(std::move(*word));
    }
    return words;
}

/// Feeders are written on Windows, where neither case nor the kind of slash matters.
fs::path locate(fs::path path, const std::string& name) {
    for (const fs::path& part : fs::path(replaced(name, "\\", "/"))) {
        std::error_code ignored;
        fs::path next = path / part;
        if (!fs::exists(next, ignored)) {
            for (const auto& entry : fs::directory_iterator(path.empty() ? "." : path, ignored)) {
                if (lowered(entry.path().filename().string()) == lowered(part.string())) {
                    next = path / entry.path().filename();
                }
            }
        }
        path = next;
    }
    return path;
}

class Splitter {
public:
    Splitter(OtherFiles otherFiles, Problems& warnings)
        : m_otherFiles(otherFiles), m_warnings(warnings) {}

    std::vector<DssCommand>& commands() { return m_commands; }

    Result<void> read(const TextFile& file) {
        std::error_code ignored;
        m_open.push_back(fs::weakly_canonical(file.name, ignored));
        m_folder = fs::path(file.name).parent_path();
        std::istringstream lines(file.text);
        Place place{file.name};
        int commentFrom = 0;
        for (std::string line; std::getline(lines, line);) {
            ++place.line;
            // Scripts copied from a web page have spaces that do not break.
            line = trimmed(replaced(line, "\u00a0", " "));
            commentFrom = commentFrom == 0 && line.starts_with("/*") ? place.line : commentFrom;
            if (commentFrom > 0) {
                commentFrom = contains(line, "*/") ? 0 : commentFrom;
            } else if (Result<void> added = addLine(withoutComment(line), place); !added) {
                return added;
            }
        }
        m_open.pop_back();
        if (commentFrom > 0) {
            return failure(errorAt({file.name, {}, commentFrom},
                                   phrase("A %1 is never closed.", "/*"),
                                   phrase("End the comment with */.")));
        }
        return {};
    }

private:
    Result<void> addLine(std::string_view line, const Place& place) {
        bool continues = line.starts_with('~');
        Result<DssCommand> words = splitLine(line.substr(continues ? 1 : 0), place);
        if (!words || words->empty()) {
            return words.map([](const DssCommand&) {});
        }
        const std::string verb = words->front().key.empty()
                                     ? dss::commandNames().whole(lowered(words->front().value))
                                     : "";
        if (!continues && (verb == "more" || verb == "m")) {
            continues = true;
            words->erase(words->begin());
        }
        if (continues) {
            return extendLast(*words, place);
        }
        if (verb == "redirect" || verb == "compile" || verb == "buscoords" ||
            verb == "latlongcoords") {
            return follow(*words, verb);
        }
        return push(std::move(*words));
    }

    Result<void> extendLast(DssCommand words, const Place& place) {
        if (m_commands.empty()) {
            return failure(errorAt(place, phrase("This line continues nothing."),
                                   phrase("Begin the element with New.")));
        }
        if (!words.empty()) {
            words.front().continues = true;
        }
        m_commands.back().insert(m_commands.back().end(), words.begin(), words.end());
        return {};
    }

    Result<void> push(DssCommand command) {
        if (countOf(m_commands) >= mostCommands) {
            return failure(errorAt(
                command.front().place,
                phrase("The feeder is over the count limit of %1 commands.", grouped(mostCommands)),
                phrase("Reduce it to its primary network.")));
        }
        m_commands.push_back(std::move(command));
        return {};
    }

    Result<void> follow(const DssCommand& words, const std::string& verb) {
        const bool isCoordinates = verb.ends_with("coords");
        const Place& place = words.front().place;
        if (m_otherFiles == OtherFiles::Refused) {
            return failure(errorAt(place, phrase("A feeder in a project cannot read other files."),
                                   phrase("Import the feeder's main file instead.")));
        }
        if (++m_filesRead > mostFiles) {
            return failure(
                errorAt(place, phrase("The feeder is over the count limit of %1 files.", mostFiles),
                        phrase("Gather them into fewer.")));
        }
        const fs::path path = words.size() > 1 ? fileNamed(words[1]) : fs::path();
        std::error_code ignored;
        if (!fs::is_regular_file(path, ignored)) {
            const Text message = phrase("The file “%1” was not found.", path.string());
            if (isCoordinates) {
                m_warnings.push_back(
                    warningAt(place, message, phrase("The diagram is laid out without it.")));
                return {};
            }
            return failure(
                errorAt(place, message, phrase("Its path counts from the folder of this file.")));
        }
        if (holds(m_open, fs::weakly_canonical(path, ignored))) {
            return failure(errorAt(
                place, phrase("This redirect leads back to “%1”, in a loop.", path.string()),
                phrase("Remove it.")));
        }
        if (fs::is_empty(path, ignored)) {
            return {};
        }
        const fs::path folder = m_folder;
        Result<void> done = readTextFile(path.string()).and_then([&](const TextFile& file) {
            return isCoordinates ? readCoordinates(file, verb == "latlongcoords") : read(file);
        });
        m_folder = verb == "compile" ? path.parent_path() : folder;
        return done;
    }

    fs::path fileNamed(const DssWord& name) const {
        std::error_code ignored;
        for (const std::string& file : {name.value, name.value + ".dss"}) {
            for (const fs::path& folder : {m_folder, fs::path(name.place.file).parent_path()}) {
                if (fs::path path = locate(folder, file); fs::is_regular_file(path, ignored)) {
                    return path;
                }
            }
        }
        return locate(fs::path(name.place.file).parent_path(), name.value);
    }

    Result<void> readCoordinates(const TextFile& file, bool isNorthFirst) {
        std::istringstream lines(file.text);
        Place place{file.name};
        Result<void> done;
        for (std::string line; done && std::getline(lines, line);) {
            ++place.line;
            const std::vector<std::string> cells =
                wordsOf(replaced(std::string(withoutComment(line)), "\"", ""));
            if (cells.size() >= 3 && parseNumber(cells[1]) && parseNumber(cells[2])) {
                done = addLine("setbusxy bus=" + cells[0] + " x=" + cells[isNorthFirst ? 2 : 1] +
                                   " y=" + cells[isNorthFirst ? 1 : 2],
                               place);
            } else if (!cells.empty() && place.line > 1) {
                m_warnings.push_back(
                    warningAt(place, phrase("This line is not a bus, x and y, and is left out.")));
            }
        }
        return done;
    }

    OtherFiles m_otherFiles;
    Problems& m_warnings;
    std::vector<DssCommand> m_commands;
    std::vector<fs::path> m_open;
    /// Paths are relative to this folder. `Compile` leaves it at the folder of the file that it
    /// read.
    fs::path m_folder;
    int m_filesRead = 0;
};

} // namespace

Result<std::vector<DssCommand>> readDssCommands(const TextFile& file, OtherFiles otherFiles,
                                                Problems& warnings) {
    Splitter splitter(otherFiles, warnings);
    return splitter.read(file).map([&] { return std::move(splitter.commands()); });
}

} // namespace loadline
