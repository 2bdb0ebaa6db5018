#include "engine/launch/lookup.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"

#include <array>
#include <cmath>

namespace loadline::launch {
namespace {

bool isNullText(const std::string& value) {
    return holds(std::array{"", "null", "None", "~"}, value);
}

std::optional<bool> flagIn(const std::string& value) {
    const std::string word = lowered(value);
    if (holds(std::array{"true", "yes", "on", "y", "t", "1"}, word)) {
        return true;
    }
    return holds(std::array{"false", "no", "off", "n", "f", "0"}, word) ? std::optional(false)
                                                                        : std::nullopt;
}

} // namespace

const Entry* Lookup::find(const Keys& keys) {
    if (keys.spellings().size() > 1) {
        m_spellings.insert(keys.spellings());
    }
    for (const std::string& key : keys.spellings()) {
        if (const Entry* entry = m_config.find(key)) {
            m_used.insert(entry);
            if (!isNullText(entry->value)) {
                return entry;
            }
        }
    }
    return nullptr;
}

const Entry* Lookup::findKnown(const Keys& keys) {
    const Entry* entry = find(keys);
    if (entry == nullptr || entry->value == "auto" || entry->value == "???") {
        return nullptr;
    }
    // A regular expression may end with a dollar sign.
    if (entry->value.find('$') < entry->value.size() - 1) {
        warn(keys, phrase("The value “%1” is known only when the script runs.", entry->value));
        return nullptr;
    }
    return entry;
}

bool Lookup::hasUnder(std::string_view prefix) {
    const Entry* entry = m_config.firstUnder(prefix);
    return entry != nullptr && has(entry->key);
}

void Lookup::keepUnder(std::string_view prefix) {
    for (const Entry& entry : m_config.entries) {
        if (entry.key.starts_with(prefix)) {
            m_used.insert(&entry);
        }
    }
}

bool Lookup::isNull(const Keys& keys) {
    return !has(keys) && std::ranges::any_of(keys.spellings(), [this](const std::string& key) {
        return m_config.find(key) != nullptr;
    });
}

std::string Lookup::text(const Keys& keys, const std::string& fallback) {
    const Entry* entry = findKnown(keys);
    if (entry != nullptr) {
        return entry->value;
    }
    return has(keys) ? std::string() : fallback;
}

std::string Lookup::path(const Keys& keys) {
    const Entry* entry = find(keys);
    std::string whole = entry != nullptr ? entry->value : "";
    whole.erase(whole.find_last_not_of('/') + 1);
    if (contains(fileNameOf(whole), "$") || whole == "???") {
        return text(keys);
    }
    return contains(whole, "$") ? fileNameOf(whole) : whole;
}

bool Lookup::flag(const Keys& keys, bool fallback) {
    const Entry* entry = findKnown(keys);
    if (entry != nullptr && !flagIn(entry->value)) {
        refuse(keys, phrase("“%1” is neither true nor false.", entry->value),
               phrase("Write true or false."));
    }
    return entry != nullptr ? flagIn(entry->value).value_or(fallback) : fallback;
}

std::optional<double> Lookup::number(const Keys& keys, std::optional<double> fallback) {
    const Entry* entry = findKnown(keys);
    if (entry == nullptr) {
        return has(keys) ? std::nullopt : fallback;
    }
    const std::optional<double> value = parseNumber(replaced(entry->value, "_", ""));
    if (!value || !std::isfinite(*value) || entry->isList) {
        refuse(keys, phrase("“%1” is not a number.", entry->value), phrase("Write one number."));
        return std::nullopt;
    }
    return value;
}

std::optional<double> Lookup::count(const Keys& keys, std::optional<double> fallback, int least) {
    constexpr double most = 1e15;
    const std::optional<double> value = number(keys, fallback);
    if (value && has(keys) && (*value < least || *value > most || *value != std::floor(*value))) {
        refuse(keys, phrase("“%1” is out of range.", find(keys)->value),
               phrase("Write a whole number from %1 up.", least));
        return std::nullopt;
    }
    return value;
}

void Lookup::add(Severity severity, const Keys& keys, Text message, Text fix) {
    const Entry* entry = find(keys);
    Place place = entry != nullptr ? entry->place() : Place{{}, keys.spellings().front()};
    if (entry == nullptr && !m_config.entries.empty()) {
        place.file = m_config.entries.front().file;
    }
    if (std::ranges::none_of(m_problems, [&](const Problem& earlier) {
            return earlier.place.field == place.field && earlier.message == message;
        })) {
        m_problems.push_back({severity, place, std::move(message), std::move(fix)});
    }
}

void Lookup::warn(const Keys& keys, Text message, Text fix) {
    add(Severity::Warning, keys, std::move(message), std::move(fix));
}

void Lookup::refuse(const Keys& keys, Text message, Text fix) {
    add(Severity::Error, keys, std::move(message), std::move(fix));
}

void Lookup::warnIfOn(std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        if (const Entry* entry = find(key); entry != nullptr && flagIn(entry->value) != false) {
            warn(key, phrase("The prediction leaves this setting out."));
        }
    }
}

Entries Lookup::used() const {
    Entries entries;
    for (const Entry* entry : m_used) {
        entries.push_back(*entry);
    }
    return entries;
}

} // namespace loadline::launch
