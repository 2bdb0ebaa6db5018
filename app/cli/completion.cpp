#include "app/cli/completion.h"

#include "app/cli/console.h"
#include "app/cli/shell_scripts.h"
#include "engine/catalog/catalog.h"
#include "engine/core/names.h"

#include <sstream>

namespace loadline::cli {
namespace {

const Syntax* named(const std::vector<Syntax>& all, const std::string& name) {
    const auto found =
        std::ranges::find_if(all, [&name](const Syntax& one) { return holds(one.names, name); });
    return found == all.end() ? nullptr : &*found;
}

bool isOption(const Syntax& syntax) {
    return syntax.names.front().starts_with('-');
}

std::vector<std::string> valuesOf(const Syntax& option) {
    if (option.value == "MODEL") {
        std::vector<std::string> names;
        for (const Model& model : builtInModels()) {
            names.push_back(model.shortName());
        }
        return names;
    }
    if (option.value == "GPU") {
        return namesOf(builtInGpus());
    }
    std::vector<std::string> choices;
    if (const std::size_t open = option.value.find('{'); open != std::string::npos) {
        std::istringstream list(option.value.substr(open + 1, option.value.find('}') - open - 1));
        for (std::string choice; std::getline(list, choice, ',');) {
            choices.push_back(choice);
        }
    }
    return choices;
}

/// Collects the words that begin as the typed one does, in any letter case.
class Offers {
public:
    explicit Offers(const std::string& typed) : m_typed(lowered(typed)) {}

    void addNames(const Syntax& syntax) {
        for (const std::string& name : syntax.names) {
            add(name, syntax.help);
        }
    }

    void addValues(const Syntax& option, const std::string& prefix = {}) {
        for (const std::string& value : valuesOf(option)) {
            add(prefix + value, {});
        }
    }

    const std::string& lines() const { return m_lines; }

private:
    void add(const std::string& word, const std::string& help) {
        if (lowered(word).starts_with(m_typed)) {
            m_lines += word + (help.empty() ? "" : "\t" + help) + "\n";
        }
    }

    std::string m_typed;
    std::string m_lines;
};

} // namespace

std::string completionsOf(const Syntax& program, const std::vector<std::string>& words) {
    const std::string typed = words.empty() ? "" : words.back();
    const Syntax* command = &program;
    const Syntax* awaitsValue = nullptr;
    for (std::size_t i = 0; i + 1 < words.size(); ++i) {
        if (std::exchange(awaitsValue, nullptr) != nullptr) {
            continue;
        }
        if (const Syntax* chosen = named(command->commands, words[i])) {
            command = chosen;
        } else if (const Syntax* option = named(command->options, words[i])) {
            awaitsValue = isOption(*option) && !option->value.empty() ? option : nullptr;
        }
    }
    Offers offers(typed);
    const std::string beforeSign = typed.substr(0, typed.find('='));
    if (awaitsValue != nullptr) {
        offers.addValues(*awaitsValue);
    } else if (const Syntax* option = named(command->options, beforeSign);
               option != nullptr && beforeSign != typed) {
        offers.addValues(*option, beforeSign + "=");
    } else {
        for (const Syntax& one : command->commands) {
            offers.addNames(one);
        }
        for (const Syntax& one : command->options) {
            if (!isOption(one)) {
                offers.addValues(one);
            } else if (typed.starts_with('-')) {
                offers.addNames(one);
            }
        }
    }
    return offers.lines();
}

int printCompletionScript(const Options& options) {
    printOut(shellScripts().at(options.input));
    return answered;
}

} // namespace loadline::cli
