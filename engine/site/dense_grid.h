#pragma once

#include "engine/site/host_program.h"
#include "engine/site/ported_grid.h"

namespace loadline {

/// Fills in the grid's `rest` and `response`, and returns the reach of each port. A tick's work
/// grows with the square of the feeder's size.
std::vector<float> fillDenseGrid(HostProgram& host, const PortedGrid& grid);

} // namespace loadline
