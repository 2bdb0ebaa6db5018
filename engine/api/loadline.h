#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The engine for other programs, and its only installed header. Requests and answers are the JSON
/// of `loadline-cli`. Every function may be called from several threads at once.
namespace loadline::api {

struct Reply {
    /// The answer; empty if the input was refused.
    std::string json;
    /// Each names its place and its fix. There is at least one if the input was refused.
    std::vector<std::string> errors;
    std::vector<std::string> warnings;

    explicit operator bool() const { return errors.empty(); }
    /// The number at a path of keys and indices, such as "points/0/power_w", if there is one.
    std::optional<double> number(std::string_view path) const;
    /// The same for any single value, as text; empty if there is none.
    std::string text(std::string_view path) const;
};

/// Each answers one request, a JSON object, as the command of its name does.
Reply serve(std::string_view request);
Reply train(std::string_view request);
Reply search(std::string_view request);
Reply rl(std::string_view request);

/// Every answer in a project, or in any file that can be imported. Sites are simulated on the CPU.
Reply run(const std::string& path);

std::string version();

} // namespace loadline::api
