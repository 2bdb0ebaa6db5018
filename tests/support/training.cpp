#include "tests/support/training.h"

#include "engine/core/names.h"

namespace loadline::test {

Result<TrainRequest> trainRequest(const std::string& members) {
    Problems warnings;
    return parseJson({"request.json", "{" + replaced(members, "'", "\"") + "}"})
        .and_then([&](const JsonView& json) { return readTrainRequest(json, {}, {}, warnings); });
}

} // namespace loadline::test
