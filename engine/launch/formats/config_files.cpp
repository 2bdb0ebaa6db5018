#include "engine/launch/formats/config_files.h"

#include "engine/core/names.h"
#include "engine/launch/formats/commands.h"
#include "engine/launch/formats/entries.h"
#include "engine/launch/formats/recognition.h"

#include <array>
#include <filesystem>

namespace loadline::launch {
namespace {

namespace fs = std::filesystem;

Problem notAConfig(const std::string& file) {
    return errorAt(
        {file}, phrase("Loadline does not recognise this launch config."),
        phrase("It reads LLaMA-Factory, Axolotl, TRL, Accelerate, DeepSpeed and torchtitan "
               "files, and the commands of those, verl, Megatron and vllm serve."));
}

Result<Config> entriesOf(const TextFile& file) {
    const Form form = formOf(file).value_or(Form::Yaml);
    const auto read = form == Form::Toml ? tomlEntries : yamlEntries;
    return (form == Form::Json ? jsonEntries : read)(file).map([](const Entries& entries) {
        Config config;
        for (Entry entry : entries) {
            std::ranges::replace(entry.key, '-', '_');
            config.set(std::move(entry));
        }
        return config;
    });
}

class Loader {
public:
    Loader(std::vector<TextFile> given, OtherConfigs others, Problems& warnings)
        : m_given(std::move(given)), m_others(others), m_warnings(warnings) {}

    Result<Config> load() {
        std::vector<TextFile> files = m_given;
        std::ranges::stable_partition(
            files, [](const TextFile& file) { return formOf(file) != Form::Script; });
        for (const TextFile& file : files) {
            const Result<void> added =
                formOf(file) == Form::Script ? addScript(file) : addFile(file, {});
            if (!added) {
                return failure(added.error());
            }
        }
        using Reference = std::pair<const char*, const char*>;
        for (const auto& [key, prefix] :
             {Reference{"accelerate.config_file", "accelerate."},
              {"accelerate_config", "accelerate."},
              {"deepspeed", "deepspeed."},
              {"deepspeed_config", "deepspeed."},
              {"dist_config.config_file", "deepspeed."},
              {"accelerate.deepspeed_config.deepspeed_config_file", "deepspeed."},
              {"fsdp_config", "fsdp_config."}}) {
            if (const Result<void> added = follow(key, prefix); !added) {
                return failure(added.error());
            }
        }
        resolveInterpolations();
        return m_config;
    }

private:
    /// A path is relative to wherever the trainer is started, which is often a few folders up.
    std::optional<TextFile> fileNamedBy(const Entry& entry) const {
        const std::string name = fileNameOf(entry.value);
        for (const TextFile& file : m_given) {
            if (fileNameOf(file.name) == name && formOf(file) != Form::Script) {
                return file;
            }
        }
        const std::string type = fs::path(name).extension();
        if (m_others == OtherConfigs::Ignored ||
            !holds(std::array{".json", ".yaml", ".yml", ".toml"}, type)) {
            return std::nullopt;
        }
        std::error_code absent;
        const fs::path folder = fs::absolute(entry.file, absent).parent_path();
        for (const fs::path& path :
             {folder / entry.value, folder / ".." / entry.value, folder / "../.." / entry.value,
              folder / "../../.." / entry.value, fs::path(entry.value), folder / name}) {
            if (fs::is_regular_file(path, absent) &&
                fs::file_size(path, absent) <= largestConfigBytes) {
                return readTextFile(path.lexically_normal())
                    .map([](TextFile file) { return std::optional(std::move(file)); })
                    .value_or(std::nullopt);
            }
        }
        return std::nullopt;
    }

    /// What is there already was given by hand or as a flag, and so goes first.
    Result<void> follow(const std::string& key, const std::string& prefix) {
        const Entry* reference = m_config.find(key);
        if (reference == nullptr || holds(m_prefixes, prefix)) {
            return {};
        }
        const std::optional<TextFile> file =
            reference->value.starts_with('{')
                ? TextFile{reference->file,
                           std::string(std::max(0, reference->line - 1), '\n') + reference->value}
                : fileNamedBy(*reference);
        if (!file) {
            return {};
        }
        m_prefixes.push_back(prefix);
        return entriesOf(*file).map([&](const Config& named) {
            for (Entry entry : named.entries) {
                entry.key.insert(0, prefix);
                if (m_config.find(entry.key) == nullptr) {
                    m_config.set(entry);
                }
            }
        });
    }

    static Problem secondJob(const std::string& file) {
        return errorAt({file}, phrase("This describes a second job."),
                       phrase("Give the files of one job at a time."));
    }

