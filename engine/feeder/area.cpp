#include "engine/feeder/area.h"

#include "engine/feeder/feeder_sheet.h"
#include "engine/feeder/formats/importers.h"
#include "engine/project/references.h"
#include "engine/project/registry.h"

namespace loadline {
namespace {

struct PowerFlowRequest {
    using Answer = Result<PowerFlow>;
    static constexpr std::size_t spareAnswers = 8;

    /// A network never changes, so its address stands for it.
    std::shared_ptr<const Network> network;

    bool operator==(const PowerFlowRequest&) const = default;
    Answer run(const Monitor& /*monitor*/) const { return solvePowerFlow(*network); }
};

Sheet sheetOf(Context& context, const PageRequest& page) {
    const Feeder& feeder = context.project.list<Feeder>()[page.item.index];
    return feederSheet(feeder, *context.cache.answer(PowerFlowRequest{feeder.network}));
}

Json jsonOf(Context& context, const ItemId& item) {
    const Feeder& feeder = context.project.list<Feeder>()[item.index];
    return powerFlowJson(feeder, *context.cache.answer(PowerFlowRequest{feeder.network}));
}

/// A site's own sheet shows its feeder.
std::vector<Sheet> reportOf(Context& context, const ItemId& item) {
    return referencesTo(context.project, item).empty() ? std::vector{context.reportSheet(item)}
                                                       : std::vector<Sheet>();
}

} // namespace

void addFeederArea(Registry& registry) {
    registry.add(feederImporters());
    registry.add(
        Analysis{.kind = kindOf<Feeder>(), .sheet = sheetOf, .json = jsonOf, .report = reportOf});
    registry.addMenuGroup({{"addFeeder", phrase("IEEE 13-Node Fee&der"), kindOf<Feeder>()}});
}

} // namespace loadline
