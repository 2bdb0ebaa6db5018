#pragma once

#include <functional>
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
    /// `Options::progress` asked to stop. There is then no answer, and one error that says so.
    bool wasCancelled = false;

    explicit operator bool() const { return errors.empty(); }
    /// The number at a path of keys and indices, such as "points/0/power_w", if there is one.
    std::optional<double> number(std::string_view path) const;
    /// The same for any single value, as text; empty if there is none.
    std::string text(std::string_view path) const;
};

struct Options {
    /// The path of a project that lends its models, GPUs and measurements, as `--project` does.
    std::string project;
    /// A long call reports how far its current step is, and stops soon after this returns false.
    /// It is called on the caller's own thread.
    std::function<bool(int done, int total)> progress;
    /// A search lists this many layouts.
    int top = 20;
    /// The CPU threads for a search or a simulation; 0 means all.
    int threads = 0;
};

/// Answers as `loadline-cli COMMAND --json` does. The request is a JSON object or an array of them;
/// in an array, one that is refused adds to `errors` and the others are still answered. The command
/// "run" takes the text of a project or of any file that can be imported, or else no text and
/// `options.project`.
Reply call(std::string_view command, std::string_view request, const Options& options = {});

/// Returns the names that `call` takes.
std::vector<std::string> commands();

/// Each answers one request, a JSON object, as the command of its name does.
Reply serve(std::string_view request);
Reply train(std::string_view request);
Reply search(std::string_view request);
Reply rl(std::string_view request);

/// Every answer in a project, or in any file that can be imported. Sites are simulated on the CPU.
Reply run(const std::string& path);

std::string version();

} // namespace loadline::api
