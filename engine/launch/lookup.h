#pragma once

#include "engine/launch/config.h"

#include <initializer_list>
#include <set>

namespace loadline::launch {

/// The spellings of one key, the newest first.
class Keys {
public:
    Keys(const char* key) : m_spellings{key} {}
    Keys(std::string key) : m_spellings{std::move(key)} {}
    Keys(std::initializer_list<std::string> spellings) : m_spellings(spellings) {}

    const std::vector<std::string>& spellings() const { return m_spellings; }

private:
    std::vector<std::string> m_spellings;
};

/// Reads a config's values by type, and remembers which entries it was asked for.
///
/// A fallback is the tool's default, so it stands only for a key that is absent or null. A value
/// that is left open, as `auto` and `$NODES` are, gives nothing. A bad value adds an error.
class Lookup {
public:
    explicit Lookup(const Config& config) : m_config(config) {}

    /// Returns null for a key that is absent or null.
    const Entry* find(const Keys& keys);
    bool has(const Keys& keys) { return find(keys) != nullptr; }
    bool hasUnder(std::string_view prefix);
    /// Counts every entry of a table as asked for.
    void keepUnder(std::string_view prefix);
    /// Whether the key is there, but as null.
    bool isNull(const Keys& keys);

    std::string text(const Keys& keys, const std::string& fallback = {});
    /// Reads a path or a model's name. Of `$HOME/models/Qwen3-8B`, it gives the last part.
    std::string path(const Keys& keys);
    bool flag(const Keys& keys, bool fallback = false);
    std::optional<double> number(const Keys& keys, std::optional<double> fallback = {});
    /// Reads a whole number from `least` up.
    std::optional<double> count(const Keys& keys, std::optional<double> fallback = {},
                                int least = 1);

    void warn(const Keys& keys, Text message, Text fix = {});
    void refuse(const Keys& keys, Text message, Text fix = {});
    /// Warns of each of these keys that is on, as the prediction leaves it out.
    void warnIfOn(std::initializer_list<const char*> keys);

    const Problems& problems() const { return m_problems; }
    /// Returns the entries that were asked for, in the config's order. The others may hold secrets.
    Entries used() const;
    /// Returns every set of spellings that was asked for.
    const std::set<std::vector<std::string>>& spellings() const { return m_spellings; }

private:
    /// Returns null also for a value that is left open.
    const Entry* findKnown(const Keys& keys);
    void add(Severity severity, const Keys& keys, Text message, Text fix);

    const Config& m_config;
    std::set<const Entry*> m_used;
    std::set<std::vector<std::string>> m_spellings;
    Problems m_problems;
};

/// Multiplies values that may be unknown.
inline std::optional<double> operator*(std::optional<double> one, std::optional<double> other) {
    return one && other ? std::optional(*one * *other) : std::nullopt;
}

} // namespace loadline::launch
