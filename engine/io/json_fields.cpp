#include "engine/io/json_fields.h"

#include "engine/core/names.h"

namespace loadline {
namespace {

constexpr int mostObjects = 10000;

Result<Value> valueOf(const JsonView& json, const FieldSpec& spec) {
    if (json.isArray() &&
        (spec.type == FieldType::IntegerList || spec.type == FieldType::RealList)) {
        std::vector<std::string> entries;
        for (const JsonView& item : json.items()) {
            entries.push_back(item.text());
        }
        return parseList(spec, entries);
    }
    if (json.isArray() || json.isObject()) {
        return failure(fieldError(spec.key,
                                  phrase("A single value belongs here, not a list or an object."),
                                  phrase("Remove the brackets.")));
    }
    return parseValue(spec, json.text(), Units::Stored);
}

} // namespace

std::optional<Value> readValue(const JsonView& json, const FieldSpec& spec, Problems& problems) {
    if (!json.given()) {
        if (spec.required) {
            problems.push_back(errorAt(json.place(), phrase("This is missing."),
                                       sentences({phrase("Add it."), spec.help})));
        }
        return std::nullopt;
    }
    // It is how data frames write a missing value.
    if (json.text() == "NaN" && !spec.required && spec.type != FieldType::String) {
        problems.push_back(warningAt(json.place(), phrase("NaN is taken as not given."),
                                     phrase("Write a value, or null.")));
        return std::nullopt;
    }
    const Result<Value> value = valueOf(json, spec);
    if (value) {
        return *value;
    }
    for (Problem problem : value.error()) {
        problem.place = json.place();
        problems.push_back(std::move(problem));
    }
    return std::nullopt;
}

Text unknownKeyMessage() {
    return phrase("This key is not known, and is ignored.");
}

void warnOfUnknownKeys(const JsonView& object, const std::vector<std::string>& known,
                       Problems& problems) {
    for (const std::string& key : object.keys()) {
        const auto isThis = [&key](const std::string& name) { return foldsAlike(name, key); };
        if (!holds(known, key) && std::ranges::none_of(known, isThis)) {
            problems.push_back(
                warningAt(object.place().member(key), unknownKeyMessage(), didYouMean(key, known)));
        }
    }
}

std::vector<JsonView> objectsIn(const JsonView& list, Problems& problems) {
    if (list.given() && !list.isArray()) {
        problems.push_back(
            errorAt(list.place(), phrase("A list belongs here."), phrase("Write it as [ … ].")));
    }
    std::vector<JsonView> objects = list.items();
    if (countOf(objects) > mostObjects) {
        problems.push_back(errorAt(
            list.place(), phrase("The list is over the count limit of %1 entries.", mostObjects),
            phrase("Split it over several files.")));
        return {};
    }
    for (const JsonView& object : objects) {
        if (!object.isObject()) {
            problems.push_back(errorAt(object.place(), phrase("An object belongs here."),
                                       phrase("Write it as { … }.")));
        }
    }
    std::erase_if(objects, [](const JsonView& object) { return !object.isObject(); });
    return objects;
}

std::vector<std::string> keysOf(const std::vector<FieldSpec>& specs,
                                std::vector<std::string> more) {
    for (const FieldSpec& spec : specs) {
        more.push_back(spec.key);
    }
    return more;
}

} // namespace loadline
