#pragma once

#include "engine/launch/launch.h"

#include <map>

namespace loadline::launch {

/// The values that a config must come to, so that it runs a job.
class Goal {
public:
    explicit Goal(const SettledJob& job);
    explicit Goal(const rl::Setup& setup);

    void ignore(const std::string& key) { m_wanted.erase(key); }

    /// Returns the keys in which the request is not the job, or does not say.
    std::set<std::string> departuresOf(const Request& request) const;
    /// Returns text such as "optimizer = adam_bf16 (not adam_mixed)".
    Text describe(const std::string& key, const Request& request) const;

private:
    struct Wanted {
        Value value;
        /// The value that a request means by leaving the key out.
        Value usual;
    };

    template <class Record>
    void add(const Schema<Record>& schema, const Record& record, const Record& usual);
    void ignoreIf(bool condition, std::string_view keys);
    Value valueIn(const Request& request, const std::string& key) const;

    std::map<std::string, Wanted> m_wanted;
    /// Flags may describe the model without naming it.
    Model m_model;
};

} // namespace loadline::launch
