#include "engine/launch/config_jobs.h"
#include "engine/project/described_kind.h"
#include "engine/project/items.h"
#include "engine/project/references.h"
#include "engine/rl/items.h"
#include "engine/training/items.h"

namespace loadline {
namespace {

using launch::Entry;

const Schema<LaunchConfig>& configSchema() {
    static const Schema<LaunchConfig> schema = [] {
        Schema<LaunchConfig> s = namedSchema<LaunchConfig>(phrase("Its name in the project tree."));
        s.add("job", &LaunchConfig::job, phrase("Job"))
            .naming<TrainingJob, RlJob>(Link::Optional)
            .orElse(phrase("None"))
            .explained(phrase("The job whose page shows the lines to change in these files."));
        s.add("model", &LaunchConfig::model, phrase("Model"))
            .naming<Model>(Link::Optional)
            .orElse(phrase("None"))
            .explained(phrase(
                "The model that the files name. Choosing one adds the job, if there is none."));
        s.add("tool", &LaunchConfig::tool, phrase("Written for"))
            .oneOf(launch::toolChoices())
            .orElse(phrase("Any trainer"))
            .explained(phrase("The program whose keys and defaults the files are read by."));
        s.add("assumptions_checked", &LaunchConfig::isChecked, phrase("Assumptions checked"))
            .explained(phrase("The job's page no longer lists what the files leave unstated."));
        return s;
    }();
    return schema;
}

const Schema<Entry>& entrySchema() {
    static const Schema<Entry> schema = [] {
        Schema<Entry> s;
        s.add("key", &Entry::key, {}).needed();
        s.add("value", &Entry::value, {}).orElse({});
        s.add("file", &Entry::file, {}).orElse({});
        s.add("line", &Entry::line, {});
        s.add("syntax", &Entry::syntax, {})
            .oneOf({{"yaml"}, {"toml"}, {"json"}, {"flag"}, {"assignment"}});
        s.add("is_list", &Entry::isList, {});
        return s;
    }();
    return schema;
}

const Schema<AssumedField>& assumedSchema() {
    static const Schema<AssumedField> schema = [] {
        Schema<AssumedField> s;
        s.add("key", &AssumedField::key, {}).needed();
        s.add("value", &AssumedField::value, {}).orElse({});
        return s;
    }();
    return schema;
}

Result<void> editConfig(Project& project, const Edit& edit) {
    assign(project, edit);
    const LaunchConfig& config = project.list<LaunchConfig>()[edit.item.index];
    if (edit.key != "model" || findNamed(project.models, config.model) == nullptr ||
        !config.job.empty()) {
        return {};
    }
    return launch::addJobFor(project, edit.item.index).map([](const ItemId&) {});
}

} // namespace

template <>
const Kind* kindOf<LaunchConfig>() {
    static const DescribedKind<LaunchConfig> described(
        {.key = "launch_configs",
         .singular = phrase("Launch config"),
         .plural = phrase("Launch configs"),
         .icon = "journal-text",
         .order = 1450},
        configSchema(), {.edit = editConfig},
        {attachRows("entries", &LaunchConfig::entries, entrySchema()),
         attachRows("assumed", &LaunchConfig::assumed, assumedSchema())});
    return described.kind();
}

} // namespace loadline
