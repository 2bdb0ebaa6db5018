#pragma once

#include "engine/feeder/formats/dss_controls.h"
#include "engine/feeder/formats/dss_lines.h"
#include "engine/feeder/formats/dss_loads.h"
#include "engine/feeder/formats/dss_reactors.h"
#include "engine/feeder/formats/dss_transformers.h"

namespace loadline::dss {

template <class Kind>
struct Shelf {
    std::vector<Kind> elements;
    std::map<std::string, std::size_t> positions;
    /// A hint takes a search through all names, so only the first few mistakes get one.
    int hintsLeft = 20;

    Kind* find(const std::string& name) {
        const auto found = positions.find(name);
        return found == positions.end() ? nullptr : &elements[found->second];
    }

    /// Calls `use` with the element that the value names, or reports that there is none.
    template <class Use>
    void with(const DssValue& name, const Use& use) {
        if (const Kind* found = find(name.name())) {
            use(*found);
        } else {
            name.report(undefined(name.place(), name.name()));
        }
    }

    Problem undefined(const Place& place, const std::string& name) {
        const Text hint = hintsLeft-- > 0 ? didYouMean(name, namesOf(elements)) : Text();
        return errorAt(place, phrase("“%1” has not been defined.", name),
                       sentences({hint, phrase("Define it above this line.")}));
    }
};

/// This holds everything that a script has defined and set since its last `Clear`.
struct Definitions {
    Shelf<Circuit> circuits;
    Shelf<LineCode> codes;
    Shelf<Wire> wires;
    Shelf<Wire> concentricCables;
    Shelf<Wire> tapedCables;
    Shelf<Spacing> spacings;
    Shelf<Geometry> geometries;
    Shelf<Transformer> transformerCodes;
    Shelf<Curve> curves;
    Shelf<Line> lines;
    Shelf<Reactor> reactors;
    Shelf<Transformer> transformers;
    Shelf<RegControl> controls;
    Shelf<Load> loads;
    Shelf<Generator> generators;
    Shelf<PvSystem> pvSystems;
    Shelf<Capacitor> capacitors;
    Shelf<CapControl> capacitorControls;
    /// The elements of all other classes.
    std::map<std::string, Shelf<Unread>> unread;
    /// These are the bases, the coordinates and the control mode.
    Network settings;
    double frequency = 60;
    double loadMultiplier = 1;
    double generatorMultiplier = 1;
    EarthModel earthModel = EarthModel::Deri;
    /// This is the model of the last line whose geometry was worked out.
    EarthModel lastEarthModel = EarthModel::Deri;
    bool allowsDuplicates = false;

    /// Carries out one option of `Set` or `Solve`, whose name is in full.
    void setOption(const DssValue& option);
};

/// Before the script's end, parts may still be waiting for a bus or for the line that feeds them.
enum class Stage { Midway, Finished };

/// Builds the network of the parts that are in service and fed. The definitions must have one
/// circuit. Doubts are added as warnings, and loads that switches cut off as a note.
Network networkOf(Definitions& defined, Stage stage, Problems& problems);

} // namespace loadline::dss
