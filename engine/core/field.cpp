#include "engine/core/field.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/core/quantity.h"

#include <charconv>
#include <cmath>

namespace loadline {
namespace {

constexpr int largestSet = 256;
constexpr int longestList = 2000;
constexpr std::size_t longestString = 1000;

Problems checkNumber(const FieldSpec& spec, double number, Units units) {
    const auto shown = [&](double value) {
        return units == Units::Shown ? sentences({plain(value * spec.shownScale), spec.unit})
                                     : Text(plain(value));
    };
    if (!(number >= spec.minimum)) {
        return {fieldError(spec.key, phrase("%1 is too small.", shown(number)),
                           phrase("Use %1 or more.", shown(spec.minimum)))};
    }
    if (number > spec.maximum) {
        return {fieldError(spec.key, phrase("%1 is too large.", shown(number)),
                           phrase("Use %1 or less.", shown(spec.maximum)))};
    }
    const bool isWhole = spec.type != FieldType::Real && spec.type != FieldType::RealList;
    if (isWhole && number != std::floor(number)) {
        return {fieldError(
            spec.key, phrase("%1 is not a whole number.", plain(number)),
            phrase("Use %1 or %2.", plain(std::floor(number)), plain(std::ceil(number))))};
    }
    return {};
}

Result<Value> checkedChoice(const FieldSpec& spec, const std::string& text) {
    const auto matches = [wanted = folded(text)](const std::string& key) {
        return folded(key) == wanted;
    };
    std::vector<Text> keys;
    for (const Choice& choice : spec.choices) {
        if (matches(choice.key) || std::ranges::any_of(choice.otherSpellings, matches)) {
            return choice.key;
        }
        keys.emplace_back(choice.key);
    }
    return failure(fieldError(spec.key, phrase("“%1” is not one of the choices.", text),
                              phrase("Use one of: %1.", Text::join(keys, ", "))));
}

template <class Entry>
Result<Value> checkedList(const FieldSpec& spec, std::vector<Entry> list, int most) {
    if (countOf(list) > most) {
        return failure(fieldError(
            spec.key, phrase("The list has %1 entries, which is over the limit.", countOf(list)),
            phrase("Keep at most %1.", most)));
    }
    for (const Entry entry : list) {
        if (Problems problems = checkNumber(spec, entry, Units::Stored); !problems.empty()) {
            return failure(problems);
        }
    }
    return list;
}

Result<Value> emptyValue(const FieldSpec& spec) {
    if (!spec.optional) {
        return failure(
            fieldError(spec.key, phrase("This cannot be empty."), phrase("Enter a value.")));
    }
    if (spec.type == FieldType::String) {
        return std::string();
    }
    if (spec.type == FieldType::RealList) {
        return std::vector<double>();
    }
    return spec.type == FieldType::IntegerList ? Value(std::vector<int>()) : Value();
}

bool isEmpty(const Value& value) {
    return value == Value() || value == Value(std::string()) ||
           value == Value(std::vector<int>()) || value == Value(std::vector<double>());
}

Result<double> parseChecked(const FieldSpec& spec, const std::string& text, Units units,
                            char decimalMark) {
    const std::optional<Quantity> typed = parseQuantity(text, decimalMark);
    // In a file, "3/4" and "2 x 8" are more likely a date and a note than sums.
    if (!typed ||
        (units == Units::Stored && text.find_first_of("/x") < text.size() - typed->unit.size())) {
        return failure(fieldError(spec.key, phrase("“%1” is not a number.", text),
                                  phrase("Write one such as 0.5, 8k or 2*4096.")));
    }
    const std::optional<double> factor =
        typed->unit.empty() ? 1 : conversion(typed->unit, spec.unit.render());
    if (!factor) {
        return failure(fieldError(spec.key, phrase("“%1” is not a number.", text),
                                  spec.unit.empty() ? phrase("Write digits only, without a unit.")
                                                    : phrase("Write it in %1.", spec.unit)));
    }
    // The number goes through text again, so that 7 ms is stored as 0.007 and not as a neighbouring
    // double.
    const double number =
        units == Units::Shown || !typed->unit.empty()
            ? parseNumber(plain(typed->number * *factor / spec.shownScale)).value_or(INFINITY)
            : typed->number;
    if (Problems problems = checkNumber(spec, number, units); !problems.empty()) {
        return failure(problems);
    }
    return number;
}

Result<Value> parseFlag(const FieldSpec& spec, const std::string& text) {
    const std::string word = lowered(text);
    if (holds(std::array{"true", "yes", "y", "on", "1", "1.0", "wahr", "vrai", "verdadero"},
              word)) {
        return Value(true);
    }
    if (holds(std::array{"false", "no", "n", "off", "0", "0.0", "falsch", "faux", "falso"}, word)) {
        return Value(false);
    }
    return failure(fieldError(spec.key, phrase("“%1” is neither true nor false.", text),
                              phrase("Write true or false.")));
}

/// Writes out each range of whole numbers, such as "1-12" or "1..12".
std::vector<std::string> spelledOut(const std::vector<std::string>& words) {
    constexpr int longestRange = 10000;
    std::vector<std::string> entries;
    for (const std::string& word : words) {
        const std::string range = replaced(replaced(word, "..", "-"), "–", "-");
        const char* const end = range.data() + range.size();
        unsigned first = 0;
        unsigned last = 0;
        const char* const dash = std::from_chars(range.data(), end, first).ptr;
        if (dash == range.data() || *dash != '-' ||
            std::from_chars(dash + 1, end, last).ptr != end || last <= first ||
            last - first > longestRange) {
            entries.push_back(word);
            continue;
        }
        for (unsigned offset = 0; offset <= last - first; ++offset) {
            entries.push_back(std::to_string(first + offset));
        }
    }
    return entries;
}

} // namespace

FieldSpec& FieldSpec::range(double low, double high) {
    minimum = low;
    maximum = high;
    return *this;
}

FieldSpec& FieldSpec::shownIn(Text shownUnit, double scale) {
    unit = std::move(shownUnit);
    shownScale = scale;
    return *this;
}

FieldSpec& FieldSpec::explained(Text text) {
    help = std::move(text);
    return *this;
}

FieldSpec& FieldSpec::orElse(Text meaning) {
    optional = true;
    whenEmpty = std::move(meaning);
    return *this;
}

FieldSpec& FieldSpec::oneOf(std::vector<Choice> options) {
    type = FieldType::Choice;
    choices = std::move(options);
    return *this;
}

bool Reference::names(const Kind* kind) const {
    return std::ranges::any_of(kinds, [kind](KindGetter named) { return named() == kind; });
}

FieldSpec& FieldSpec::picked() {
    isPicked = true;
    return *this;
}

FieldSpec& FieldSpec::asPath() {
    isPath = true;
    return *this;
}

FieldSpec& FieldSpec::needed() {
    required = true;
    return *this;
}

Result<Value> checkedValue(const FieldSpec& spec, Value value, Units messageUnits) {
    if (auto* text = std::get_if<std::string>(&value)) {
        *text = trimmed(*text);
    }
    if (isEmpty(value)) {
        return emptyValue(spec);
    }
    if (const auto* number = std::get_if<double>(&value)) {
        if (Problems problems = checkNumber(spec, *number, messageUnits); !problems.empty()) {
            return failure(problems);
        }
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        if (text->size() > longestString) {
            return failure(
                fieldError(spec.key, phrase("The text is over the length limit."),
                           phrase("Keep it under %1 bytes.", static_cast<int>(longestString))));
        }
        if (spec.type == FieldType::Choice) {
            return checkedChoice(spec, *text);
        }
    }
    if (auto* set = std::get_if<std::vector<int>>(&value)) {
        std::ranges::sort(*set);
        set->erase(std::ranges::unique(*set).begin(), set->end());
        return checkedList(spec, *set, largestSet);
    }
    if (const auto* list = std::get_if<std::vector<double>>(&value)) {
        return checkedList(spec, *list, longestList);
    }
    return value;
}

Result<Value> parseList(const FieldSpec& spec, const std::vector<std::string>& entries) {
    std::vector<double> list;
    for (const std::string& text : entries) {
        const Result<double> entry = parseChecked(spec, text, Units::Stored, '.');
        if (!entry) {
            return failure(entry.error());
        }
        list.push_back(*entry);
    }
    return spec.type == FieldType::RealList
               ? checkedValue(spec, list)
               : checkedValue(spec, std::vector<int>(list.begin(), list.end()));
}

Result<Value> parseValue(const FieldSpec& spec, std::string_view text, Units units,
                         char decimalMark) {
    const std::string typed = trimmed(text);
    if (typed.empty()) {
        return emptyValue(spec);
    }
    switch (spec.type) {
    case FieldType::Flag:
        return parseFlag(spec, typed);
    case FieldType::IntegerList:
    case FieldType::RealList:
        return parseList(spec, spelledOut(wordsOf(replaced(replaced(typed, "[", " "), "]", " "))));
    case FieldType::Integer:
    case FieldType::Real:
        return parseChecked(spec, typed, units, decimalMark).map([](double number) {
            return Value(number);
        });
    default:
        return checkedValue(spec, typed);
    }
}

std::string editText(const FieldSpec& spec, const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        // Nobody can count the zeros of a token budget.
        const double shown = *number * spec.shownScale;
        if (shown >= 1e7 && shown < 1e17 && std::fmod(shown, 1e6) == 0) {
            return std::fmod(shown, 1e9) == 0 ? plain(shown / 1e9) + "B" : plain(shown / 1e6) + "M";
        }
        return plain(shown);
    }
    if (const auto* list = std::get_if<std::vector<int>>(&value)) {
        return listed(*list);
    }
    if (const auto* list = std::get_if<std::vector<double>>(&value)) {
        std::string entries;
        for (const double entry : *list) {
            entries += (entries.empty() ? "" : ", ") + plain(entry);
        }
        return entries;
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? "true" : "false";
    }
    const auto* text = std::get_if<std::string>(&value);
    return text ? *text : std::string();
}

} // namespace loadline
