#pragma once

namespace loadline::kernel {

inline constexpr int ticksPerSecond = 10;
inline constexpr float tickSeconds = 1.0F / ticksPerSecond;
inline constexpr int phases = 3;

/// The levels that multiply loads. After the site's three phases in kW come its neighbours in kW,
/// then the regulators.
inline constexpr int constantDriver = 0;
inline constexpr int firstSiteDriver = 1;
inline constexpr int firstNeighbourDriver = firstSiteDriver + phases;

enum class Controller { None, Rule, Ofo };

} // namespace loadline::kernel
