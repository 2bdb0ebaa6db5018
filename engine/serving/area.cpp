#include "engine/serving/area.h"

#include "engine/project/registry.h"
#include "engine/serving/formats/importers.h"
#include "engine/serving/formats/serve_request.h"
#include "engine/serving/measurements_sheet.h"
#include "engine/serving/model_sheet.h"

namespace loadline {
namespace {

Sheet modelPage(Context& context, const PageRequest& page) {
    const Model& model = context.project.models[page.item.index];
    Sheet sheet = modelSheet(model, page.view);
    for (const Starter& starter : context.registry.starters()) {
        if (starter.kindForModel != nullptr) {
            sheet.findings.front().fixes.push_back(
                {starter.forModel, {}, {{starter.kindForModel, model.name}}});
        }
    }
    return sheet;
}

Summary measurementsSummary(Context& context, const ItemId& item) {
    const std::optional<Finding> problem = measurementsProblem(context.project, item.index);
    return problem ? Summary{{*problem}} : Summary();
}

Result<CommandAnswer> answerServe(Context& context, const JsonView& request,
                                  const CommandOptions& options, Problems& warnings) {
    const Project& project = context.project;
    const auto& measured = context.once(0, [&] { return curvesOf(project); });
    return readServeRequest(request, project.models, project.gpus, measured, warnings)
        .map(serve)
        .map([&](const ServeAnswer& answer) -> CommandAnswer {
            if (options.wantsSheet) {
                return {.sheet = serveSheet(answer)};
            }
            // The first finding is the verdict, which the JSON holds.
            for (const Finding& finding : std::span(answer.findings).subspan(1)) {
                warnings.push_back(warningAt(request.place(), finding.text));
            }
            return {serveJson(answer)};
        });
}

} // namespace

void addServingArea(Registry& registry) {
    registry.add(servingImporters());
    registry.add(Analysis{.kind = kindOf<Model>(),
                          .sheet = modelPage,
                          .json = [](Context& context, const ItemId& item) {
                              return modelJson(context.project.models[item.index]);
                          }});
    registry.add(Analysis{.kind = kindOf<Measurements>(),
                          .sheet =
                              [](Context& context, const PageRequest& page) {
                                  return measurementsSheet(context.project, page.item.index);
                              },
                          .summary = measurementsSummary,
                          .json =
                              [](Context& context, const ItemId& item) {
                                  return measurementsAnswerJson(context.project, item.index);
                              }});
    registry.add(
        Command{.name = "serve",
                .help = "Predict memory, latency, throughput and power of one vLLM replica",
                .example = R"({"model": "Qwen3-32B", "gpu": "H100", "num_gpus": 2})",
                .run = answerServe});
}

} // namespace loadline
