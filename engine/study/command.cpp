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
    const std::string variable = key == "overrides" || key == "arguments"
                                     ? variableOf("overrides") + (quote == 0 ? "[@]" : "[*]")
                                     : variableOf(key);
    const std::string bare = "${" + variable + "}";
    const std::string quoted = quote == '"' ? bare : '"' + bare + '"';
    return quote == '\'' ? '\'' + quoted + '\'' : quoted;
}

/// Returns the key in the braces that `text` starts with, or else an empty string.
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

bool Command::takesWords() const {
    return holds(usedKeys, "overrides") || holds(usedKeys, "arguments");
}

std::span<const std::string> Command::wordsFor(const Launch& launch) const {
    if (holds(usedKeys, "arguments")) {
        return launch.arguments;
    }
    return takesWords() ? std::span(launch.overrides) : std::span<const std::string>();
}

std::vector<std::string> Command::variablesFor(const Configuration& configuration) const {
    const Launch& launch = *configuration.launch;
    std::vector<std::string> variables;
    for (const auto& [key, value] : configuration.settings) {
        if (holds(usedKeys, key)) {
            variables.push_back(variableOf(key) + "=" +
                                (key == "model" ? launch.repository : value));
        }
    }
    for (const Entry& variable : takesWords() ? launch.environment : std::vector<Entry>()) {
        variables.push_back(variable.key + "=" + variable.value);
    }
    return variables;
}

std::string commandOf(const Plan& plan, const Configuration& configuration) {
    const std::string& own = plan.study().slurm.command;
    return own.empty() ? configuration.launch->usualCommand.value_or("") : own;
}

std::string commandOf(const Plan& plan) {
    std::vector<std::string> commands;
    for (const Configuration& configuration : plan.configurations) {
        if (const std::string command = commandOf(plan, configuration); !holds(commands, command)) {
            commands.push_back(command);
        }
    }
    return holds(commands, "") ? "" : joined(commands, "\n");
}

Command compiledCommand(const Plan& plan, const Configuration& configuration) {
    std::vector<std::string> keys{"overrides", "arguments", "gpus",  "seed",
                                  "run_id",    "pair_id",   "period"};
    for (const Entry& entry : configuration.settings) {
        keys.push_back(entry.key);
    }
    return compiledCommand(commandOf(plan, configuration), keys);
}

Command compiledCommand(const std::string& text, const std::vector<std::string>& keys) {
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
    if (command.takesWords()) {
        // A function has arguments of its own, and `source` may change the command's.
        command.code.insert(0, variableOf("overrides") + "=(\"$@\"); ");
    }
    return command;
}

Command compiledCommand(const Plan& plan) {
    return compiledCommand(plan, plan.configurations.front());
}

std::vector<std::string> pathsOf(const Plan& plan) {
    std::vector<std::string> paths;
    for (const Configuration& configuration : plan.configurations) {
        for (const std::string& path : configuration.launch->paths) {
            if (plan.study().slurm.command.empty() && !holds(paths, path)) {
                paths.push_back(path);
            }
        }
    }
    return paths;
}

} // namespace loadline::study
