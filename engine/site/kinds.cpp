#include "engine/fleet/fleet.h"
#include "engine/io/float_blocks.h"
#include "engine/project/described_kind.h"
#include "engine/project/items.h"
#include "engine/site/kernel/constants.h"
#include "engine/site/power_trace.h"
#include "engine/site/site_edits.h"
#include "engine/site/site_fields.h"

namespace loadline {
namespace {

/// A site is the load of a fleet, so the project needs one first.
void ensureFleet(Project& project, const std::string& model) {
    if (project.list<Fleet>().empty()) {
        kindOf<Fleet>()->rules->add(project, {}, model).value();
    }
}

Result<ItemId> addSiteItem(Project& project, const ItemId& near, const std::string& model) {
    ensureFleet(project, model);
    return addSite(project, near);
}

template <class Part>
Result<ItemId> addPart(Project& project, const ItemId& near, const std::string& model) {
    ensureFleet(project, model);
    return addSitePart(project, kindOf<Part>(), near);
}

Problems checkSiteItem(const Project& project, const ItemId& item) {
    const Site& site = project.list<Site>()[item.index];
    Problems problems = checkSite(site);
    if (!site.feeder.empty() && !findFeeder(site.feeder, project.list<Feeder>())) {
        problems.push_back(missingItem("feeder", site.feeder, namesOf(project.list<Feeder>())));
    }
    return problems;
}

/// A site with a story to tell says more than its fleet does.
int prominenceOf(const Project& project, const ItemId& item) {
    return childrenOf(project, item).empty() && !project.list<Site>()[item.index].hosting.wanted
               ? 0
               : 3;
}

std::string_view iconOfNeighbour(const Project& project, const ItemId& item) {
    return project.list<Site>()[item.index].neighbours[item.child].kind == NeighbourKind::Solar
               ? item.kind->icon
               : "plug";
}

void readSamples(const JsonView& json, PowerTrace& trace, BlockReader& blocks, Problems& problems) {
    std::vector<float> watts =
        blocks.read(json, mostTraceSeconds * kernel::ticksPerSecond + 1, problems);
    if (!std::ranges::all_of(watts, [](float one) { return one >= 0 && one <= mostTraceWatts; })) {
        problems.push_back(errorAt(json["block"].place(),
                                   phrase("This block holds a number that is not a valid power."),
                                   phrase("Remove the item from the file, and import it again.")));
    }
    trace.samples.values = std::make_shared<const std::vector<float>>(std::move(watts));
}

void writeSamples(const PowerTrace& trace, Json& json, Blocks& blocks) {
    blocks.push_back(compressedFloats(*trace.samples.values));
    json.add("samples", countOf(*trace.samples.values)).add("block", countOf(blocks) - 1);
}

} // namespace

template <>
const Kind* kindOf<Site>() {
    static const DescribedKind<Site> described(
        {.key = "sites",
         .singular = phrase("Site"),
         .plural = phrase("Sites"),
         .icon = "building",
         .order = 200,
         .parts = {kindOf<DataCentre>, kindOf<Battery>, kindOf<TariffPeriod>, kindOf<Ramp>,
                   kindOf<TapChange>, kindOf<Neighbour>, kindOf<OperatingTable>}},
        siteSchema(),
        {.add = addSiteItem,
         .check = checkSiteItem,
         .refineFields = refineSite,
         .prominence = prominenceOf});
    return described.kind();
}

template <>
const Kind* kindOf<DataCentre>() {
    static const DescribedKind<DataCentre, &Site::dataCentres> described(
        {.key = "data_centres",
         .singular = phrase("Data centre"),
         .plural = phrase("Data centres"),
         .icon = "buildings"},
        dataCentreSchema(), {.add = addPart<DataCentre>, .refineFields = refineCentre});
    return described.kind();
}

template <>
const Kind* kindOf<Battery>() {
    static const DescribedKind<Battery, &Site::batteries> described(
        {.key = "batteries",
         .singular = phrase("Battery"),
         .plural = phrase("Batteries"),
         .icon = "battery-half"},
        batterySchema(), {.add = addPart<Battery>, .refineFields = refineBattery});
    return described.kind();
}

template <>
const Kind* kindOf<TariffPeriod>() {
    static const DescribedKind<TariffPeriod, &Site::periods> described(
        {.key = "timetable",
         .singular = phrase("Timetable period"),
         .plural = phrase("Timetable periods"),
         .icon = "clock"},
        tariffPeriodSchema(), {.add = addPart<TariffPeriod>});
    return described.kind();
}

template <>
const Kind* kindOf<Ramp>() {
    static const DescribedKind<Ramp, &Site::ramps> described({.key = "ramps",
                                                              .singular = phrase("Replica ramp"),
                                                              .plural = phrase("Replica ramps"),
                                                              .icon = "graph-down-arrow"},
                                                             rampSchema(), {.add = addPart<Ramp>});
    return described.kind();
}

template <>
const Kind* kindOf<TapChange>() {
    static const DescribedKind<TapChange, &Site::tapChanges> described(
        {.key = "tap_changes",
         .singular = phrase("Tap change"),
         .plural = phrase("Tap changes"),
         .icon = "sliders"},
        tapChangeSchema(), {.add = addPart<TapChange>});
    return described.kind();
}

template <>
const Kind* kindOf<Neighbour>() {
    static const DescribedKind<Neighbour, &Site::neighbours> described(
        {.key = "neighbours",
         .singular = phrase("PV plant or load"),
         .plural = phrase("PV plants and loads"),
         .icon = "sun"},
        neighbourSchema(),
        {.add = addPart<Neighbour>, .refineFields = offerBuses, .icon = iconOfNeighbour});
    return described.kind();
}

template <>
const Kind* kindOf<OperatingTable>() {
    static const DescribedKind<OperatingTable, &Site::tables> described(
        {.key = "operating_tables",
         .singular = phrase("Operating table"),
         .plural = phrase("Operating tables"),
         .icon = "table"},
        operatingTableSchema(), {.add = addPart<OperatingTable>});
    return described.kind();
}

template <>
const Kind* kindOf<PowerTrace>() {
    static const DescribedKind<PowerTrace> described(
        {.key = "power_traces",
         .singular = phrase("Power trace"),
         .plural = phrase("Power traces"),
         .icon = "activity",
         .order = 2300,
         .isMeasured = true},
        powerTraceSchema(), {},
        {{{{"samples", countSchema()}, {"block", countSchema()}}, readSamples, writeSamples}});
    return described.kind();
}

} // namespace loadline
