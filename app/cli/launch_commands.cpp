#include "app/cli/console.h"
#include "engine/core/names.h"
#include "engine/io/pasted_text.h"
#include "engine/launch/config_jobs.h"
#include "engine/launch/config_sheet.h"
#include "engine/launch/formats/config_files.h"
#include "engine/launch/formats/launch_request.h"
#include "engine/launch/save.h"
#include "engine/sheet/plain_text.h"
#include "engine/workbench/requests.h"

#include <filesystem>

namespace loadline::cli {
namespace {

using namespace launch;

Result<Config> configIn(const std::vector<std::string>& paths, Problems& warnings) {
    std::vector<TextFile> files;
    for (const std::string& path : paths) {
        const Result<TextFile> file = readInput(path).and_then(unwrapPastedText);
        if (!file) {
            return failure(file.error());
        }
        files.push_back(*file);
    }
    return readConfig(files, OtherConfigs::Followed, warnings);
}

/// Prints what a person must know, and returns the answer for a script.
Result<Json> writeOne(const Options& options, const Project& known, const JsonView& request,
                      const std::string& folder) {
    const std::vector<Choice> tools = toolChoices();
    const auto tool =
        static_cast<Tool>(std::ranges::find(tools, options.tool, &Choice::key) - tools.begin());
    Problems warnings;
    const Result<Launch> launch = launchOfRequest(request, tool, known, warnings);
    printProblems(warnings);
    return launch.and_then([&](const Launch& files) { return saveLaunch(files, folder); })
        .map([&](const std::vector<std::string>& paths) {
            printProblems(within(request.place(), launch->warnings));
            if (!options.json) {
                printOut(sheetText(savedSheet(*launch, paths)));
            }
            return Json::object()
                .add("files", Json::arrayOf(paths))
                .add("command", launch->command)
                .add("release", launch->release);
        });
}

} // namespace

int readLaunchConfigs(const Options& options) {
    Problems warnings;
    const Result<Interpretation> read = configIn(options.inputs, warnings).and_then(interpret);
    if (!read) {
        return refuse(options, read.error());
    }
    const Request& request = read->request;
    append(warnings, read->warnings);
    Problems ignored;
    const std::string folder = std::filesystem::path(options.inputs.front()).parent_path();
    if (const Result<Model> model = modelOf(request, folder, {}, ignored);
        !model && request.has("model")) {
        warnings.push_back(
            warningAt({options.inputs.front()}, model.error().front().message,
                      phrase("Give the path of its config.json as the request's model.")));
    }
    printProblems(warnings);
    printOut(options.json
                 ? Json::object()
                       .add("command", request.command)
                       .add("tool", read->used.tool ? Json(keyOf(*read->used.tool)) : Json())
                       .add("request", request.json())
                       .add("not_stated", Json::arrayOf(request.notStated).onOneLine())
                       .add("data_not_stated", Json::arrayOf(request.dataNotStated).onOneLine())
                       .dump()
                 : sheetText(requestSheet(request)));
    return answered;
}

int writeLaunchFiles(const Options& options) {
    const Result<Project> known =
        options.project.empty() ? Project() : loadProject(options, options.project);
    const Result<JsonView> json = known.and_then(
        [&](const Project&) { return readInput(options.input).and_then(parseJson); });
    if (!json) {
        return refuse(options, json.error());
    }
    if (!json->isArray()) {
        const Result<Json> answer = writeOne(options, *known, *json, options.output);
        printOut(answer && options.json ? answer->dump() : "");
        return answer ? answered : refuse(options, answer.error());
    }
    int status = answered;
    int number = 0;
    Json answers = Json::array();
    for (const JsonView& request : json->items()) {
        const std::string folder = std::filesystem::path(options.output) / std::to_string(++number);
        const Result<Json> answer = writeOne(options, *known, request, folder);
        if (!answer) {
            printProblems(answer.error());
            status = badInput;
        }
        answers.push(answer ? *answer : errorJson(answer.error()));
    }
    printOut(options.json ? answers.dump() : "");
    return status;
}

} // namespace loadline::cli
