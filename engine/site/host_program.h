#pragma once

#include "engine/ensemble/tables.h"
#include "engine/site/kernel/program.h"

namespace loadline {

/// The site kernel's program while it is being built.
using HostProgram = ensemble::TablesBuilder<kernel::Program>;

} // namespace loadline