    Result<void> addFile(const TextFile& file, std::optional<Tool> expected) {
        if (!formOf(file)) {
            return failure(notAConfig(file.name));
        }
        return entriesOf(file).and_then([&](const Config& read) -> Result<void> {
            const std::optional<Tool> tool = expected ? expected : toolOf(read);
            const std::string prefix = tool ? "" : prefixOf(read);
            if (!tool && prefix.empty()) {
                return failure(notAConfig(file.name));
            }
            if (holds(m_prefixes, prefix)) {
                return failure(secondJob(file.name));
            }
            m_prefixes.push_back(prefix);
            m_config.tool = tool ? tool : m_config.tool;
            for (Entry entry : read.entries) {
                entry.key.insert(0, prefix);
                m_config.set(entry);
            }
            return {};
        });
    }

    Result<void> addScript(const TextFile& file) {
        const Result<Script> script = readScript(file, launcherVariables());
        if (!script) {
            return failure(script.error());
        }
        std::vector<Invocation> jobs;
        for (const Words& command : script->commands) {
            if (countOf(command) > mostValues) {
                return failure(tooManyValues(file.name));
            }
            if (std::optional<Invocation> job = invocationOf(command, file.name)) {
                jobs.push_back(std::move(*job));
            }
        }
        // A script may start a server for its training job, or prepare data under a launcher.
        const auto rankOf = [](const Invocation& job) {
            return std::pair(!job.config.tool && job.configFiles.empty(),
                             job.config.tool == Tool::Vllm);
        };
        std::ranges::stable_sort(jobs, {}, rankOf);
        if (jobs.empty()) {
            return failure(notAConfig(file.name));
        }
        if (jobs.size() > 1 && rankOf(jobs[0]) == rankOf(jobs[1])) {
            m_warnings.push_back(
                warningAt({file.name},
                          phrase("The script starts several jobs, and only the first is read.")));
        }
        for (const int line : script->skippedLines) {
            m_warnings.push_back(warningAt({file.name, {}, line},
                                           phrase("Whether this line applies is known only when "
                                                  "the script runs, so it is left out.")));
        }
        m_given.insert(m_given.end(), script->files.begin(), script->files.end());
        return addInvocation(jobs.front(), file.name);
    }

    Result<void> addInvocation(const Invocation& job, const std::string& file) {
        if (!job.configFiles.empty() && !holds(m_prefixes, "")) {
            const Entry& reference = job.configFiles.back();
            const std::optional<TextFile> named = fileNamedBy(reference);
            if (!named) {
                return failure(errorAt(reference.place(),
                                       phrase("The config “%1” was not found.", reference.value),
                                       phrase("Give it together with this one.")));
            }
            if (Result<void> added = addFile(*named, job.config.tool); !added) {
                return added;
            }
        }
        const bool isOther = m_config.tool && job.config.tool && job.config.tool != m_config.tool &&
                             job.config.tool != Tool::Trl;
        if (isOther || std::exchange(m_hasCommand, true)) {
            return failure(secondJob(file));
        }
        m_config.tool = m_config.tool ? m_config.tool : job.config.tool;
        for (const Entry& entry : job.config.entries) {
            m_config.set(entry);
        }
        append(m_warnings, job.warnings);
        return {};
    }

    /// OmegaConf lets a value be another key's, as in `${data.max_prompt_length}`. Longer values
    /// than a project holds are no settings that Loadline reads.
    void resolveInterpolations() {
        constexpr std::size_t longest = 900;
        for (Entry& entry : m_config.entries) {
            const bool isReference = entry.value.starts_with("${") && entry.value.ends_with('}');
            if (const Entry* source =
                    isReference ? m_config.find(entry.value.substr(2, entry.value.size() - 3))
                                : nullptr) {
                entry.value = source->value;
            }
            if (entry.value.size() > longest) {
                entry.value = unknownText;
            }
        }
        std::erase_if(m_config.entries,
                      [](const Entry& entry) { return entry.key.size() > longest; });
    }

    std::vector<TextFile> m_given;
    OtherConfigs m_others;
    Problems& m_warnings;
    Config m_config;
    /// The parts that a file has been read for. The trainer's has no prefix.
    std::vector<std::string> m_prefixes;
    bool m_hasCommand = false;
};

} // namespace

Result<Config> readConfig(const std::vector<TextFile>& files, OtherConfigs others,
                          Problems& warnings) {
    std::vector<TextFile> plain = files;
    for (TextFile& file : plain) {
        if (file.text.size() > largestConfigBytes) {
            return failure(errorAt(
                {file.name}, phrase("The file is over the limit of 1 MiB for a launch config."),
                phrase("Give the config itself.")));
        }
        // A copy from a page may have no-break spaces.
        file.text = replaced(file.text, "\u00a0", " ");
    }
    return Loader(std::move(plain), others, warnings).load();
}

} // namespace loadline::launch
