#include "engine/project/described_kind.h"
#include "engine/project/items.h"
#include "engine/study/cells.h"
#include "engine/study/formats/study_json.h"
#include "engine/study/level_mentions.h"
#include "engine/study/study_edits.h"

namespace loadline {
namespace {

using namespace study;

Result<ItemId> addStudyItem(Project& project, const ItemId& near, const std::string& /*name*/) {
    return addStudy(project, near);
}

template <class Part>
Result<ItemId> addPartOf(Project& project, const ItemId& near, const std::string& /*name*/) {
    return addPart(project, kindOf<Part>(), near);
}

Result<void> editStudyItem(Project& project, const Edit& edit) {
    editStudy(project, edit);
    return {};
}

void startAfresh(Project& project, const ItemId& copy) {
    Study& own = project.list<Study>()[copy.index];
    own = freshCopy(own);
}

bool hasBegun(const Study& own) {
    return !own.idPrefix.empty() || !own.results.empty();
}

/// Runs that were made stay on record, and the new settings count as amendments.
Result<void> keepRecords(Project& project, const ItemId& whatIf, const ItemId& original) {
    Study& adopted = project.list<Study>()[whatIf.index];
    const Study& old = project.list<Study>()[original.index];
    if (!hasBegun(old)) {
        return {};
    }
    if (hasBegun(adopted)) {
        return failure(errorAt(
            {}, phrase("Both studies have been frozen or run, and one record would be lost."),
            phrase("Remove the one that you do not need.")));
    }
    adopted.idPrefix = old.idPrefix;
    adopted.freeze = old.freeze;
    merge(adopted.results, old.results);
    return {};
}

void offerSettings(const Project& project, const ItemId& item, std::vector<FieldState>& fields) {
    const Study& own = project.list<Study>()[item.index];
    FieldState& field = fieldNamed(fields, "setting");
    offerNames(field, variableKeys(project, own));
    const std::vector<FieldSpec>& specs = specsOf(jobOf(project, own).value_or(item).kind);
    for (Choice& choice : field.spec.choices) {
        if (const int index = indexOfField(specs, choice.key); index >= 0) {
            choice.label = specs[index].label;
        }
    }
}

} // namespace

template <>
const Kind* kindOf<Study>() {
    static const DescribedKind<Study> described(
        {.key = "studies",
         .singular = phrase("Study"),
         .plural = phrase("Studies"),
         .icon = "clipboard-data",
         .order = 600,
         .parts = {kindOf<Level>, kindOf<Factor>}},
        studySchema(),
        {.add = addStudyItem,
         .addMeasuredRuns = [](Project& project,
                               const ItemId& item) { return adoptResults(project, item.index); },
         .edit = editStudyItem,
         .afterCopying = startAfresh,
         .beforeAdopting = keepRecords,
         .prominence = [](const Project&, const ItemId&) { return 1; }},
        studyAttachments());
    return described.kind();
}

template <>
const Kind* kindOf<Factor>() {
    static const DescribedKind<Factor, &Study::factors> described(
        {.key = "factors",
         .singular = phrase("Sweep parameter"),
         .plural = phrase("Sweep parameters"),
         .icon = "sliders"},
        factorSchema(),
        {.add = addPartOf<Factor>, .refineFields = offerSettings, .mentions = mentionsInFactor});
    return described.kind();
}

template <>
const Kind* kindOf<Level>() {
    static const DescribedKind<Level, &Study::levels> described(
        {.key = "levels",
         .singular = phrase("Named variant"),
         .plural = phrase("Named variants"),
         .icon = "tag"},
        levelSchema(), {.add = addPartOf<Level>, .mentions = mentionsInLevel});
    return described.kind();
}

} // namespace loadline
