#include "engine/study/formats/study_json.h"

#include "engine/io/json_fields.h"

namespace loadline {

using namespace study;

Json freezeJson(const Freeze& freeze) {
    return recordJson(freezeSchema(), freeze)
        .add("sha256", rowsJson(entrySchema(), freeze.hashes))
        .add("settings", rowsJson(entrySchema(), freeze.settings))
        .add("predictions", rowsJson(frozenGuessSchema(), freeze.guesses));
}

Json studyJson(const Study& study) {
    Json json = recordJson(studySchema(), study);
    if (study.freeze) {
        json.add("freeze", freezeJson(*study.freeze));
    }
    return json.add("run_records", rowsJson(runRecordSchema(), study.results.runs))
        .add("allocation_records", rowsJson(allocationRecordSchema(), study.results.allocations));
}

Study readStudyJson(const JsonView& json, std::vector<std::string> partKeys, Problems& problems) {
    partKeys.insert(partKeys.end(), {"freeze", "run_records", "allocation_records"});
    Study study = readRecord(json, studySchema(), problems, partKeys);
    study.results = {readRows(json["run_records"], runRecordSchema(), problems),
                     readRows(json["allocation_records"], allocationRecordSchema(), problems)};
    if (const JsonView frozen = json["freeze"]; frozen.given()) {
        study.freeze =
            readRecord(frozen, freezeSchema(), problems, {"sha256", "settings", "predictions"});
        study.freeze->hashes = readRows(frozen["sha256"], entrySchema(), problems);
        study.freeze->settings = readRows(frozen["settings"], entrySchema(), problems);
        study.freeze->guesses = readRows(frozen["predictions"], frozenGuessSchema(), problems);
    }
    return study;
}

} // namespace loadline
