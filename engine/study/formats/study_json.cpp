#include "engine/study/formats/study_json.h"

namespace loadline {
namespace {

using namespace study;

Attachments<Freeze> freezeAttachments() {
    return {attachRows("sha256", &Freeze::hashes, entrySchema()),
            attachRows("settings", &Freeze::settings, entrySchema()),
            attachRows("predictions", &Freeze::guesses, frozenGuessSchema())};
}

} // namespace

Json freezeJson(const Freeze& freeze) {
    Blocks none;
    return attachedJson(freeze, freezeSchema(), freezeAttachments(), none);
}

Freeze readFreeze(const JsonView& json) {
    BlockReader blocks{JsonView()};
    Problems none;
    return readAttached(json, freezeSchema(), freezeAttachments(), blocks, none);
}

Attachments<Study> studyAttachments() {
    return {
        attachOptional("freeze", &Study::freeze, freezeSchema(), freezeAttachments()),
        attachInside(&Study::results, attachRows("run_records", &Results::runs, runRecordSchema())),
        attachInside(&Study::results, attachRows("allocation_records", &Results::allocations,
                                                 allocationRecordSchema()))};
}

} // namespace loadline
