#pragma once

#include "engine/site/host_program.h"
#include "engine/site/ported_grid.h"

namespace loadline {

/// Fills in the grid's `rest` and `sweeps` from the matrix's factors, and returns the reach of each
/// port. On a radial feeder, a tick's work grows in step with its size.
///
/// The nodes of the driven ports are the *core*, and are eliminated last. The forward sweep gathers
/// the other ports' residuals on the core, the driven ports settle among themselves on exact
/// responses, and the back sweep gives every other voltage.
std::vector<float> fillSparseGrid(HostProgram& host, const PortedGrid& grid);

} // namespace loadline
