#include "engine/api/loadline.h"

#include "engine/core/resources.h"
#include "engine/rl/evidence.h"
#include "engine/rl/formats/rl_request.h"
#include "engine/rl/sheets/parts.h"
#include "engine/serving/formats/serve_request.h"
#include "engine/training/formats/train_request.h"
#include "engine/training/rules.h"
#include "engine/training/sheets/answer_json.h"
#include "engine/workbench/analysis.h"
#include "engine/workbench/import.h"
#include "engine/workbench/importers.h"

#include <algorithm>
#include <charconv>

namespace loadline::api {
namespace {

Reply replyOf(const Result<Json>& answer, Problems problems) {
    append(problems, answer ? Problems() : answer.error());
    Reply reply{answer ? answer->dump() : std::string()};
    for (const Problem& problem : problems) {
        (problem.severity == Severity::Error ? reply.errors : reply.warnings)
            .push_back(problem.describe().render());
    }
    return reply;
}

Reply ask(std::string_view request,
          const std::function<Result<Json>(const JsonView&, Problems&)>& answer) {
    Problems warnings;
    const Result<Json> json =
        decodeText("request", std::string(request))
            .and_then(parseJson)
            .and_then([&](const JsonView& read) { return answer(read, warnings); });
    return replyOf(json, warnings);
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

Reply serve(std::string_view request) {
    return ask(request, [](const JsonView& json, Problems& warnings) {
        return readServeRequest(json, {}, {}, curvesOf(Project()), warnings)
            .map([](const ServeRequest& read) { return serveJson(loadline::serve(read)); });
    });
}

Reply train(std::string_view request) {
    return ask(request, [](const JsonView& json, Problems& warnings) {
        return readTrainRequest(json, {}, {}, warnings).and_then([&](const TrainRequest& read) {
            return layoutOf(read).map([&](const training::Layout& layout) {
                append(warnings, layoutWarnings(read.setup, layout));
                return trainJson(read.setup, layout, read.tokens,
                                 [](const training::Setup& setup) { return tunedFor(setup); });
            });
        });
    });
}

Reply search(std::string_view request) {
    return ask(request, [](const JsonView& json, Problems& warnings) {
        return readTrainRequest(json, {}, {}, warnings).and_then([](const TrainRequest& read) {
            const training::Tuned tuned = tunedFor(read.setup);
            return searchFor(read, tuned, {}).map([&](const training::Search& found) {
                return searchJson(read.setup, found, read.tokens);
            });
        });
    });
}

Reply rl(std::string_view request) {
    return ask(request, [](const JsonView& json, Problems& warnings) {
        const Project none;
        const auto predictors = loadline::rl::predictorsFor(none);
        return readRlRequest(json, none, predictors->runs(), warnings)
            .map([&](const loadline::rl::Setup& read) {
                return planJson(planOf(read, *predictors));
            });
    });
}

Reply run(const std::string& path) {
    const Result<Imported> imported = importFile(builtInImporters(), path);
    return replyOf(imported.map([](const Imported& read) { return Analysis(read.project).json(); }),
                   imported ? imported->warnings : Problems());
}

std::string version() {
    return std::string(programVersion());
}

} // namespace loadline::api
