#pragma once

namespace loadline::cuda {

/// A pass has a block of this many threads for each row.
inline constexpr int threadsPerRow = 256;

/// For `cudaLaunchKernel`. Its one argument is a `pilot::Pass`.
const void* passKernel();

} // namespace loadline::cuda
