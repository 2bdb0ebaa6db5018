#pragma once

namespace loadline::kernel {

inline constexpr int ticksPerSecond = 10;
inline constexpr float tickSeconds = 1.0F / ticksPerSecond;
inline constexpr int phases = 3;

/// The levels that multiply loads. Each data centre's three phases in kW come first, and then
/// those of `Drivers`.
inline constexpr int constantDriver = 0;
inline constexpr int firstSiteDriver = 1;

struct Drivers {
    /// Each neighbour has its kW a phase.
    int firstNeighbour = firstSiteDriver;
    /// Each battery has the kW and then the kvar that it feeds into a phase.
    int firstBattery = firstSiteDriver;
    int firstRegulator = firstSiteDriver;
};

enum class Controller { None, Rule, Ofo };

enum class BatteryMode { ReactiveDroop, RealDroop, PeakShaving, Smoothing };

} // namespace loadline::kernel
