#include "engine/project/gpu_offers.h"

#include "engine/catalog/formats/request_parts.h"
#include "engine/core/numbers.h"
#include "engine/project/what_ifs.h"

namespace loadline {
namespace {

constexpr int mostOffers = 100;

Price priceFor(const Project& project, const Gpu& gpu, const std::optional<double>& price,
               const std::string& currency) {
    const Allocation* paid = findAllocation(project, [&](const Allocation& one) {
        return one.price && findGpu(one.gpu, project.gpus).value_or(Gpu()).name == gpu.name;
    });
    return priceOf(
        price || paid == nullptr ? Allocation{.price = price, .currency = currency} : *paid, gpu);
}

/// Returns the project's own GPU types and the catalogue's, without those on offer.
std::vector<Gpu> otherGpus(const Project& project, const std::vector<GpuOffer>& offers) {
    std::vector<std::string> taken;
    taken.reserve(offers.size());
    for (const GpuOffer& offer : offers) {
        taken.push_back(findGpu(offer.name, project.gpus).value_or(Gpu()).name);
    }
    std::vector<Gpu> others;
    for (const std::vector<Gpu>* list : {&project.gpus, &builtInGpus()}) {
        for (const Gpu& gpu : *list) {
            if (!holds(taken, gpu.name)) {
                taken.push_back(gpu.name);
                others.push_back(gpu);
            }
        }
    }
    return others;
}

Row rowOf(const PricedGpu& one) {
    return {{{one.gpu.name},
             numberCell(one.gpu.memoryGib),
             {one.gpu.nvlinkGbPerS > 0 ? phrase("NVLink or similar") : Text("PCIe")},
             priceCell(one.price),
             {sourceOf(one.price), {}, one.price.placeholder ? Tone::Warning : Tone::Plain}}};
}

} // namespace

const Schema<GpuOffer>& gpuOfferSchema() {
    static const Schema<GpuOffer> schema = [] {
        Schema<GpuOffer> s;
        s.add("gpu", &GpuOffer::name, phrase("GPU type"))
            .naming<Gpu>(Link::Lookup)
            .needed()
            .explained(phrase("A GPU from the catalogue, or one of your own."));
        s.add("price_per_hour", &GpuOffer::price, phrase("Price"))
            .range(0, 1e9)
            .shownIn(phrase("/GPU-h"))
            .orElse(phrase("list price"))
            .explained(phrase("What you pay for one GPU for one hour."));
        return s;
    }();
    return schema;
}

Result<PricedGpu> pricedGpuOf(const Project& project, const GpuOffer& offer,
                              const std::string& currency) {
    return findGpu(offer.name, project.gpus).map([&](const Gpu& gpu) {
        return PricedGpu{gpu, priceFor(project, gpu, offer.price, currency)};
    });
}

Result<std::vector<PricedGpu>> readPricedGpus(const JsonView& request, const Project& known,
                                              Problems& warnings) {
    const JsonView list = request["gpus"];
    const std::vector<JsonView> entries = list.isArray() ? list.items() : std::vector<JsonView>();
    if (entries.empty() || countOf(entries) > mostOffers) {
        return failure(
            errorAt(list.place(), phrase("A list of 1 to %1 GPU types belongs here.", mostOffers),
                    phrase("Write it as %1.", R"([{"gpu": "H100", "price_per_hour": 2.5}])")));
    }
    Problems problems;
    Allocation paying;
    readField(request["currency"], allocationSchema(), "currency", paying, problems);
    std::vector<PricedGpu> gpus;
    for (const JsonView& entry : entries) {
        GpuOffer offer;
        if (entry.isObject()) {
            warnOfUnknownKeys(entry, keysOf(gpuOfferSchema().specs()), problems);
            readField(entry["price_per_hour"], gpuOfferSchema(), "price_per_hour", offer, problems);
        }
        if (const Result<Gpu> gpu = entry.isObject() ? readGpu(entry, known.gpus, problems)
                                                     : findGpu(entry.text(), known.gpus)) {
            gpus.push_back({*gpu, priceFor(known, *gpu, offer.price, paying.currency)});
        } else {
            append(problems, within(entry.place(), gpu.error()));
        }
    }
    if (hasErrors(problems)) {
        return failure(problems);
    }
    append(warnings, problems);
    return gpus;
}

std::vector<GpuOffer> firstOffers(const Project& project, const std::vector<std::string>& usual) {
    std::vector<GpuOffer> offers;
    const auto offer = [&](const std::string& written) {
        const std::string name = findGpu(written, project.gpus).value().name;
        if (findNamed(offers, name) == nullptr) {
            offers.push_back({name});
        }
    };
    for (const Allocation& allocation : project.allocations) {
        offer(allocation.gpu);
    }
    std::ranges::for_each(usual, offer);
    return offers;
}

std::string nextOffer(const Project& project, const std::vector<GpuOffer>& offers) {
    const std::vector<Gpu> others = otherGpus(project, offers);
    return (others.empty() ? builtInGpus() : others).front().name;
}

CellInput priceInput(int column, const ItemId& item, const GpuOffer& offer) {
    return {column, item, &gpuOfferSchema().spec("price_per_hour"),
            offer.price ? Value(*offer.price) : Value()};
}

Cell priceCell(const Price& price) {
    return {money(price.perGpuHour, price.currency), price.perGpuHour};
}

Text offersTitle() {
    return phrase("GPUs and prices");
}

Section offersSection(const Project& project, const ItemId& first,
                      const std::vector<GpuOffer>& offers, const std::string& currency) {
    constexpr int priceColumn = 3;
    Table chosen{phrase("Compared"),
                 {phrase("GPU type"), phrase("Memory\nGiB"), phrase("Links"),
                  phrase("Price\nper GPU-hour"), phrase("Source")}};
    Table others{phrase("Other GPU types"), chosen.columns};
    for (int index = 0; index < countOf(offers); ++index) {
        if (const Result<PricedGpu> priced = pricedGpuOf(project, offers[index], currency)) {
            Row& row = chosen.rows.emplace_back(rowOf(*priced));
            row.colour = index;
            row.inputs = {priceInput(priceColumn, first.movedTo(index), offers[index])};
            row.action = {.label = phrase("Remove %1", priced->gpu.name),
                          .removes = first.movedTo(index)};
        }
    }
    for (const Gpu& gpu : otherGpus(project, offers)) {
        others.rows.emplace_back(rowOf({gpu, priceFor(project, gpu, {}, currency)})).action = {
            phrase("Add %1", gpu.name), {}, {{first.kind, gpu.name}}};
    }
    Section section{.key = offersKey,
                    .title = offersTitle(),
                    .notes = {phrase("Click a price to enter yours.")},
                    .tables = {chosen, others}};
    std::erase_if(section.tables, [](const Table& table) { return table.rows.empty(); });
    return section;
}

std::vector<Finding> offerProblems(const Project& project, const ItemId& first,
                                   const std::vector<GpuOffer>& offers) {
    std::vector<Finding> findings;
    for (int index = 0; index < countOf(offers); ++index) {
        if (const Result<Gpu> gpu = findGpu(offers[index].name, project.gpus); !gpu) {
            const Problem& problem = gpu.error().front();
            findings.push_back({Tone::Bad,
                                sentences({problem.message, problem.fix}),
                                {},
                                first.movedTo(index),
                                "gpu",
                                problem.message});
        }
    }
    return findings;
}

Kind detail::offerDescription() {
    return {.key = "gpus",
            .singular = phrase("GPU type"),
            .plural = phrase("GPU types"),
            .icon = "gpu-card"};
}

} // namespace loadline
