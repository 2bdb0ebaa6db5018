#pragma once

#include "engine/core/kind.h"
#include "engine/core/problem.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace loadline {

/// The value of any field. `monostate` is "not given"; whole numbers are doubles here.
using Value =
    std::variant<std::monostate, bool, double, std::string, std::vector<int>, std::vector<double>>;

/// An `IntegerList` is a set, while a `RealList` keeps its order and its repeats.
enum class FieldType { Flag, Integer, Real, String, Choice, IntegerList, RealList };

/// Says how firmly a field holds on to the item that it names.
enum class Link {
    /// The item must exist, and cannot be removed.
    Needed,
    /// The item must exist. Removing it empties the field.
    Optional,
    /// The name may also be a built-in or an unknown one. A project's item cannot be removed.
    Lookup,
    /// The name may lead nowhere, and stays when its item is removed.
    Label
};

/// Tells editors what to offer for a string field, and lets renames follow it.
struct Reference {
    /// If two of these kinds have an item of the same name, the earlier kind is meant.
    std::vector<KindGetter> kinds;
    Link link = Link::Needed;

    bool names(const Kind* kind) const;
};

struct Choice {
    std::string key;
    Text label;
    std::vector<std::string> otherSpellings;
};

/// One description of a field for validation, the editor and the file format.
struct FieldSpec {
    std::string key;
    Text label;
    Text help;
    /// The heading that the editor folds it under; empty for the fields that are always in view.
    Text group;
    FieldType type = FieldType::String;
    /// The field may be left empty, which means what `whenEmpty` says.
    bool optional = false;
    Text whenEmpty;
    /// A file must give this field; other fields fall back on their defaults.
    bool required = false;
    double minimum = 0;
    double maximum = 1e9;
    /// The editor shows the stored value times `shownScale`, in `unit`: seconds as ms, say.
    Text unit;
    double shownScale = 1;
    std::vector<Choice> choices;
    Reference reference;
    /// The editor offers a list of names for the field, though the file takes any string.
    bool isPicked = false;
    /// The field is a path, which is saved relative to the project file.
    bool isPath = false;

    FieldSpec& range(double low, double high);
    FieldSpec& shownIn(Text shownUnit, double scale = 1);
    FieldSpec& explained(Text text);
    FieldSpec& orElse(Text meaning);
    FieldSpec& oneOf(std::vector<Choice> options);
    template <class... Items>
    FieldSpec& naming(Link link = Link::Needed) {
        reference = {{&kindOf<Items>...}, link};
        return picked();
    }
    FieldSpec& picked();
    FieldSpec& asPath();
    FieldSpec& needed();
};

/// Files hold stored units; the editor holds shown ones.
enum class Units { Stored, Shown };

/// Checks a value against its field, and returns it in normal form: choices by their key, sets
/// sorted and without repeats, strings trimmed. A problem's place is the field's key.
Result<Value> checkedValue(const FieldSpec& spec, Value value, Units messageUnits = Units::Stored);

/// Reads what a person typed, and checks it.
Result<Value> parseValue(const FieldSpec& spec, std::string_view text, Units units,
                         char decimalMark = '.');

/// Reads and checks the entries of a list, as `parseValue` does for one value.
Result<Value> parseList(const FieldSpec& spec, const std::vector<std::string>& entries);

/// Returns a value as the editor shows it, without its unit.
std::string editText(const FieldSpec& spec, const Value& value);

} // namespace loadline
