#pragma once

#include "engine/io/json_output.h"
#include "engine/launch/config.h"

#include <set>

namespace loadline::launch {

/// Values by key, in the order in which they were first set.
class Settings {
public:
    /// A value that is not known, such as empty text, leaves the key as it is.
    void set(const std::string& key, const Value& value);
    void setNumber(const std::string& key, std::optional<double> value);
    void setText(const std::string& key, const std::string& value);
    void erase(std::string_view key);

    bool has(std::string_view key) const { return get(key).index() > 0; }
    Value get(std::string_view key) const;
    std::optional<double> number(std::string_view key) const;
    std::string text(std::string_view key) const;
    const std::vector<std::pair<std::string, Value>>& all() const { return m_values; }

    /// The order does not count.
    bool operator==(const Settings& other) const;

private:
    std::vector<std::pair<std::string, Value>> m_values;
};

/// A request of `train`, `rl` or `serve`, with only what files state or their tool defaults to.
struct Request : Settings {
    std::string command = "train";
    /// The training options that are on.
    std::set<std::string> options;
    /// The keys of a Hugging Face config, if flags describe the model and nothing names it.
    Settings shape;
    std::vector<std::string> notStated;
    /// What the time of the whole run needs, and only the data can tell.
    std::vector<std::string> dataNotStated;

    void setOption(const std::string& option, bool isOn = true);
    /// Adds those of `keys` that have no value to `notStated`.
    void expect(const std::vector<std::string>& keys);
    Json json() const;

    bool operator==(const Request&) const = default;
};

/// A config's meaning.
struct Interpretation {
    Request request;
    /// The entries that bear on the request. They read as the whole config does.
    Config used;
    std::set<std::vector<std::string>> spellings;
    Problems warnings;
};

Result<Interpretation> interpret(const Config& config);

} // namespace loadline::launch
