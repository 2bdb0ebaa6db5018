#include "engine/launch/formats/importers.h"

#include "engine/launch/config_jobs.h"
#include "engine/launch/formats/config_files.h"
#include "engine/launch/formats/recognition.h"
#include "engine/project/items.h"
#include "engine/project/resources.h"

#include <re2/re2.h>

#include <filesystem>

namespace loadline::launch {
namespace {

/// A log often begins with the command or the config of its run.
bool isLog(const std::string& text) {
    static const RE2 losses(R"((?s)(?:loss['"]?(?: *[:=] *| +)-?\d+\.\d.*){2})");
    static const RE2 server(R"(INFO \d\d-\d\d \d\d:|Benchmark Result|Successful requests)");
    return RE2::PartialMatch(text, losses) || RE2::PartialMatch(text, server);
}

Match recognise(const Source& source, bool isCompanion) {
    if (source.isFolder() || source.isLarge() || !source.text() || source.startsAsProject()) {
        return Match::No;
    }
    const TextFile& file = *source.text();
    static const RE2 named(R"((?i).*\.(ya?ml|toml|sh))");
    const bool isNamed = RE2::FullMatch(file.name, named);
    if (looksLikeCompanion(file) != isCompanion || (!isNamed && isLog(file.text))) {
        return Match::No;
    }
    if (isNamed && looksLikeConfig(file)) {
        return Match::Surely;
    }
    // A YAML file may be too broken to show its keys.
    return possiblyIf(looksLikeConfig(file) || (isNamed && formOf(file) == Form::Yaml));
}

LaunchConfig itemOf(const Interpretation& read, const std::string& path) {
    LaunchConfig item{
        .name = fileNameOf(path), .tool = read.used.tool, .entries = read.used.entries};
    for (Entry& entry : item.entries) {
        entry.file = fileNameOf(entry.file);
        entry.value = trimmed(entry.value);
    }
    return item;
}

/// A config whose model is not known is kept without a job, so that the model can follow.
Result<Project> projectOf(const Interpretation& read, const Source& source,
                          const ReadContext& context) {
    append(context.warnings, read.warnings);
    const std::optional<std::string> folder =
        source.isOnDisk()
            ? std::optional(std::filesystem::path(source.name()).parent_path().string())
            : std::nullopt;
    Problems guesses;
    const Result<Model> model = modelOf(read.request, folder, context.known.models, guesses);
    append(context.warnings, within({source.name()}, guesses));
    Project project;
    if (read.request.command == "serve") {
        return model
            .and_then([&](const Model& served) { return addServer(project, read.request, served); })
            .map([&](const ItemId&) {
                context.warnings.push_back(warningAt(
                    {source.name()},
                    phrase(
                        "The command states neither the GPU type nor the lengths of the requests."),
                    phrase("Set them in Properties.")));
                return project;
            })
            .map_error([&](const Problems& problems) { return within({source.name()}, problems); });
    }
    LaunchConfig& item = project.list<LaunchConfig>().emplace_back(itemOf(read, source.name()));
    if (!model) {
        if (item.tool) {
            const Problem& why = model.error().front();
            context.warnings.push_back(warningAt({source.name()}, why.message, why.fix));
        }
        return project;
    }
    item.model = holdModel(project, *model);
    return addJobFor(project, 0).map([&project](const ItemId&) { return project; });
}

Reading read(const Source& source, const ReadContext& context) {
    const OtherConfigs others = source.isOnDisk() ? OtherConfigs::Followed : OtherConfigs::Ignored;
    return readConfig({*source.text()}, others, context.warnings)
        .and_then(interpret)
        .and_then(
            [&](const Interpretation& meaning) { return projectOf(meaning, source, context); });
}

/// Whether `incoming` adds to `held`: it is DeepSpeed's or Accelerate's, or a script that starts
/// it.
bool extends(const LaunchConfig& incoming, const LaunchConfig& held) {
    const bool startsIt = incoming.name != held.name && incoming.tool == held.tool &&
                          std::ranges::any_of(incoming.entries, [&](const Entry& entry) {
                              return entry.file == held.name && isTrainersKey(entry.key);
                          });
    return startsIt || (!incoming.tool && held.tool <= Tool::Trl);
}

Result<Changed> merge(Project project, Project incoming, const MergeContext& context) {
    if (incoming.list<LaunchConfig>().empty()) {
        return mergeInto(std::move(project), std::move(incoming));
    }
    LaunchConfig item = incoming.list<LaunchConfig>().front();
    const auto changed = [&project](const ItemId& focus) { return Changed{project, focus}; };
    for (const ItemId& id : itemsOf(project, kindOf<LaunchConfig>())) {
        const LaunchConfig& held = project.list<LaunchConfig>()[id.index];
        const bool isInView =
            !context.inView.empty() && (held.job == context.inView || held.name == context.inView);
        if (isInView && extends(item, held)) {
            return extendConfig(project, id.index, item.config()).map(changed);
        }
    }
    item.job.clear();
    if (!incoming.models.empty()) {
        const Changed merged = mergeInto(project, {.models = incoming.models});
        project = merged.project;
        item.model = nameOf(project, merged.focus);
    } else if (item.tool && findNamed(project.models, context.inView) != nullptr) {
        item.model = context.inView;
        context.warnings.back() =
            noteAt({context.path}, phrase("Its model is taken to be %1.", item.model));
    }
    const ItemId added = addNamed(project, item);
    return item.model.empty() ? changed(added) : addJobFor(project, added.index).map(changed);
}

} // namespace

std::vector<Importer> launchImporters() {
    return {{.key = "trainer-config",
             .label = phrase("a trainer's config"),
             .recognise = [](const Source& source) { return recognise(source, false); },
             .read = read,
             .needsProject = true,
             .merge = merge},
            {.key = "launch-command",
             .label = phrase("a launch command, or a config of DeepSpeed or Accelerate"),
             .recognise = [](const Source& source) { return recognise(source, true); },
             .read = read,
             .stage = Stage::Results,
             .needsProject = true,
             .merge = merge}};
}

} // namespace loadline::launch
