#pragma once

#include "engine/training/formats/train_request.h"
#include "tests/support/support.h"

namespace loadline::test {

/// From the members of a request, written with single quotes and without braces.
Result<TrainRequest> trainRequest(const std::string& members);

} // namespace loadline::test
