#include "engine/traffic/area.h"

#include "engine/ensemble/device.h"
#include "engine/project/items.h"
#include "engine/project/offer_report.h"
#include "engine/project/registry.h"
#include "engine/traffic/commands.h"
#include "engine/traffic/recorded_trace.h"
#include "engine/traffic/service.h"
#include "engine/traffic/sheets/answer_json.h"
#include "engine/traffic/sheets/sheets.h"
#include "engine/traffic/trace_area.h"

namespace loadline {
namespace {

using namespace traffic;

const Service& serviceAt(const Context& context, const ItemId& item) {
    return context.project.list<Service>()[item.index];
}

/// Returns the settings that keep the service from being planned, each at its field.
std::vector<Finding> obstaclesOf(const Context& context, const ItemId& item) {
    std::vector<Finding> findings;
    for (const Problem& problem :
         checkCapacityRequest(requestOf(context.project, serviceAt(context, item)))) {
        const std::string field = problem.place.field == "slo" ? "slo_ttft_s" : problem.place.field;
        findings.push_back({Tone::Bad,
                            phrase("%1: %2", serviceSchema().spec(field).label,
                                   sentences({problem.message, problem.fix})),
                            {},
                            item.owner(),
                            field,
                            problem.message});
    }
    return findings;
}

ItemId firstOffer(const ItemId& item) {
    return {offerKind<Service>(), item.index, 0};
}

Summary summaryOf(Context& context, const ItemId& item) {
    std::vector<Finding> problems = obstaclesOf(context, item);
    std::ranges::copy(
        offerProblems(context.project, firstOffer(item), serviceAt(context, item).gpus),
        std::back_inserter(problems));
    return {problems};
}

std::pair<CapacityRequest, CapacityPlan> planOf(Context& context, const ItemId& item) {
    CapacityRequest request = requestOf(context.project, serviceAt(context, item));
    request.measured = context.once(0, [&] { return curvesOf(context.project); });
    CapacityPlan plan =
        planCapacity(request, context.cache, context.monitor, context.device.hostThreads());
    return {std::move(request), std::move(plan)};
}

Sheet sheetOf(Context& context, const PageRequest& page) {
    const ItemId item = page.item.owner();
    const Service& service = serviceAt(context, item);
    const std::vector<Finding> problems = summaryOf(context, item).problems;
    if (!obstaclesOf(context, item).empty()) {
        return {.title = service.name, .findings = problems};
    }
    PlanPage shown{service.name, item, service.chosen, page.view};
    shown.moreTabs = {{offersKey, offersTitle(), [&] {
                           return offersSection(context.project, firstOffer(item), service.gpus,
                                                service.currency);
                       }}};
    const auto [request, plan] = planOf(context, item);
    Sheet sheet = planSheet(context, request, plan, shown);
    sheet.findings.insert(sheet.findings.end(), problems.begin(), problems.end());
    return sheet;
}

Json jsonOf(Context& context, const ItemId& item) {
    const Service& service = serviceAt(context, item);
    Json json = Json::object().add("name", service.name).add("model", service.model);
    if (const std::vector<Finding> obstacles = obstaclesOf(context, item); !obstacles.empty()) {
        return json.add("error", obstacles.front().text.render());
    }
    const auto [request, plan] = planOf(context, item);
    addPlanJson(json, request, plan, chosenOption(plan, service.chosen),
                {{"model", Json(service.model).dump()}}, context.cache, context.monitor);
    return json;
}

void addSimulation(Context& context, const ItemId& item, Sheet& sheet) {
    const Project& project = context.project;
    const Result<MeasuredCurve> measured =
        usableCurve(project.list<Measurements>()[item.index], project.models, project.gpus);
    if (measured && !measured->loads.empty()) {
        if (Section section = benchmarkSection(*measured, context.cache, context.monitor);
            !section.tables.empty()) {
            sheet.sections.insert(sheet.sections.begin(), std::move(section));
        }
    }
}

void offerToPlan(Context& /*context*/, const ItemId& /*item*/, Sheet& sheet) {
    sheet.findings.push_back(
        {Tone::Plain,
         phrase("A service finds the cheapest fleet that meets an SLO under this trace."),
         {{phrase("Size a fleet for it"), {}, {{kindOf<Service>(), ""}}}}});
}

} // namespace

void addTrafficArea(Registry& registry) {
    registry.add(Analysis{kindOf<Service>(), sheetOf, summaryOf, jsonOf, reportWithoutOffers});
    addTraces(registry);
    registry.add(PageAddition{kindOf<Measurements>(), addSimulation});
    registry.add(PageAddition{kindOf<RecordedTrace>(), offerToPlan});
    registry.addMenuGroup({{.id = "addService",
                            .label = phrase("Service &with an SLO"),
                            .kind = kindOf<Service>(),
                            .listsModels = true}});
    registry.add(Starter{25,
                         kindOf<Service>(),
                         {},
                         phrase("Add a service"),
                         kindOf<Service>(),
                         phrase("Size a fleet for it")});
    registry.add(trafficCommand());
    registry.add(capacityCommand());
}

} // namespace loadline
