#pragma once

#include "engine/feeder/formats/dss_elements.h"
#include "engine/feeder/line_constants.h"

namespace loadline::dss {

/// A WireData, CNData or TSData.
struct Wire : Element {
    /// The numbers by property, as written. Some imply others that are not yet given.
    std::map<std::string, double> figures;

    bool set(const DssValue& value);
    void copy(const Wire& other) { figures = other.figures; }
    std::optional<double> normalAmps() const;
    /// What is missing comes out as not a number.
    Conductor conductorAt(double x, double height) const;
};

/// A LineGeometry, a LineSpacing, which is one without wires, or a line's own spacing and wires.
struct Geometry : Element {
    struct Position {
        double x = 0;
        double height = 0;
        std::optional<double> unitMetres;
        std::optional<Wire> wire;
    };

    std::vector<Position> positions{3};
    int phases = 3;
    int conductor = 0;
    double lastUnitMetres = 0.3048;
    bool isReduced = false;
    bool isSpacing = false;
    std::optional<double> normalAmps;

    bool set(const DssValue& value);
    void copy(const Geometry& other);
    void takeSpacing(const Geometry& spacing);
    void takeWire(int position, const Wire& wire);
    /// Takes a list. Bare wires after cables are the neutrals.
    void takeWires(const DssValue& list, const std::vector<const Wire*>& wires);
    /// Returns the number of conductors that a line has.
    int size() const;
    std::optional<LineConstants> constants(const Earth& earth) const;
};

struct Spacing : Geometry {
    Spacing() { isSpacing = true; }
};

} // namespace loadline::dss
