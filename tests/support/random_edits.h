#pragma once

#include "engine/project/edits.h"

#include <random>

namespace loadline::test {

/// The fixture that uses every feature of the format.
Project everything();

/// An edit, a copy, a removal or an addition, which may be refused. Jobs and sites stay small
/// enough to be answered at once.
Result<Changed> randomChange(const Project& project, std::mt19937& random);

} // namespace loadline::test
