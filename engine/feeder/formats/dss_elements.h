#pragma once

#include "engine/feeder/formats/dss_values.h"

/// The elements of a script while their properties are being set, in order and with OpenDSS's side
/// effects. Each `set` returns whether it knows the property, and each `copy` takes what `like=`
/// does.
namespace loadline::dss {

struct Element {
    std::string name;
    Place place;
    bool enabled = true;
    bool wasSolved = false;
    /// Each of the two terminals may be open.
    std::array<bool, 2> isOpen{};
    /// `Open` and `Close` take this terminal, counted from 1, if they name none. It is empty once
    /// one was named, as it then depends on what OpenDSS has done since.
    std::optional<int> usualTerminal = 1;
    /// A terminal borrows its bus if only `like=` gave it one, which OpenDSS does not copy.
    std::array<bool, 2> borrowsBus{};

    /// Called at the end of each command.
    void finishCommand() {}
    /// Whether `Open` with these, counted from 1 and with 0 for all conductors, takes a whole end.
    static bool switchesWhole(int /*terminal*/, int /*conductor*/) { return false; }
    void borrow(int terminal, Terminal& own, const Terminal& other);
    Result<void> checkBus(const Terminal& terminal) const;
    Problem noImpedance() const;
};

struct Circuit : Element {
    enum class Given { FaultMva, FaultAmperes, Ohms };

    VoltageSource source;
    Given given = Given::FaultMva;
    /// These are the short-circuit powers of a fault on three phases, and on one.
    std::array<double, 2> mva{2000, 2100};
    std::array<double, 2> amperes{};
    /// X/R of the positive and the zero sequence.
    std::array<double, 2> ratios{4, 3};

    Circuit() { finishCommand(); }
    bool set(const DssValue& value);
    void copy(const Circuit& /*itself*/) {}
    void finishCommand();
    Result<VoltageSource> build() const;
};

struct Transformer : Element {
    loadline::Transformer built;
    int winding = 0;
    bool hasUnknownTap = false;

    bool set(const DssValue& value);
    void copy(const Transformer& other);
    static bool switchesWhole(int /*terminal*/, int conductor) { return conductor == 0; }
    Result<loadline::Transformer> build() const;
};

struct RegControl : Element {
    Regulator built;
    std::string transformer;

    bool set(const DssValue& value);
    void copy(const RegControl& other);
};

struct Load : Element {
    /// The load is given by kW or kVA with a power factor, or by kvar with kW.
    enum class Given { Kw, Kva, Kvar };

    loadline::Load built;
    Given given = Given::Kw;
    double kw = 10;
    double kva = 0;
    double kvar = 0;
    double powerFactor = 0.88;
    bool followsMultiplier = true;

    Load() { finishCommand(); }
    bool set(const DssValue& value);
    void copy(const Load& other);
    static bool switchesWhole(int terminal, int conductor) {
        return terminal == 1 && conductor == 0;
    }
    void finishCommand();
    Result<loadline::Load> build(double multiplier) const;
};

struct Capacitor : Element {
    loadline::Load built{.model = LoadModel::Impedance, .kva = {0, -1200}};
    bool isSwitchedIn = true;
    /// OpenDSS grounds a wye for the phases that it has when its bus is set.
    int groundedPhases = 0;
    /// And it gives a delta a fourth corner if three phases are set after the connection.
    bool hasFourthCorner = false;

    bool isMiswired() const {
        return built.delta ? hasFourthCorner : groundedPhases < built.phases;
    }
    bool set(const DssValue& value);
    void copy(const Capacitor& other);
    bool switchesWhole(int terminal, int conductor) const {
        return conductor == 0 && (terminal == 1 || !built.delta);
    }
    Result<loadline::Load> build() const;
};

} // namespace loadline::dss
