#pragma once

#include "engine/io/text_file.h"

#include <nlohmann/json_fwd.hpp>

#include <initializer_list>
#include <memory>
#include <optional>

namespace loadline {

/// A position in a JSON document that knows its own path, so that every problem can name it.
/// Stepping to something that is not there gives a view that is not `given()`.
class JsonView {
public:
    JsonView() = default;
    JsonView(std::shared_ptr<const nlohmann::json> node, Place place);

    /// Returns false for a missing key and for `null`.
    bool given() const;
    bool isObject() const;
    bool isArray() const;

    /// Falls back on a key that differs only in case or punctuation.
    JsonView operator[](std::string_view key) const;
    /// The first of these keys that is given, or else the view of the first.
    JsonView firstOf(std::initializer_list<std::string_view> keys) const;
    /// Whether the key is there, even as `null`.
    bool has(std::string_view key) const;
    std::vector<std::string> keys() const;
    std::vector<JsonView> items() const;

    /// A number, or a string that holds one.
    std::optional<double> number() const;
    /// Returns any scalar as text, and an empty string for anything else.
    std::string text() const;

    /// Returns the value as JSON on one line.
    std::string dump() const;

    const Place& place() const { return m_place; }

private:
    std::shared_ptr<const nlohmann::json> m_node;
    Place m_place;
};

bool looksLikeJson(const TextFile& file);

/// Parses JSON as people save it: with comments, trailing commas and Python's literals.
/// `NaN` and `Infinity` become strings, and values in a row (JSON Lines) one array.
Result<JsonView> parseJson(const TextFile& file);

Result<JsonView> readJsonFile(const std::string& path);

/// Returns a file under `resources/`. Throws if it is broken, which only a faulty build can cause.
JsonView resourceJson(std::string_view path);

} // namespace loadline
