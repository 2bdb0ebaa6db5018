#pragma once

#include "engine/project/analysis.h"
#include "engine/project/gpu_offers.h"

namespace loadline {

/// A report has the prices among its options, and no use for the GPU types that could be added.
inline std::vector<Sheet> reportWithoutOffers(Context& context, const ItemId& item) {
    Sheet sheet = context.reportSheet(item);
    std::erase_if(sheet.sections, [](const Section& section) { return section.key == offersKey; });
    return {sheet};
}

} // namespace loadline
