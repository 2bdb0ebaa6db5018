#pragma once

#include "engine/core/names.h"
#include "engine/feeder/formats/dss_lines.h"

namespace loadline::dss {

template <class Kind>
struct Shelf {
    std::vector<Kind> elements;
    std::map<std::string, std::size_t> positions;

    Kind* find(const std::string& name) {
        const auto found = positions.find(name);
        return found == positions.end() ? nullptr : &elements[found->second];
    }

    Problem undefined(const Place& place, const std::string& name) const {
        return errorAt(
            place, phrase("“%1” has not been defined.", name),
            sentences({didYouMean(name, namesOf(elements)), phrase("Define it above this line.")}));
    }
};

/// This holds everything that a script has defined and set since its last `Clear`.
struct Definitions {
    Shelf<Circuit> circuits;
    Shelf<LineCode> codes;
    Shelf<Line> lines;
    Shelf<Transformer> transformers;
    Shelf<RegControl> controls;
    Shelf<Load> loads;
    Shelf<Capacitor> capacitors;
    /// These are the bases, the coordinates and the control mode.
    Network settings;
    double frequency = 60;
    double loadMultiplier = 1;

    /// Carries out one option of `Set` or `Solve`.
    void setOption(const DssValue& option);
};

/// Before the script's end, parts may still be waiting for a bus or for the line that feeds them.
enum class Stage { Midway, Finished };

/// Builds the network of the parts that are in service and fed. The definitions must have one
/// circuit. Doubts are added as warnings, and loads that switches cut off as a note.
Network networkOf(Definitions& defined, Stage stage, Problems& problems);

} // namespace loadline::dss
