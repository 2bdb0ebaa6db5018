#include "engine/workbench/importers.h"

#include "engine/feeder/formats/importers.h"
#include "engine/loss/formats/importers.h"
#include "engine/project/model_importers.h"
#include "engine/rl/formats/importers.h"
#include "engine/serving/formats/importers.h"
#include "engine/site/formats/importers.h"
#include "engine/study/formats/importers.h"
#include "engine/training/formats/importers.h"
#include "engine/workbench/import.h"

namespace loadline {

const std::vector<Importer>& builtInImporters() {
    static const std::vector<Importer> all = [] {
        std::vector<Importer> importers{projectImporter()};
        for (const auto ofArea : {modelImporters, feederImporters, servingImporters, siteImporters,
                                  lossImporters, trainingImporters, rlImporters, studyImporters}) {
            std::ranges::move(ofArea(), std::back_inserter(importers));
        }
        return importers;
    }();
    return all;
}

} // namespace loadline
