#pragma once

#include "engine/core/estimate.h"
#include "engine/core/schema.h"

#include <span>
#include <string>
#include <vector>

namespace loadline {

/// JSON to be written. Keys keep their order, and the layout suits a diff: one setting a line,
/// with lists of numbers kept on one.
class Json {
public:
    /// `null`.
    Json() = default;
    Json(bool flag);
    Json(int number);
    Json(double number);
    Json(std::string_view text);
    Json(const std::string& text);
    Json(const char* text);

    template <class T>
    Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json()) {}

    static Json object();
    static Json array();
    static Json of(const Value& value);
    template <class Entry>
    static Json arrayOf(const std::vector<Entry>& entries) {
        Json json = array();
        for (const Entry& entry : entries) {
            json.push(entry);
        }
        return json;
    }

    /// A long array, without a node for each number.
    static Json numbers(std::span<const double> values);

    /// Adds a member to an object.
    Json& add(std::string_view key, Json value);
    /// Adds a member, given as JSON text, to the object that these keys and indices lead to, if
    /// there is one. The last step is its key.
    void graft(std::span<const std::string> steps, const std::string& text);
    /// Adds an entry to an array.
    Json& push(Json value);
    /// Writes this object or array on one line, as suits a row of a table.
    Json& onOneLine();

    std::string dump() const;

private:
    void write(std::string& out, int depth, bool oneLine) const;

    /// The encoded scalar, or the pair of brackets.
    std::string m_token = "null";
    std::string m_key;
    std::vector<Json> m_children;
    bool m_oneLine = false;
};

/// `[low, high]`, in `unit`s.
Json rangeJson(const Estimate& estimate, double unit = 1);

/// Adds the fields that have a value.
void addFields(Json& object, const std::vector<FieldSpec>& specs, const std::vector<Value>& values);

template <class Record>
Json recordJson(const Schema<Record>& schema, const Record& record) {
    Json object = Json::object();
    addFields(object, schema.specs(), schema.values(record));
    return object;
}

/// A list of records, each on one line.
template <class Record>
Json rowsJson(const Schema<Record>& schema, const std::vector<Record>& records) {
    Json rows = Json::array();
    for (const Record& record : records) {
        rows.push(recordJson(schema, record).onOneLine());
    }
    return rows;
}

} // namespace loadline
