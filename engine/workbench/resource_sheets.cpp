#include "engine/workbench/resource_sheets.h"

#include "engine/catalog/catalog.h"
#include "engine/catalog/model_size.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/project/items.h"
#include "engine/project/model_importers.h"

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

/// Returns what the project uses of `item`. A fleet knows better fixes than the project as a whole.
std::vector<CapUse> collect(Context& context, const ItemId& item, std::vector<Finding>& findings) {
    const Overview& overview = context.overview();
    for (const Commitment& commitment : overview.commitments) {
        if (commitment.isContinuous) {
            std::ranges::copy_if(context.summaryOf(commitment.item).problems,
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
        const bool isOneFleet = limit.shares.size() == 1 &&
                                overview.commitments[limit.shares.begin()->first].isContinuous;
        if (limit.together.broken() && !isOneFleet) {
            findings.push_back(excessFinding(limit));
        }
    }
    return uses;
}

Sheet allocationSheet(Context& context, const PageRequest& page) {
    const Project& project = context.project;
    const Allocation& allocation = project.allocations.at(page.item.index);
    const Gpu gpu = findGpu(allocation.gpu, project.gpus).value();
    const Price price = priceOf(allocation, gpu);
    Sheet sheet{allocation.name, phrase("%1 × %2", allocation.count, gpu.name)};
    const std::vector<CapUse> uses = collect(context, page.item, sheet.findings);
    if (sheet.findings.empty()) {
        sheet.findings.push_back(
            uses.empty()
                ? Finding{Tone::Plain, phrase("Nothing runs on this allocation yet.")}
                : Finding{Tone::Good, phrase("Everything on this allocation fits into it.")});
    }
    if (!price.isOwn()) {
        sheet.findings.push_back({Tone::Plain, priceAssumption(price, allocation.name)});
    }
    sheet.figures = {{"gpus", phrase("GPUs"), allocation.count, allocation.count, gpu.name},
                     {"memory", phrase("Memory per GPU"), gibibytes(gpu.memoryGib * bytesPerGib),
                      gpu.memoryGib * bytesPerGib, phrase("as CUDA reports it")},
                     {"power", phrase("Max power"), watts(gpu.tdpWatts * allocation.count),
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

Sheet capsSheet(Context& context, const PageRequest& page) {
    const Caps& caps = context.project.caps.at(page.item.index);
    Sheet sheet{caps.name};
    std::vector<CapUse> uses = collect(context, page.item, sheet.findings);
    std::vector<Text> users;
    for (const Commitment& commitment : context.overview().commitments) {
        if (commitment.caps != caps.name) {
            continue;
        }
        const std::string& name = nameOf(context.project, commitment.item);
        users.emplace_back(name);
        if (const std::optional<MarginUse>& margin = context.summaryOf(commitment.item).margin;
            margin && caps.memoryMargin) {
            uses.push_back({phrase("%1: Memory outside the margin", name), margin->share,
                            1 - *caps.memoryMargin, percent, page.item});
            std::ranges::copy(margin->findings, std::back_inserter(sheet.findings));
        }
    }
    if (users.empty()) {
        sheet.findings.push_back(
            {Tone::Plain, phrase("Nothing uses these caps yet. Choose them in a fleet or a job.")});
    } else if (sheet.findings.empty()) {
        sheet.findings.push_back(
            uses.empty()
                ? Finding{Tone::Plain, phrase("Enter a cap on the right; empty ones do not apply.")}
                : Finding{Tone::Good, phrase("Every cap is met.")});
    }
    if (!users.empty()) {
        sheet.subtitle = phrase("Applies to %1", Text::join(users, ", "));
    }
    sheet.sections = {capUseSection(uses)};
    return sheet;
}

Sheet gpuSheet(Context& context, const PageRequest& page) {
    const Project& project = context.project;
    const Gpu& gpu = project.gpus.at(page.item.index);
    return {.title = gpu.name,
            .subtitle = phrase("Custom GPU"),
            .findings = {{Tone::Plain, phrase("Allocations can use this GPU. Predictions on it are "
                                              "extrapolated until you import a measurement.")}},
            .sections = {catalogueSection(project, gpu.name)}};
}

} // namespace

void addResources(Registry& registry) {
    registry.add(modelImporters());
    registry.add(Analysis{kindOf<Allocation>(), allocationSheet});
    registry.add(Analysis{kindOf<Caps>(), capsSheet});
    registry.add(Analysis{kindOf<Gpu>(), gpuSheet});
    registry.addMenuGroup({{"addAllocation", phrase("&Allocation"), kindOf<Allocation>()},
                           {"addCaps", phrase("&Caps"), kindOf<Caps>()},
                           {"addModel", phrase("&Model"), kindOf<Model>(), {}, true},
                           {"addGpu", phrase("Custom &GPU"), kindOf<Gpu>()}});
}

Sheet inputsSheet(const Project& project) {
    Table allocations{phrase("Allocations"),
                      {phrase("Name"), phrase("GPU"), phrase("GPUs"), phrase("Price\nper GPU-h"),
                       phrase("Price source")}};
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
    std::vector<Table> tables{allocations, models,
                              gpuTable(phrase("Custom GPUs"), project.gpus, {})};
    std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
    return {.title = phrase("Inputs"), .sections = {{.key = "inputs", .tables = tables}}};
}

} // namespace loadline
