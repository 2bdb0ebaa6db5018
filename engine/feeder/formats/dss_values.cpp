#include "engine/feeder/formats/dss_values.h"

#include "engine/core/names.h"

#include <charconv>
#include <numbers>

namespace loadline {
namespace {

/// Stricter than `parseNumber`: in a script, "1k" or "1,5" is a mistake.
std::optional<double> plainNumber(std::string_view text) {
    text.remove_prefix(text.size() > 1 && text.front() == '+' ? 1 : 0);
    double number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

/// Applies one word of reverse Polish, whose angles are in degrees. Returns false if it cannot.
bool calculate(std::vector<double>& stack, const std::string& word) {
    constexpr double degree = std::numbers::pi / 180;
    static const std::map<std::string, double (*)(double)> unary{
        {"sqr", [](double x) { return x * x; }},
        {"sqrt", [](double x) { return std::sqrt(x); }},
        {"inv", [](double x) { return 1 / x; }},
        {"ln", [](double x) { return std::log(x); }},
        {"log10", [](double x) { return std::log10(x); }},
        {"exp", [](double x) { return std::exp(x); }},
        {"sin", [](double x) { return std::sin(x * degree); }},
        {"cos", [](double x) { return std::cos(x * degree); }},
        {"tan", [](double x) { return std::tan(x * degree); }},
        {"asin", [](double x) { return std::asin(x) / degree; }},
        {"acos", [](double x) { return std::acos(x) / degree; }},
        {"atan", [](double x) { return std::atan(x) / degree; }}};
    static const std::map<std::string, double (*)(double, double)> binary{
        {"+", [](double y, double x) { return y + x; }},
        {"-", [](double y, double x) { return y - x; }},
        {"*", [](double y, double x) { return y * x; }},
        {"/", [](double y, double x) { return y / x; }},
        {"^", [](double y, double x) { return std::pow(y, x); }},
        {"atan2", [](double y, double x) { return std::atan2(y, x) / degree; }}};
    if (const std::optional<double> number = word == "pi" ? std::numbers::pi : plainNumber(word)) {
        stack.push_back(*number);
    } else if (unary.contains(word) && !stack.empty()) {
        stack.back() = unary.at(word)(stack.back());
    } else if (binary.contains(word) && stack.size() >= 2) {
        const double x = stack.back();
        stack.pop_back();
        stack.back() = binary.at(word)(stack.back(), x);
    } else if (word == "swap" && stack.size() >= 2) {
        std::swap(stack.back(), stack[stack.size() - 2]);
    } else {
        return false;
    }
    return true;
}

std::optional<double> reversePolish(const std::string& text) {
    if (const std::optional<double> number = plainNumber(text)) {
        return number;
    }
    std::vector<double> stack;
    for (const std::string& word : wordsOf(lowered(text))) {
        if (!calculate(stack, word)) {
            return std::nullopt;
        }
    }
    return stack.size() == 1 ? std::optional(stack.back()) : std::nullopt;
}

} // namespace

Text notModelled() {
    return phrase("Unless it is misspelt, Loadline cannot solve this feeder: without it, the "
                  "voltages may be those of another circuit.");
}

void DssValue::refuse(const Text& message, const Text& fix) const {
    m_problems->push_back(errorAt(place(), message, fix));
}

void DssValue::doubt(const Text& message, const Text& fix) const {
    m_problems->push_back(warningAt(place(), message, fix));
}

std::string DssValue::name() const {
    return lowered(m_word.value);
}

bool DssValue::isNumber() const {
    const std::optional<double> number = reversePolish(m_word.value);
    return number && std::abs(*number) < 1e15;
}

double DssValue::number() const {
    if (!isNumber()) {
        refuse(phrase("“%1” is not a number.", m_word.value),
               phrase("Write digits with a decimal point, and no unit."));
        return 1;
    }
    return reversePolish(m_word.value).value();
}

double DssValue::positive() const {
    const double value = number();
    if (value < 1e-15) {
        refuse(phrase("%1 is too small.", m_word.value), phrase("Use a value above 0."));
        return 1;
    }
    return value;
}

int DssValue::whole(int least, int most) const {
    const double value = number();
    if (value < least || value > most || value != std::floor(value)) {
        refuse(phrase("%1 is outside what Loadline reads.", m_word.written),
               sentences({least == most
                              ? phrase("It models only %1.", least)
                              : phrase("It models whole numbers from %1 to %2.", least, most),
                          phrase("Change the value only if it is a mistake.")}));
        return least;
    }
    return static_cast<int>(value);
}

bool DssValue::flag() const {
    const bool yes = name().starts_with('y') || name().starts_with('t');
    if (!yes && !name().starts_with('n') && !name().starts_with('f')) {
        refuse(phrase("“%1” is neither true nor false.", m_word.value), phrase("Write yes or no."));
    }
    return yes;
}

bool DssValue::isDelta() const {
    const bool delta = name().starts_with('d') || name() == "ll";
    if (!delta && !name().starts_with('w') && name() != "y" && name() != "ln") {
        refuse(phrase("“%1” is not one of the choices.", m_word.value),
               phrase("Use one of: %1.", "wye, delta"));
    }
    return delta;
}

int DssValue::choice(std::string_view words) const {
    const std::vector<std::string> choices = wordsOf(words);
    const std::string start = name();
    auto found = std::ranges::find(choices, start);
    if (found == choices.end()) {
        found = std::ranges::find_if(
            choices, [&](const std::string& one) { return one.starts_with(start); });
    }
    if (found == choices.end() || start.empty()) {
        refuse(phrase("“%1” is not one of the choices.", m_word.value),
               phrase("Use one of: %1.", joined(choices, ", ")));
        return 0;
    }
    return static_cast<int>(found - choices.begin());
}

double DssValue::metres() const {
    constexpr std::array<double, 11> metres{0,      1609.344, 304.8, 1e3, 1,       0.3048,
                                            0.0254, 0.01,     1e-3,  1,   1609.344};
    return metres.at(choice("none mi kft km m ft in cm mm meter miles"));
}

Terminal DssValue::terminal() const {
    const std::string text = name();
    Terminal terminal{text.substr(0, text.find('.')), {}, place()};
    for (const std::string& word : wordsOf(replaced(text.substr(terminal.bus.size()), ".", " "))) {
        const double node = plainNumber(word).value_or(-1);
        if (node < 0 || node >= 1000 || node != std::floor(node)) {
            refuse(
                phrase("“%1” names a node that is not a number from 0 to 999.", m_word.value),
                phrase("Nodes 1 to 3 are the phases, 0 is the ground, and the rest are neutrals."));
            break;
        }
        terminal.nodes.push_back(static_cast<int>(node));
    }
    return terminal;
}

std::vector<double> DssValue::numbers() const {
    std::vector<double> list;
    for (const DssValue& entry : entries()) {
        list.push_back(entry.number());
    }
    return list;
}

Complex DssValue::complex() const {
    std::vector<double> parts = numbers();
    parts.resize(2);
    return {parts[0], parts[1]};
}

std::vector<DssValue> DssValue::entries() const {
    std::vector<DssValue> list;
    std::string text = m_word.value;
    std::ranges::replace_if(
        text, [](char one) { return one == '|' || one == '"' || one == '\''; }, ' ');
    for (const std::string& entry : wordsOf(text)) {
        list.emplace_back(DssWord{m_word.key, entry, entry, m_word.place}, *m_problems);
    }
    return list;
}

std::vector<double> DssValue::matrix(int size) const {
    const std::vector<DssValue> list = entries();
    const int cells = size * size;
    const bool isFull = countOf(list) == cells;
    std::vector<double> full(cells, 1);
    if (!isFull && countOf(list) != (cells + size) / 2) {
        refuse(phrase("The matrix has %1 entries, but %2 phases take %3.", countOf(list), size,
                      (cells + size) / 2),
               phrase("Set the phases first, then give the lower triangle."));
        return full;
    }
    const std::vector<std::string> rows = splitAt(m_word.value, '|');
    for (int row = 0; row < size; ++row) {
        if (row >= countOf(rows) || countOf(wordsOf(rows[row])) != (isFull ? size : row + 1)) {
            doubt(phrase("These rows are neither a whole matrix nor its lower triangle."),
                  phrase("Write it as in [1 | 2 3 | 4 5 6]."));
            break;
        }
    }
    for (int at = 0; at < cells; ++at) {
        const int row = std::max(at / size, at % size);
        const int column = std::min(at / size, at % size);
        full[at] = list[(isFull ? row * size : row * (row + 1) / 2) + column].number();
    }
    return full;
}

} // namespace loadline
