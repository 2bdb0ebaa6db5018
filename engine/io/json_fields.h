#pragma once

#include "engine/core/schema.h"
#include "engine/io/json_input.h"

namespace loadline {

/// Reads one field. Returns nothing if it is not given or is bad; a bad one adds a problem.
std::optional<Value> readValue(const JsonView& json, const FieldSpec& spec, Problems& problems);

Text unknownKeyMessage();

/// Warns of each key of `object` that is not among `known`.
void warnOfUnknownKeys(const JsonView& object, const std::vector<std::string>& known,
                       Problems& problems);

/// The entries of a list of objects. A list that is not given is empty; other things are errors.
std::vector<JsonView> objectsIn(const JsonView& list, Problems& problems);

std::vector<std::string> keysOf(const std::vector<FieldSpec>& specs,
                                std::vector<std::string> more = {});

/// Reads `json`, whatever its own key, into the field `key` of `record`. Returns whether it did.
template <class Record>
bool readField(const JsonView& json, const Schema<Record>& schema, std::string_view key,
               Record& record, Problems& problems) {
    const int index = indexOfField(schema.specs(), key);
    const std::optional<Value> value = readValue(json, schema.specs().at(index), problems);
    if (value) {
        schema.set(record, index, *value);
    }
    return value.has_value();
}

/// Reads every field under its own key; those not given keep their values.
template <class Record>
void readFields(const JsonView& object, const Schema<Record>& schema, Record& record,
                Problems& problems) {
    for (const FieldSpec& spec : schema.specs()) {
        readField(object[spec.key], schema, spec.key, record, problems);
    }
}

/// Reads a whole record, and warns of keys that are neither its fields nor `otherKeys`.
template <class Record>
Record readRecord(const JsonView& object, const Schema<Record>& schema, Problems& problems,
                  std::vector<std::string> otherKeys = {}) {
    Record record;
    readFields(object, schema, record, problems);
    warnOfUnknownKeys(object, keysOf(schema.specs(), std::move(otherKeys)), problems);
    return record;
}

template <class Record>
std::vector<Record> readRows(const JsonView& list, const Schema<Record>& schema,
                             Problems& problems) {
    std::vector<Record> records;
    for (const JsonView& row : objectsIn(list, problems)) {
        records.push_back(readRecord(row, schema, problems));
    }
    return records;
}

} // namespace loadline
