#include "engine/api/loadline.h"

#include "engine/core/names.h"
#include "engine/core/resources.h"
#include "engine/ensemble/cpu_device.h"
#include "engine/workbench/areas.h"
#include "engine/workbench/import.h"
#include "engine/workbench/requests.h"

#include <algorithm>
#include <charconv>

namespace loadline::api {
namespace {

constexpr std::string_view runCommand = "run";

Reply replyOf(const Result<Json>& answer, Problems problems) {
    append(problems, answer ? Problems() : answer.error());
    Reply reply{answer ? answer->dump() : std::string()};
    for (const Problem& problem : problems) {
        (problem.severity == Severity::Error ? reply.errors : reply.warnings)
            .push_back(problem.describe().render());
    }
    return reply;
}

/// Gives the project that lends its items or, for `run`, the one to answer.
Result<Project> projectFor(std::string_view command, std::string_view request,
                           const Options& options, const Monitor& monitor, Problems& warnings) {
    const std::vector<Importer> importers = importersOf(builtInRegistry());
    const auto keep = [&warnings](Imported&& imported) {
        append(warnings, imported.warnings);
        return std::move(imported.project);
    };
    if (command != runCommand) {
        return options.project.empty()
                   ? Project()
                   : importFile(importers, options.project, {}, monitor).map(keep);
    }
    if (request.empty()) {
        return importFile(importers, options.project, {}, monitor).map(keep);
    }
    if (!options.project.empty()) {
        return failure(errorAt({"request"}, phrase("There is both a request and a project to run."),
                               phrase("Give one of them.")));
    }
    return decodeText("request", std::string(request))
        .and_then([&](const TextFile& file) { return importText(importers, file); })
        .map(keep);
}

Result<Json> answer(std::string_view name, std::string_view request, const Options& options,
                    const Monitor& monitor, Problems& problems) {
    const Command* command = builtInRegistry().findCommand(name);
    if (command == nullptr && name != runCommand) {
        return failure(errorAt({}, phrase("There is no command “%1”.", name),
                               phrase("Use one of: %1.", joined(commands(), ", "))));
    }
    if (options.top < 1 || options.threads < 0 || options.threads > 4096) {
        return failure(errorAt({"options"}, phrase("An option is out of range."),
                               phrase("Give top from 1 up, and threads from 0 to 4096.")));
    }
    const Result<Project> project = projectFor(name, request, options, monitor, problems);
    if (!project) {
        return failure(project.error());
    }
    Cache cache;
    ensemble::CpuDevice device(options.threads);
    Workbench workbench(*project, builtInRegistry(), cache, device);
    if (command == nullptr) {
        return workbench.json(monitor);
    }
    const Result<JsonView> json = decodeText("request", std::string(request)).and_then(parseJson);
    if (!json) {
        return failure(json.error());
    }
    const Json all = answerRequests(
        workbench, *command, *json, {.top = options.top, .threads = options.threads}, monitor,
        [&problems](const Result<CommandAnswer>& one, const Problems& warnings) {
            append(problems, warnings);
            append(problems, one ? Problems() : one.error());
        });
    return !json->isArray() && hasErrors(problems) ? Result<Json>(failure(Problems())) : all;
}

JsonView viewAt(const std::string& json, std::string_view path) {
    JsonView view = parseJson({"answer", json}).value_or(JsonView());
    while (!path.empty() && view.given()) {
        const std::string_view step = path.substr(0, path.find('/'));
        path.remove_prefix(std::min(path.size(), step.size() + 1));
        if (!view.isArray()) {
            view = view[step];
            continue;
        }
        const std::vector<JsonView> items = view.items();
        std::size_t index = items.size();
        std::from_chars(step.data(), step.data() + step.size(), index);
        view = index < items.size() ? items[index] : JsonView();
    }
    return view;
}

} // namespace

std::optional<double> Reply::number(std::string_view path) const {
    return viewAt(json, path).number();
}

std::string Reply::text(std::string_view path) const {
    return viewAt(json, path).text();
}

Reply call(std::string_view command, std::string_view request, const Options& options) {
    std::stop_source cancel;
    const Monitor monitor{cancel.get_token(), [&](int done, int total) {
                              if (options.progress && !cancel.stop_requested() &&
                                  !options.progress(done, total)) {
                                  cancel.request_stop();
                              }
                          }};
    Problems problems;
    const Result<Json> json = answer(command, request, options, monitor, problems);
    if (cancel.stop_requested()) {
        return {.errors = {phrase("The call was cancelled.").render()}, .wasCancelled = true};
    }
    return replyOf(json, problems);
}

std::vector<std::string> commands() {
    std::vector<std::string> names{std::string(runCommand)};
    for (const Command& command : builtInRegistry().commands()) {
        names.emplace_back(command.name);
    }
    std::ranges::sort(names);
    return names;
}

Reply serve(std::string_view request) {
    return call("serve", request);
}

Reply train(std::string_view request) {
    return call("train", request);
}

Reply search(std::string_view request) {
    return call("search", request, {.top = 30});
}

Reply rl(std::string_view request) {
    return call("rl", request);
}

Reply run(const std::string& path) {
    return call(runCommand, {}, {.project = path});
}

std::string version() {
    return std::string(programVersion());
}

} // namespace loadline::api
