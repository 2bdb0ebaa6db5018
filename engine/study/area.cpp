#include "engine/study/area.h"

#include "engine/project/registry.h"
#include "engine/project/what_ifs.h"
#include "engine/rl/area.h"
#include "engine/study/checks.h"
#include "engine/study/formats/importers.h"
#include "engine/study/sheets/sheets.h"
#include "engine/training/area.h"

namespace loadline {
namespace {

using namespace study;

const Plan& planOf(Context& context, const ItemId& item) {
    return context.once(item.index, [&] {
        return planStudy(context.project, item.index,
                         {rl::predictorsOf(context), training::tunerOf(context)}, context.monitor);
    });
}

const Review& reviewOf(Context& context, const ItemId& item) {
    return context.once(item.index, [&] { return Review(planOf(context, item)); });
}

Summary summaryOf(Context& context, const ItemId& item) {
    const Plan& plan = planOf(context, item);
    Summary summary{studyProblems(reviewOf(context, item))};
    if (plan.job) {
        // A study that cannot be planned is meant to run all the same.
        summary.commitment = plan.pairs.empty() ? Commitment{item} : commitmentOf(plan);
        summary.commitment->job = plan.job;
    }
    return summary;
}

/// Until a study has run, its report begins with the request for its GPU-hours.
std::vector<Sheet> reportOf(Context& context, const ItemId& item) {
    const Plan& plan = planOf(context, item);
    std::vector<Sheet> sheets;
    if (!plan.pairs.empty() && plan.study().results.empty() && !isWhatIf(context.project, item)) {
        sheets.push_back(requestSheet(plan));
    }
    sheets.push_back(context.reportSheet(item));
    return sheets;
}

} // namespace

void addStudyArea(Registry& registry) {
    registry.add(studyImporters());
    registry.add(
        Analysis{.kind = kindOf<Study>(),
                 .sheet =
                     [](Context& context, const PageRequest& page) {
                         return studySheet(reviewOf(context, page.item), page.view);
                     },
                 .summary = summaryOf,
                 .json = [](Context& context,
                            const ItemId& item) { return studyAnswerJson(planOf(context, item)); },
                 .report = reportOf});
    const Text submenu = phrase("T&o the Study");
    registry.addMenuGroup({{"addStudy", phrase("Stud&y of the Job"), kindOf<Study>()},
                           {"addFactor", phrase("Sweep &Parameter"), kindOf<Factor>(), submenu},
                           {"addLevel", phrase("Named &Variant"), kindOf<Level>(), submenu}});
}

} // namespace loadline
