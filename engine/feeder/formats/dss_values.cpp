#include "engine/feeder/formats/dss_values.h"

#include "engine/core/names.h"

#include <charconv>

namespace loadline {
namespace {

/// Stricter than `parseNumber`: in a script, "1k" or "1,5" is a mistake.
std::optional<double> plainNumber(std::string_view text) {
    text.remove_prefix(text.size() > 1 && text.front() == '+' ? 1 : 0);
    double number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

std::optional<double> reversePolish(const std::string& text) {
    std::vector<double> stack;
    for (const std::string& word : wordsOf(text)) {
        if (const std::optional<double> number = plainNumber(word)) {
            stack.push_back(*number);
            continue;
        }
        const std::size_t operation = std::string_view("+-*/").find(word);
        if (stack.size() < 2 || word.size() != 1 || operation == std::string_view::npos) {
            return std::nullopt;
        }
        const double right = stack.back();
        stack.pop_back();
        const double left = stack.back();
        stack.back() =
            std::array{left + right, left - right, left * right, left / right}[operation];
    }
    return stack.size() == 1 ? std::optional(stack.back()) : std::nullopt;
}

} // namespace

Text notModelled() {
    return phrase("Unless it is misspelt or shortened, Loadline cannot solve this feeder: without "
                  "it, the voltages may be those of another circuit.");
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

double DssValue::metres() const {
    static const std::map<std::string, double> units{
        {"none", 0},    {"mi", 1609.344}, {"kft", 304.8}, {"km", 1e3}, {"m", 1},
        {"ft", 0.3048}, {"in", 0.0254},   {"cm", 0.01},   {"mm", 1e-3}};
    const auto found = units.find(name());
    if (found == units.end()) {
        refuse(phrase("“%1” is not one of the choices.", m_word.value),
               phrase("Use one of: %1.", "mi, kft, ft, in, km, m, cm, mm, none"));
        return 0;
    }
    return found->second;
}

Terminal DssValue::terminal() const {
    const std::string text = name();
    Terminal terminal{text.substr(0, text.find('.')), {}, place()};
    for (const std::string& node : wordsOf(replaced(text.substr(terminal.bus.size()), ".", " "))) {
        const bool known = node.size() == 1 && node[0] >= '0' && node[0] <= '3';
        if (!known || (node != "0" && holds(terminal.nodes, node[0] - '0'))) {
            refuse(phrase("“%1” names a node twice, or one other than 0 to 3.", m_word.value),
                   phrase("Nodes 1 to 3 are the phases, and 0 is the ground. Loadline cannot solve "
                          "a feeder with a neutral of its own."));
            break;
        }
        terminal.nodes.push_back(node[0] - '0');
    }
    return terminal;
}

std::vector<DssValue> DssValue::entries() const {
    std::vector<DssValue> list;
    for (const std::string& entry : wordsOf(replaced(m_word.value, "|", " "))) {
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
