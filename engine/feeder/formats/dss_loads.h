#pragma once

#include "engine/feeder/formats/dss_elements.h"

namespace loadline::dss {

/// What loads, generators, PV systems and capacitors share.
struct Shunt : Element {
    loadline::Load built;

    static bool switchesWhole(int terminal, int conductor) {
        return terminal == 1 && conductor == 0;
    }

protected:
    bool setConnection(const DssValue& value);
    void copyConnection(const Shunt& other);
    Result<loadline::Load> drawing(Complex kva) const;
};

struct Load : Shunt {
    /// The load is given by kW or kVA with a power factor, by kvar with kW, or as a share of its
    /// transformer's kVA or its billed kWh.
    enum class Given { Kw, Kva, Kvar, Share };

    struct Size {
        Given given = Given::Kw;
        double kw = 10;
        double kva = 0;
        double kvar = 0;
        double powerFactor = 0.88;
        double transformerKva = 0;
        double allocationFactor = 0.5;
        double kwh = 0;
        double days = 30;
        double peakOverMean = 4;
        bool followsMultiplier = true;
    };

    Size size;
    bool hasNewFactor = false;

    Load() { finishCommand(); }
    bool set(const DssValue& value);
    /// Takes a factor that an option gives to all loads.
    void reallocate(const DssValue& factor);
    void copy(const Load& other);
    void finishCommand();
    /// Options that scale all loads leave the kvar of these models as they are.
    bool keepsKvar() const {
        return built.model == LoadModel::FixedKvar || built.model == LoadModel::FixedReactance;
    }
    Result<loadline::Load> build(double multiplier) const;

private:
    bool setSize(const DssValue& value);
    bool setZip(const DssValue& value);
};

struct Generator : Shunt {
    double kw = 1000;
    double kvar = 60;
    double powerFactor = 0.88;
    bool followsMultiplier = true;

    Generator();
    bool set(const DssValue& value);
    void copy(const Generator& other);
    Result<loadline::Load> build(double multiplier) const;
};

/// An XYCurve.
struct Curve : Element {
    std::vector<double> xs;
    std::vector<double> ys;
    /// A curve from a file, or one that is shifted or scaled, matters only if it is used.
    bool isUsable = true;

    bool set(const DssValue& value);
    void copy(const Curve& other);
    /// Interpolates, and continues the end segments. A curve without points gives 1.
    double at(double x) const;
};

struct PvSystem : Shunt {
    struct Plant {
        double irradiance = 1;
        double peakKw = 500;
        double percentOfPeak = 100;
        double temperature = 25;
        double kva = 500;
        double powerFactor = 1;
        /// While this is set, it counts in the place of the power factor.
        std::optional<double> kvar;
        std::optional<double> mostKvar;
        std::optional<double> mostKvarAbsorbed;
        double percentCutIn = 20;
        double percentCutOut = 20;
        bool kvarFollowsInverter = false;
        bool wattsFirst = false;
        bool factorFirst = false;
        Curve efficiency;
        Curve byTemperature;
    };

    Plant plant;
    bool isOn = true;

    PvSystem();
    bool set(const DssValue& value);
    void copy(const PvSystem& other);
    void finishCommand();
    Result<loadline::Load> build() const;

private:
    double panelKw() const;
    bool wouldRun() const;
};

struct Capacitor : Shunt {
    /// It is a series bank, or a wye with a neutral of its own, if this is not the ground.
    std::optional<Terminal> farEnd;
    /// Both are for one step. The microfarads of a phase count if they were given last.
    double kvar = 1200;
    std::optional<double> microfarads;
    int steps = 1;
    int stepsIn = 1;
    /// OpenDSS grounds a wye for the phases that it has when its bus is set.
    int groundedPhases = 0;
    /// And it gives a delta a fourth corner if three phases are set after the connection.
    bool hasFourthCorner = false;

    Capacitor();
    bool isMiswired() const {
        return built.delta ? hasFourthCorner : groundedPhases < built.phases && !farEnd;
    }
    bool set(const DssValue& value);
    void copy(const Capacitor& other);
    bool switchesWhole(int terminal, int conductor) const {
        return conductor == 0 && (terminal == 1 || !built.delta);
    }
    double stepKvar() const;
    bool isShunt() const;
    Result<loadline::Load> build() const;
    /// Returns a bank that is not a shunt as a line.
    loadline::Line asLine() const;

private:
    bool setSteps(const DssValue& value);
    double phaseKv() const;
};

} // namespace loadline::dss
