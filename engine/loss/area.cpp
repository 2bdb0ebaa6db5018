#include "engine/loss/area.h"

#include "engine/loss/formats/forecast_request.h"
#include "engine/loss/formats/importers.h"
#include "engine/loss/sheets/sheets.h"
#include "engine/loss/standings.h"
#include "engine/project/registry.h"

namespace loadline {
namespace {

using namespace loss;

// A run's numbers are shared, so a set is cheap to copy and to compare. These answers name the
// runs, so their requests hold the names too.
struct ProblemsRequest {
    using Answer = std::vector<Finding>;
    static constexpr std::size_t spareAnswers = 2;

    LossSet set;
    int index = 0;

    bool operator==(const ProblemsRequest&) const = default;
    Answer run(const Monitor& /*monitor*/) const { return setProblems(set, index); }
};

struct SetSheetRequest {
    using Answer = Sheet;
    static constexpr std::size_t spareAnswers = 1;

    LossSet set;
    int index = 0;
    std::optional<Price> price;

    bool operator==(const SetSheetRequest&) const = default;
    Answer run(const Monitor& /*monitor*/) const { return setSheet(set, index, price); }
};

Summary summaryOf(Context& context, const ItemId& item) {
    ProblemsRequest request{context.project.list<LossSet>()[item.index], item.index};
    request.set.name.clear();
    return {*context.cache.answer(std::move(request))};
}

Sheet sheetOf(Context& context, const PageRequest& page) {
    if (page.item.isPart()) {
        return runSheet(context.project, page.item);
    }
    const LossSet& set = context.project.list<LossSet>()[page.item.index];
    SetSheetRequest request{set, page.item.index, priceOf(context.project, set)};
    request.set.name.clear();
    Sheet sheet = *context.cache.answer(std::move(request));
    sheet.title = set.name;
    return sheet;
}

Result<CommandAnswer> answerForecast(Context& /*context*/, const JsonView& json,
                                     const CommandOptions& options, Problems& warnings) {
    const Result<ForecastRequest> request = readForecastRequest(json, warnings);
    if (!request) {
        return failure(request.error());
    }
    const Result<Forecast> forecast =
        Forecast::fit(request->run, request->references, request->step);
    if (!forecast) {
        return failure(within(json.place(), forecast.error()));
    }
    return options.wantsSheet ? CommandAnswer{.sheet = forecastSheet(*forecast, request->step)}
                              : CommandAnswer{forecastJson(*forecast, request->step)};
}

} // namespace

void addLossArea(Registry& registry) {
    registry.add(lossImporters());
    registry.add(Analysis{.kind = kindOf<LossSet>(),
                          .sheet = sheetOf,
                          .summary = summaryOf,
                          .json = [](Context& context, const ItemId& item) {
                              return setJson(context.project,
                                             context.project.list<LossSet>()[item.index]);
                          }});
    registry.add(
        Analysis{.kind = kindOf<ScalingLaw>(),
                 .sheet =
                     [](Context& context, const PageRequest& page) {
                         return scalingSheet(context.project.list<ScalingLaw>()[page.item.index]);
                     },
                 .json =
                     [](Context& context, const ItemId& item) {
                         return scalingJson(context.project.list<ScalingLaw>()[item.index]);
                     }});
    const Text submenu = phrase("Loss Cur&ves");
    registry.addMenuGroup({{"addLossSet", phrase("Empty &Set of Runs"), kindOf<LossSet>(), submenu},
                           {"addLog", phrase("Training &Log…"), nullptr, submenu},
                           {"addLaw", phrase("S&caling Law"), kindOf<ScalingLaw>(), submenu}});
    registry.add(Command{.name = "forecast",
                         .help = "Forecast a run's loss by the annealing law",
                         .run = answerForecast,
                         .usesProject = false});
}

} // namespace loadline
