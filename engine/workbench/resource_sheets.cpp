#include "engine/workbench/resource_sheets.h"

#include "engine/catalog/catalog.h"
#include "engine/catalog/model_size.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/fleet/fleet_sheets.h"
#include "engine/project/items.h"

namespace loadline {
namespace {

Table gpuTable(const Text& title, const std::vector<Gpu>& gpus, const std::string& emphasised) {
    Table table{title,
                {phrase("GPU"), phrase("Memory\nGiB"), phrase("Bandwidth\nGB/s"),
                 phrase("16-bit\nTFLOP/s"), phrase("FP8\nTFLOP/s"), phrase("NVLink\nGB/s"),
                 phrase("Power\nW"), phrase("List price\nUSD/h"), phrase("Lowest\nUSD/h"),
                 phrase("Highest\nUSD/h")}};
    const auto rate = [](double value) { return value > 0 ? countCell(value) : Cell{"–", 0}; };
    const auto price = [](std::optional<double> value) {
        return value ? numberCell(*value) : Cell{"–", 0};
    };
    for (const Gpu& gpu : gpus) {
        table.rows.push_back({.cells = {{gpu.name},
                                        numberCell(gpu.memoryGib),
                                        rate(gpu.memoryGbPerS),
                                        rate(gpu.tflops16),
                                        rate(gpu.tflopsFp8),
                                        rate(gpu.nvlinkGbPerS),
                                        rate(gpu.tdpWatts),
                                        price(gpu.listPrice.median),
                                        price(gpu.listPrice.lowest),
                                        price(gpu.listPrice.highest)},
                              .emphasised = gpu.name == emphasised});
    }
    return table;
}

Section catalogueSection(const Project& project, const std::string& emphasised) {
    std::vector<Gpu> gpus = project.gpus;
    gpus.insert(gpus.end(), builtInGpus().begin(), builtInGpus().end());
    return {.key = "catalogue",
            .title = phrase("GPU catalogue"),
            .tables = {gpuTable({}, gpus, emphasised)}};
}

/// What the project uses of `item`. A fleet knows better fixes than the project as a whole.
std::vector<CapUse> collect(const ItemId& item, const Overview& overview,
                            const std::vector<PlannedFleet>& fleets,
                            std::vector<Finding>& findings) {
    for (const Commitment& commitment : overview.commitments) {
        if (commitment.item.kind == ItemKind::Fleet) {
            std::ranges::copy_if(capFindings(fleets[commitment.item.index]),
                                 std::back_inserter(findings),
                                 [&](const Finding& finding) { return finding.item == item; });
        }
    }
    std::vector<CapUse> uses;
    for (const SharedLimit& limit : overview.limits) {
        if (limit.together.item != item) {
            continue;
        }
        uses.push_back(limit.together);
        const bool isOneFleet =
            limit.shares.size() == 1 &&
            overview.commitments[limit.shares.begin()->first].item.kind == ItemKind::Fleet;
        if (limit.together.broken() && !isOneFleet) {
            findings.push_back(excessFinding(limit));
        }
    }
    return uses;
}

} // namespace

Sheet allocationSheet(const Project& project, int index, const Overview& overview,
                      const std::vector<PlannedFleet>& fleets) {
    const Allocation& allocation = project.allocations.at(index);
    const Gpu gpu = findGpu(allocation.gpu, project.gpus).value();
    const Price price = priceOf(allocation, gpu);
    Sheet sheet{allocation.name, phrase("%1 × %2", allocation.count, gpu.name)};
    const std::vector<CapUse> uses =
        collect({ItemKind::Allocation, index}, overview, fleets, sheet.findings);
    if (sheet.findings.empty()) {
        sheet.findings.push_back(
            uses.empty()
                ? Finding{Tone::Plain, phrase("Nothing runs on this allocation yet.")}
                : Finding{Tone::Good, phrase("All that runs on this allocation fits into it.")});
    }
    if (!price.isOwn()) {
        sheet.findings.push_back({Tone::Plain, priceAssumption(price, allocation.name)});
    }
    sheet.figures = {{"gpus", phrase("GPUs"), allocation.count, allocation.count, gpu.name},
                     {"memory", phrase("Memory of each"), gibibytes(gpu.memoryGib * bytesPerGib),
                      gpu.memoryGib * bytesPerGib, phrase("as CUDA reports it")},
                     {"power", phrase("Power at most"), watts(gpu.tdpWatts * allocation.count),
                      gpu.tdpWatts * allocation.count, phrase("%1 each", watts(gpu.tdpWatts))},
                     {"cost", phrase("Cost per hour"),
                      money(price.perGpuHour * allocation.count, price.currency),
                      price.perGpuHour * allocation.count, sourceOf(price), Tone::Plain,
                      price.currency}};
    Section use = capUseSection(uses);
    use.tables.push_back(catalogueSection(project, gpu.name).tables.front());
    use.tables.back().title = phrase("GPU catalogue");
    sheet.sections = {use};
    if (!gpu.note.empty()) {
        sheet.assumptions.push_back(phrase("%1: %2", gpu.name, gpu.note));
    }
    return sheet;
}

Sheet capsSheet(const Project& project, int index, const Overview& overview,
                const std::vector<PlannedFleet>& fleets) {
    const Caps& caps = project.caps.at(index);
    Sheet sheet{caps.name};
    const ItemId item{ItemKind::Caps, index};
    std::vector<CapUse> uses = collect(item, overview, fleets, sheet.findings);
    std::vector<Text> users;
    for (const Commitment& commitment : overview.commitments) {
        if (commitment.caps != caps.name) {
            continue;
        }
        users.emplace_back(nameOf(project, commitment.item));
        if (commitment.item.kind != ItemKind::Fleet) {
            continue;
        }
        const PlannedFleet& planned = fleets[commitment.item.index];
        if (!caps.memoryMargin || planned.plan.deployments.empty()) {
            continue;
        }
        double fullest = 0;
        for (const DeploymentPlan& part : planned.plan.deployments) {
            fullest =
                std::max(fullest, 1 - part.curve.memory().untouched() / part.curve.memory().total);
        }
        uses.push_back({phrase("%1: Memory outside the margin", planned.fleet().name), fullest,
                        1 - *caps.memoryMargin, percent, item});
        std::ranges::copy_if(
            fleetProblems(planned), std::back_inserter(sheet.findings), [](const Finding& finding) {
                return finding.tone == Tone::Bad && finding.field == "gpu_memory_utilization";
            });
    }
    if (users.empty()) {
        sheet.findings.push_back(
            {Tone::Plain, phrase("Nothing is under these caps. Choose them in a fleet or a job.")});
    } else if (sheet.findings.empty()) {
        sheet.findings.push_back(
            uses.empty()
                ? Finding{Tone::Plain, phrase("Enter a cap on the right; empty ones do not apply.")}
                : Finding{Tone::Good, phrase("Every cap is kept.")});
    }
    if (!users.empty()) {
        sheet.subtitle = phrase("Applies to %1", Text::join(users, ", "));
    }
    sheet.sections = {capUseSection(uses)};
    return sheet;
}

Sheet gpuSheet(const Project& project, int index) {
    const Gpu& gpu = project.gpus.at(index);
    return {.title = gpu.name,
            .subtitle = phrase("Your own GPU"),
            .findings = {{Tone::Plain, phrase("Allocations can use this GPU. Predictions on it are "
                                              "extrapolated until you import a measurement.")}},
            .sections = {catalogueSection(project, gpu.name)}};
}

Sheet inputsSheet(const Project& project) {
    Table allocations{phrase("Allocations"),
                      {phrase("Name"), phrase("GPU"), phrase("GPUs"), phrase("Price\nper GPU-h"),
                       phrase("Price is")}};
    for (const Allocation& allocation : project.allocations) {
        const Price price = priceOf(allocation, findGpu(allocation.gpu, project.gpus).value());
        allocations.rows.push_back({{{allocation.name},
                                     {allocation.gpu},
                                     countCell(allocation.count),
                                     {money(price.perGpuHour, price.currency), price.perGpuHour},
                                     {sourceOf(price)}}});
    }
    Table models{phrase("Models"),
                 {phrase("Name"), phrase("Parameters"), phrase("Active"), phrase("Layers"),
                  phrase("Checkpoint")}};
    for (const Model& model : project.models) {
        models.rows.push_back(
            {{{model.guessed ? phrase("%1 (a guess)", model.name) : Text(model.name)},
              numberCell(countParameters(model.shape).total()),
              numberCell(activeParameters(model.shape)),
              countCell(model.shape.layers),
              {labelOf(model.checkpoint.precision)}}});
    }
    std::vector<Table> tables{allocations, models, gpuTable(phrase("Own GPUs"), project.gpus, {})};
    std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
    return {.title = phrase("Inputs"), .sections = {{.key = "inputs", .tables = tables}}};
}

} // namespace loadline
