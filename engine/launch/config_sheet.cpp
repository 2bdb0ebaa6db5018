#include "engine/launch/config_sheet.h"

#include "engine/launch/config_jobs.h"
#include "engine/project/items.h"

namespace loadline::launch {
namespace {

Fix useModel(int config, const std::string& model) {
    return {phrase("Add the job with %1", Model{.name = model}.shortName()),
            {{{kindOf<LaunchConfig>(), config}, "model", model}}};
}

Finding stateOf(const Project& project, int index) {
    const LaunchConfig& config = project.list<LaunchConfig>()[index];
    const ItemId item{kindOf<LaunchConfig>(), index};
    const Result<Interpretation> read = interpret(config.config());
    if (!read) {
        return {Tone::Bad, read.error().front().describe(), {}, item, "tool"};
    }
    if (!config.job.empty()) {
        return {Tone::Good, phrase("These lines were read as the job “%1”.", config.job)};
    }
    if (!config.model.empty()) {
        return {
            Tone::Plain, phrase("No job comes from these lines."), {useModel(index, config.model)}};
    }
    Problems ignored;
    const Result<Model> model = modelOf(read->request, {}, {}, ignored);
    Finding finding{Tone::Warning,
                    model ? phrase("No job comes from these lines.")
                          : sentences({model.error().front().message, model.error().front().fix}),
                    {{.label = phrase("Import a File…"), .action = importAction}},
                    item,
                    "model"};
    if (!project.models.empty()) {
        finding.fixes.push_back(useModel(index, project.models.back().name));
    }
    return finding;
}

} // namespace

Sheet configSheet(const Project& project, int index) {
    const LaunchConfig& config = project.list<LaunchConfig>()[index];
    Sheet sheet{
        config.name, config.tool ? labelOf(*config.tool) : Text(), {}, {stateOf(project, index)}};
    if (const Result<Interpretation> read = interpret(config.config())) {
        for (const Problem& warning : read->warnings) {
            sheet.findings.push_back({Tone::Plain, warning.describe()});
        }
    }
    Table table{.columns = {phrase("Key"), phrase("Value"), phrase("File"), phrase("Line")}};
    for (const Entry& entry : config.entries) {
        table.rows.push_back(
            {.cells = {{entry.key}, {entry.value}, {entry.file}, countCell(entry.line)}});
    }
    sheet.sections = {{.key = "lines",
                       .title = phrase("Lines that were read"),
                       .notes = {phrase("The project keeps no other line of the files.")},
                       .tables = {table}}};
    return sheet;
}

Sheet requestSheet(const Request& request) {
    Sheet sheet{phrase("A request for loadline-cli %1", request.command)};
    std::vector<std::string> missing = request.notStated;
    missing.insert(missing.end(), request.dataNotStated.begin(), request.dataNotStated.end());
    sheet.findings = {
        {Tone::Warning, phrase("The files do not state: %1.", joined(missing, ", "))}};
    sheet.sections = {{.key = "request", .snippets = {{{}, trimmed(request.json().dump())}}}};
    return sheet;
}

Sheet savedSheet(const Launch& launch, const std::vector<std::string>& paths) {
    Sheet sheet{phrase("Written for %1 %2.", labelOf(launch.tool), launch.release)};
    sheet.findings = {{Tone::Good, phrase("Saved %1", joined(paths, ", "))},
                      {Tone::Plain, launch.instructions}};
    sheet.sections = {{.key = "launch",
                       .snippets = {{phrase("The command, to run on each node"), launch.command}}}};
    return sheet;
}

std::vector<Finding> assumptionFindings(const Project& project, const ItemId& job) {
    const std::vector<FieldState> fields = assumedFields(project, job);
    const LaunchConfig* config = configOf(project, job);
    if (fields.empty() || config->isChecked) {
        return {};
    }
    const ItemId item{kindOf<LaunchConfig>(),
                      static_cast<int>(config - project.list<LaunchConfig>().data())};
    std::vector<Text> parts;
    for (const FieldState& field : fields) {
        const std::string value = editText(field.spec, field.value);
        parts.push_back(value.empty() ? field.spec.label
                                      : phrase("%1 (%2 is assumed)", field.spec.label, value));
    }
    return {{Tone::Warning,
             phrase("%1 does not state: %2. Set them in Properties.", config->name,
                    Text::join(parts, ", ")),
             {{phrase("Accept these"), {{item, "assumptions_checked", true}}}},
             job,
             fields.front().spec.key}};
}

std::vector<Finding> waitingFindings(const Project& project, const std::string& model) {
    std::vector<Finding> findings;
    for (const ItemId& item : itemsOf(project, kindOf<LaunchConfig>())) {
        const LaunchConfig& config = project.list<LaunchConfig>()[item.index];
        if (config.job.empty() && config.model.empty()) {
            findings.push_back({Tone::Plain,
                                phrase("%1 waits for its model.", config.name),
                                {useModel(item.index, model)}});
        }
    }
    return findings;
}

} // namespace loadline::launch
