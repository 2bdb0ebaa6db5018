#include "engine/study/command.h"

#include "engine/core/names.h"

namespace loadline::study {
namespace {

/// Follows the quotes and brackets of shell code, letter by letter.
class Quoting {
public:
    /// The quote that is open, or 0.
    char quote() const { return m_open.empty() || m_open.back() == '(' ? '\0' : m_open.back(); }

    void read(char letter, char before) {
        const bool isBare = quote() == 0;
        if (!m_open.empty() && letter == (isBare ? ')' : quote())) {
            m_open.pop_back();
        } else if (isBare ? contains("\"'(", {&letter, 1})
                          : quote() == '"' && before == '$' && letter == '(') {
            m_open += letter;
        }
    }

private:
    std::string m_open;
};

std::string expansionOf(const std::string& key, char quote) {
    std::string variable = variableOf(key);
    if (key == "overrides") {
        variable += quote == 0 ? "[@]" : "[*]";
    }
    const std::string bare = "${" + variable + "}";
    const std::string quoted = quote == '"' ? bare : '"' + bare + '"';
    return quote == '\'' ? '\'' + quoted + '\'' : quoted;
}

/// The key in the braces that `text` starts with; empty if it starts otherwise.
std::string placeholderAt(std::string_view text) {
    if (!text.starts_with('{')) {
        return {};
    }
    const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_", 1);
    return end < text.size() && text[end] == '}' ? std::string(text.substr(1, end - 1)) : "";
}

} // namespace

std::string variableOf(const std::string& key) {
    return "LOADLINE_" + uppered(key);
}

std::string commandOf(const Plan& plan) {
    if (!plan.study().slurm.command.empty()) {
        return plan.study().slurm.command;
    }
    const std::string& usual = plan.configurations.front().usualCommand;
    return std::ranges::count(plan.configurations, usual, &Configuration::usualCommand) ==
                   countOf(plan.configurations)
               ? usual
               : "";
}

Command compiledCommand(const Plan& plan) {
    std::vector<std::string> keys{"overrides", "gpus", "seed", "run_id", "pair_id", "period"};
    for (const Entry& entry : plan.configurations.front().settings) {
        keys.push_back(entry.key);
    }
    const std::string text = commandOf(plan);
    Command command;
    Quoting quoting;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char before = at > 0 ? text[at - 1] : ' ';
        const std::string key =
            before == '$' ? "" : placeholderAt(std::string_view(text).substr(at));
        if (holds(keys, key)) {
            command.code += expansionOf(key, quoting.quote());
            command.usedKeys.push_back(key);
            at += key.size() + 1;
            continue;
        }
        if (!key.empty()) {
            command.unknownKeys.push_back(key);
        }
        command.code += text[at];
        if (text[at] == '\\' && quoting.quote() != '\'') {
            command.code += text.substr(++at, 1);
        } else {
            quoting.read(text[at], before);
        }
    }
    if (holds(command.usedKeys, "overrides")) {
        // A function has arguments of its own, and `source` may change the command's.
        command.code.insert(0, variableOf("overrides") + "=(\"$@\"); ");
    }
    return command;
}

std::optional<Problem> commandProblem(const Plan& plan) {
    const Text cure = phrase("Enter your own under Slurm, with placeholders such as {gpus}, "
                             "{seed} and {seq_len}.");
    if (commandOf(plan).empty()) {
        return fieldError("command", phrase("Loadline knows no command that starts this job."),
                          cure);
    }
    const auto lacksFlags = [](const Configuration& one) { return one.arguments.empty(); };
    if (std::ranges::any_of(plan.configurations, lacksFlags) &&
        holds(compiledCommand(plan).usedKeys, "overrides")) {
        return fieldError("command",
                          phrase("{overrides} stands for Megatron's flags, which this job's "
                                 "framework does not take."),
                          phrase("Pass each setting by its key, such as {seq_len}."));
    }
    return std::nullopt;
}

} // namespace loadline::study
