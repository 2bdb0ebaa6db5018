#pragma once

#include "engine/io/json_input.h"

#include <set>

namespace loadline {

/// These are the spellings of one setting, the most binding first.
using Spellings = std::initializer_list<std::string_view>;

/// Reads one object of a Hugging Face config, with its family's defaults. It remembers which keys
/// were understood, so that the others can be named.
class ConfigKeys {
public:
    /// `defaults` lists every key that the family has beyond the common ones, null if it has no
    /// default.
    ConfigKeys(JsonView json, JsonView defaults, Problems& problems);

    /// Reads a setting that means the same in every family.
    JsonView common(Spellings keys);
    /// A setting that only some families have. It is read for any, but understood only for those.
    JsonView special(Spellings keys);

    /// `value` as a whole number in the range of the model's field `field`. A bad one adds an
    /// error, as does a missing one without a fallback.
    int whole(const JsonView& value, std::string_view field, std::optional<int> fallback);
    /// Reads a width, a rank or the like, under a special key.
    int size(Spellings keys, int fallback = 0);
    /// Reads a number of layers, heads or experts, under a special key.
    int count(Spellings keys, int fallback = 0);
    bool isOn(const JsonView& value, bool fallback = false);

    /// Marks a value that was found but not understood.
    void doubt(const JsonView& value);
    /// Doubts those keys of a nested object that may bear on the size, other than `known`.
    void doubtOthers(const JsonView& object, Spellings known);
    /// The paths of what was doubted, and of the keys not asked for that may bear on the size.
    std::vector<std::string> unknown() const;

    const JsonView& json() const { return m_json; }
    bool failed() const { return hasErrors(m_problems); }

private:
    JsonView find(Spellings keys) const;

    JsonView m_json;
    JsonView m_defaults;
    Problems& m_problems;
    std::set<std::string> m_understood;
    std::set<std::string> m_doubted;
};

/// Whether a key that Loadline does not read may change the weights or the cache, to judge by its
/// name and value.
bool mayBearOnSize(const std::string& key, const JsonView& value);

} // namespace loadline
