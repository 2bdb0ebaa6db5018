#pragma once

#include "engine/feeder/network.h"

namespace loadline {

/// The return path through the earth: Carson's first terms, more of his series, or Deri's plane.
enum class EarthModel { Carson, FullCarson, Deri };

struct Earth {
    EarthModel model = EarthModel::Deri;
    double ohmMetres = 100;
};

/// A cable's concentric neutral or tape, which is grounded at both ends.
struct Screen {
    double ohmsPerMetre = 0;
    double gmr = 0;
    double radius = 0;
    /// A tape has no strands.
    int strands = 0;
    /// This is the capacitance between the core and the screen.
    double faradsPerMetre = 0;
};

/// A wire or a cable in its place. Lengths are in metres.
struct Conductor {
    double x = 0;
    double height = 0;
    double directOhmsPerMetre = 0;
    double ohmsPerMetre = 0;
    double gmr = 0;
    double radius = 0;
    std::optional<Screen> screen;
};

/// Both matrices are for a metre, row by row.
struct LineConstants {
    std::vector<Complex> ohms;
    std::vector<Complex> siemens;
};

/// Returns the constants of the first `kept` conductors while the others are grounded, or nothing
/// if the conductors cannot lie so.
std::optional<LineConstants> lineConstantsOf(const std::vector<Conductor>& conductors, int kept,
                                             double frequency, const Earth& earth);

} // namespace loadline
