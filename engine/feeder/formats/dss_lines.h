#pragma once

#include "engine/feeder/formats/dss_geometry.h"

#include <memory>

namespace loadline::dss {

/// Ohms, ohms and nanofarads for a unit of length. OpenDSS keeps both forms, and works the matrices
/// out from the sequences only at certain moments, so the order of properties matters.
struct Impedances {
    int phases = 3;
    /// Resistance, reactance and capacitance each have a positive and a zero sequence.
    std::array<std::array<double, 2>, 3> sequences{{{0.058, 0.1784}, {0.1206, 0.4047}, {3.4, 1.6}}};
    std::array<std::vector<double>, 3> matrices;
    bool isBySequence = true;
    std::optional<double> frequency;
    std::optional<double> normalAmps;

    Impedances() { deriveMatrices(); }
    /// Takes a sequence's value or a matrix.
    bool set(const DssValue& value, double circuitFrequency);
    void deriveMatrices();
    /// Takes a grounded conductor out of the matrices.
    void ground(int conductor);
};

struct LineCode : Element {
    Impedances impedances;
    double unitMetres = 0;
    /// `Kron` takes this conductor, or else the last.
    std::optional<int> neutral;

    bool set(const DssValue& value);
    void copy(const LineCode& other);
    void finishCommand();
};

class Line : public Element {
public:
    Earth earth;

    bool set(const DssValue& value);
    void take(const LineCode& code);
    void take(const Geometry& geometry);
    const Geometry* geometry() const { return m_geometry.get(); }
    void copy(const Line& other);
    /// Does what OpenDSS leaves until the next power flow. It works out a line with its own
    /// spacing by the earth model that it last used, and only then takes up the line's.
    void prepare(EarthModel& lastUsed);
    /// Closed, whatever `isOpen` says.
    Result<loadline::Line> build(double circuitFrequency) const;
    bool switchesWhole(int /*terminal*/, int conductor) const {
        return conductor == 0 || (conductor == 1 && m_own.phases == 1);
    }

private:
    void setPhases(const DssValue& value);
    void setUnit(double metres);
    void dropCodeAndUnit();
    void deriveMatrices();
    /// Returns the ohms and siemens of the whole length.
    std::optional<LineConstants> constants(double circuitFrequency) const;

    std::array<Terminal, 2> m_ends;
    Impedances m_own;
    /// While it has one, this counts in the place of its own impedances.
    std::shared_ptr<const Geometry> m_geometry;
    std::optional<EarthModel> m_usedModel;
    double m_length = 1;
    double m_unitMetres = 0;
    /// While it has a line code.
    std::optional<double> m_codeMetres;
    /// This factor converts between the units of the line's length and of its impedances.
    double m_conversion = 1;
    bool m_hasNewSequences = false;
    bool m_hasCapacitance = false;
};

/// Returns the rest of a line whose other end is open: its charging, at the end that is `closed`.
loadline::Line hangingFrom(const loadline::Line& line, int closed);

} // namespace loadline::dss
