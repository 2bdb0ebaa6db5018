#include "engine/launch/changes.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/core/shell.h"
#include "engine/launch/tools/writers.h"

#include <functional>

namespace loadline::launch {
namespace {

using Group = std::function<bool(const std::string& key)>;

/// Someone who starts the job with Accelerate goes on doing so.
void addAccelerate(const Config& own, const Request& request, Config& written) {
    const Entry* type = own.find("accelerate.distributed_type");
    const Entry* count = own.find("accelerate.num_processes");
    const double gpus = request.number("num_gpus").value_or(1);
    if (type != nullptr) {
        written.set({type->key, gpus > 1 ? "MULTI_GPU" : "NO", type->file, 0, type->syntax});
    }
    if (count != nullptr) {
        written.set(
            {count->key, std::to_string(floorToCount(gpus)), count->file, 0, count->syntax});
    }
}

/// Returns the entries of `written` that count, under the spellings that `own` has.
Config inOwnTerms(const Config& own, const Interpretation& written) {
    Config config = written.used;
    for (const std::vector<std::string>& spellings : written.spellings) {
        const auto spelling = std::ranges::find_if(
            spellings, [&own](const std::string& key) { return own.find(key) != nullptr; });
        for (Entry& entry : config.entries) {
            if (spelling != spellings.end() && holds(spellings, entry.key) &&
                config.find(*spelling) == nullptr) {
                entry.key = *spelling;
            }
        }
    }
    addAccelerate(own, written.request, config);
    return config;
}

Config withOwn(const Config& own, const Group& group, Config config) {
    std::erase_if(config.entries, [&](const Entry& entry) { return group(entry.key); });
    std::ranges::copy_if(own.entries, std::back_inserter(config.entries),
                         [&](const Entry& entry) { return group(entry.key); });
    return config;
}

/// Returns the sets of keys to try leaving as they were, the larger ones first.
std::vector<Group> groupsOf(const Config& own, const Config& written) {
    const auto isDeepSpeed = [](const std::string& key) { return key.starts_with("deepspeed"); };
    const auto isFsdp = [](const std::string& key) { return key.starts_with("fsdp"); };
    const auto isLoraKernel = [](const std::string& key) {
        return key.starts_with("lora_") && key.ends_with("_kernel");
    };
    const auto isSharding = [=](const std::string& key) {
        return isDeepSpeed(key) || isFsdp(key) ||
               (key.starts_with("accelerate.") && key != "accelerate.num_processes");
    };
    std::vector<Group> groups{[](const std::string&) { return true; }, isSharding, isDeepSpeed,
                              isLoraKernel};
    const bool addsFsdp = std::ranges::none_of(own.entries, isFsdp, &Entry::key);
    for (const Config* config : {&own, &written}) {
        for (const Entry& entry : config->entries) {
            // These work only together, so they are kept or replaced whole.
            if (!isDeepSpeed(entry.key) && !isLoraKernel(entry.key) &&
                !(addsFsdp && isFsdp(entry.key))) {
                groups.emplace_back([&entry](const std::string& key) { return key == entry.key; });
            }
        }
    }
    return groups;
}

std::set<std::string> warningsOf(const Interpretation& read) {
    std::set<std::string> messages;
    for (const Problem& warning : read.warnings) {
        messages.insert(warning.message.render());
    }
    return messages;
}

std::string lineOf(const Entry& entry, const Entry& style, bool hasDashes) {
    const std::size_t dot = entry.key.rfind('.') + 1;
    const bool isBare = parseNumber(entry.value) || lowered(entry.value) == "true" ||
                        lowered(entry.value) == "false";
    std::vector<std::string> items =
        entry.isList ? splitAt(entry.value, ',') : std::vector{entry.value};
    const bool isCommand = style.syntax == Syntax::Flag || style.syntax == Syntax::Assignment;
    for (std::string& item : items) {
        if (!isBare) {
            item = isCommand ? shellWord(item) : literalOf(item, style.syntax);
        }
    }
    const std::string name =
        isTrainersKey(entry.key) && isCommand ? entry.key : entry.key.substr(dot);
    const std::string value = entry.isList ? "[" + joined(items, ", ") + "]" : items.front();
    if (style.syntax == Syntax::Flag) {
        return "--" + (hasDashes ? replaced(name, "_", "-") : name) +
               (entry.value == "true" ? "" : " " + joined(items, " "));
    }
    if (style.syntax == Syntax::Assignment) {
        return name + "=" + value;
    }
    if (style.syntax == Syntax::Json) {
        return '"' + name + "\": " + value;
    }
    return name + (style.syntax == Syntax::Toml ? " = " : ": ") + value;
}

/// Returns an entry of the file in which a change is to be made.
Entry styleOf(const Change& change, const Config& own) {
    if (change.before) {
        return *change.before;
    }
    if (!isTrainersKey(change.after->key)) {
        return {.file = scriptName, .syntax = change.after->syntax};
    }
    const auto first = std::ranges::find_if(own.entries, isTrainersKey, &Entry::key);
    Entry style = first == own.entries.end() ? *change.after : *first;
    style.line = 0;
    return style;
}

} // namespace

Changes changesBetween(const Config& own, const Config& written, const Goal& goal) {
    const Config target = inOwnTerms(own, interpret(written).value());
    const std::set<std::string> ownWarnings =
        interpret(own).map(warningsOf).value_or(std::set<std::string>());
    // A line of the user's cannot stay if it clashes with a new one, which shows as a new warning.
    const auto departuresOf = [&](const Config& config) {
        return interpret(config).map([&](const Interpretation& read) {
            std::set<std::string> departures = goal.departuresOf(read.request);
            std::ranges::set_difference(warningsOf(read), ownWarnings,
                                        std::inserter(departures, departures.end()));
            return departures;
        });
    };
    Changes changes{.config = target};
    Result<std::set<std::string>> departures = departuresOf(target);
    // One line may become needless only once another is back, so there are several rounds.
    for (int round = 0; round < 3; ++round) {
        for (const Group& group : groupsOf(own, target)) {
            Config trial = withOwn(own, group, changes.config);
            if (std::ranges::is_permutation(trial.entries, changes.config.entries)) {
                continue;
            }
            if (auto now = departuresOf(trial);
                now && (!departures || std::ranges::includes(*departures, *now))) {
                changes.config = std::move(trial);
                departures = std::move(now);
            }
        }
    }
    for (const Entry& before : own.entries) {
        const Entry* after = changes.config.find(before.key);
        if (!before.key.starts_with("deepspeed.") &&
            (after == nullptr || after->value != before.value)) {
            changes.lines.push_back(
                {before, after != nullptr ? std::optional(*after) : std::nullopt});
        }
    }
    for (const Entry& after : changes.config.entries) {
        if (!after.key.starts_with("deepspeed.") && own.find(after.key) == nullptr) {
            changes.lines.push_back({{}, after});
        }
    }
    return changes;
}

std::string changesText(const Changes& changes, const Config& own) {
    const bool hasDashes = own.tool == Tool::Megatron;
    // Axolotl would hand torchrun's flags to Accelerate.
    const std::string toTorchrun = "+ --launcher torchrun --";
    std::vector<std::string> lines;
    std::string lastPlace;
    for (const Change& change : changes.lines) {
        const Entry style = styleOf(change, own);
        const std::string& key = (change.before ? change.before : change.after)->key;
        const bool isNested =
            contains(key, ".") && isTrainersKey(key) && style.syntax <= Syntax::Json;
        std::string place = "@@ " + style.file;
        if (style.line > 0) {
            place += ":" + std::to_string(style.line);
        } else if (isNested) {
            place += " [" + key.substr(0, key.rfind('.')) + "]";
        }
        if (std::exchange(lastPlace, place) != place) {
            lines.push_back(place);
        }
        if (change.before) {
            lines.push_back("- " + lineOf(*change.before, style, hasDashes));
        }
        if (own.tool == Tool::Axolotl && key.starts_with("launcher.") &&
            own.firstUnder("launcher.") == nullptr && !holds(lines, toTorchrun)) {
            lines.push_back(toTorchrun);
        }
        if (change.after) {
            lines.push_back("+ " + lineOf(*change.after, style, hasDashes));
        }
    }
    return joined(lines, "\n");
}

} // namespace loadline::launch
