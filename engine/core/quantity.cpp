#include "engine/core/quantity.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"

#include <cmath>

namespace loadline {
namespace {

struct Unit {
    std::string_view name;
    /// Units convert only within a family. A card's "80 GB" are 80 GiB, so GB is in no family.
    char family;
    double size;
};

const Unit* unitCalled(std::string_view name) {
    static constexpr auto units = std::to_array<Unit>(
        {{"us", 't', 1e-6},    {"µs", 't', 1e-6},    {"ms", 't', 1e-3},    {"s", 't', 1},
         {"sec", 't', 1},      {"min", 't', 60},     {"h", 't', 3600},     {"hours", 't', 3600},
         {"d", 't', 86400},    {"days", 't', 86400}, {"W", 'p', 1},        {"kW", 'p', 1e3},
         {"MW", 'p', 1e6},     {"KiB", 'm', 0x1p10}, {"MiB", 'm', 0x1p20}, {"GiB", 'm', 0x1p30},
         {"TiB", 'm', 0x1p40}, {"Gb/s", 'b', 0.125}, {"GB/s", 'b', 1},     {"TB/s", 'b', 1e3},
         {"FLOP", 'c', 1},     {"PFLOP", 'c', 1e15}, {"EFLOP", 'c', 1e18}, {"TFLOP/s", 'f', 1},
         {"PFLOP/s", 'f', 1e3}});
    const auto* exact = std::ranges::find(units, name, &Unit::name);
    // Case tells bits from bytes, and milliwatts from megawatts.
    const auto* found =
        exact != units.end() ? exact : std::ranges::find_if(units, [name](const Unit& unit) {
            return unit.family != 'b' && unit.name != "MW" && lowered(unit.name) == lowered(name);
        });
    return found == units.end() ? nullptr : found;
}

std::optional<double> factorIn(std::string_view text, char decimalMark) {
    const std::size_t power = text.find('^');
    const std::optional<double> base = parseNumber(text.substr(0, power), decimalMark);
    if (base && power != std::string_view::npos) {
        return std::pow(*base, parseNumber(text.substr(power + 1), decimalMark).value_or(NAN));
    }
    const std::string word = trimmed(text);
    if (!base && (word.ends_with("Ki") || word.ends_with("Mi"))) {
        return parseNumber(word.substr(0, word.size() - 2), decimalMark).value_or(NAN) *
               (word.ends_with("Ki") ? 0x1p10 : 0x1p20);
    }
    return base;
}

std::optional<double> productIn(std::string_view text, char decimalMark) {
    double product = 1;
    for (const std::string& term :
         splitAt(replaced(replaced(replaced(std::string(text), "**", "^"), "×", "*"), " x ", "*"),
                 '*')) {
        const std::size_t slash = term.find('/');
        product *= factorIn(term.substr(0, slash), decimalMark).value_or(NAN);
        product /= slash == std::string::npos
                       ? 1
                       : factorIn(term.substr(slash + 1), decimalMark).value_or(NAN);
    }
    return std::isfinite(product) && !text.empty() ? std::optional(product) : std::nullopt;
}

} // namespace

std::optional<Quantity> parseQuantity(std::string_view text, char decimalMark) {
    if (const std::optional<double> number = parseNumber(text, decimalMark)) {
        return Quantity{*number};
    }
    const std::size_t digits = text.find_last_of("0123456789") + 1;
    // The unit starts nowhere, after a word such as "8k", or right after the digits.
    for (const std::size_t end :
         {text.size(), std::min(text.size(), text.find(' ', digits + 1)), digits}) {
        if (const std::optional<double> number = productIn(text.substr(0, end), decimalMark)) {
            return Quantity{*number,
                            trimmed(replaced(std::string(text.substr(end)), "\u00A0", " "))};
        }
    }
    return std::nullopt;
}

std::optional<double> conversion(std::string_view unit, std::string_view wanted) {
    const Unit* from = unitCalled(unit);
    const Unit* to = unitCalled(wanted);
    if (from && to && from->family == to->family) {
        return from->size / to->size;
    }
    if (to == nullptr && !wanted.empty() &&
        (lowered(unit) == lowered(wanted) || (unit == "%" && contains(wanted, "%")))) {
        return 1;
    }
    // The wanted unit may be decorated, as in "W/GPU" and "± s".
    const std::string bare = replaced(std::string(wanted.substr(0, wanted.find('/'))), "± ", "");
    return to == nullptr && bare != wanted ? conversion(unit, bare) : std::nullopt;
}

} // namespace loadline
