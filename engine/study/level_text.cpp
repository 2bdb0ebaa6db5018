#include "engine/study/level_text.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"

namespace loadline::study {
namespace {

using Words = std::vector<std::string>;

Words partsOf(const std::string& text, char separator) {
    Words parts = splitAt(text, separator);
    std::erase(parts, "");
    return parts;
}

/// Returns whether the word continues a number, as "024" does in "1,024".
bool isRestOfANumber(const std::string& word) {
    return word.size() > 1 && word[0] == '0' && word[1] >= '0' && word[1] <= '9';
}

/// Reads a word that contains a comma, where commas may also separate the levels.
Result<Words> numbersInWord(const std::string& word, const FieldSpec& spec) {
    const auto isLevel = [&spec](const std::string& text) {
        return !isRestOfANumber(text) && parseValue(spec, text, Units::Stored).has_value();
    };
    Words parts = partsOf(word, ',');
    if (parts.size() < 2 || !isLevel(word)) {
        return parts;
    }
    if (!std::ranges::all_of(parts, isLevel)) {
        return Words{word};
    }
    return failure(
        errorAt({}, phrase("“%1” could be one value or several.", word),
                phrase("Write “%1” for several, or “%2;” for one.", joined(parts, "; "), word)));
}

Result<Words> numbersIn(const std::string& text, const FieldSpec& spec) {
    const Words words = partsOf(replaced(text, "\t", " "), ' ');
    const bool spacesPart = words.size() > 1 && std::ranges::none_of(words, [](const auto& word) {
                                return word.starts_with(',') || word.ends_with(',');
                            });
    Words numbers;
    for (const std::string& word : words) {
        const Result<Words> own =
            spacesPart ? Words{word} : numbersInWord(joined(partsOf(word, ','), ","), spec);
        if (!own) {
            return failure(own.error());
        }
        numbers.insert(numbers.end(), own->begin(), own->end());
    }
    if (const auto rest = std::ranges::find_if(numbers, isRestOfANumber); rest != numbers.end()) {
        return failure(errorAt({}, phrase("“%1” looks like the end of a longer number.", *rest),
                               phrase("Put semicolons between the values.")));
    }
    return numbers;
}

std::string withoutSeparators(const std::string& value) {
    return trimmed(value.substr(0, value.find_last_not_of(" \t,;") + 1));
}

} // namespace

Result<std::vector<std::pair<std::string, Value>>> levelsIn(const std::string& text,
                                                            const FieldSpec& spec) {
    const bool isNumber = spec.type == FieldType::Integer || spec.type == FieldType::Real;
    Result<Words> words = partsOf(text, ';');
    if (!contains(text, ";")) {
        words = isNumber ? numbersIn(text, spec) : wordsOf(text);
    }
    if (!words) {
        return failure(words.error());
    }
    std::vector<std::pair<std::string, Value>> levels;
    for (const std::string& word : *words) {
        const Result<Value> value = parseValue(spec, word, Units::Stored);
        if (!value) {
            return failure(value.error());
        }
        // Lists of labels have commas of their own.
        const bool hasComma = isNumber && contains(word, ",");
        levels.emplace_back(hasComma ? plain(std::get<double>(*value)) : word, *value);
    }
    return levels;
}

Result<std::vector<Entry>> settingsIn(const std::string& text) {
    const Words sides = splitAt(text, '=');
    std::vector<Entry> settings;
    std::string key = sides.front();
    for (std::size_t i = 1; i < sides.size(); ++i) {
        // Between two signs stand one setting's value and the next one's key.
        const std::size_t next =
            i + 1 == sides.size() ? sides[i].size() : sides[i].find_last_of(" \t,;") + 1;
        settings.push_back({key, withoutSeparators(sides[i].substr(0, next))});
        key = sides[i].substr(next);
    }
    const auto isGarbled = [](const Entry& entry) {
        return wordsOf(entry.key).size() != 1 || contains(entry.value, ";");
    };
    if (!withoutSeparators(key).empty() || std::ranges::any_of(settings, isGarbled)) {
        return failure(fieldError("settings", phrase("“%1” is not a list of settings.", text),
                                  phrase("Write key=value; key=value.")));
    }
    return settings;
}

} // namespace loadline::study
