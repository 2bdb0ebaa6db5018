#pragma once

namespace loadline::training {

struct Setup;

/// Returns the bytes of the trained weights and of the optimizer's state.
double checkpointBytes(const Setup& setup);

} // namespace loadline::training
