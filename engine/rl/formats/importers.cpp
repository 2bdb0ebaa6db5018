#include "engine/rl/formats/importers.h"

#include "engine/rl/formats/rl_tables.h"

namespace loadline {

std::vector<Importer> rlImporters() {
    return {{.key = "rl-runs",
             .label = phrase("measured RL runs"),
             .recognise = recogniseRlRuns,
             .read = importRlRuns,
             .needsProject = true,
             .table = runTableKind(phrase("Measured RL runs"), {&rlRunSchema().specs()})}};
}

} // namespace loadline
