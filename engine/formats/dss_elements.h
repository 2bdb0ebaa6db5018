#pragma once

#include "engine/formats/dss_values.h"

/// The elements of a script while their properties are being set, in order. Each `set` returns
/// whether it knows the property.
namespace loadline::dss {

struct Element {
    std::string name;
    Place place;

    /// Called at the end of each command.
    void finishCommand() {}
};

struct Circuit : Element {
    Source source;
    double threePhaseMva = 2000;
    double onePhaseMva = 2100;
    bool hasOhms = false;

    Circuit();
    bool set(const DssValue& value);
    Result<Source> build() const;
};

/// Impedances for a unit of length.
struct LineCode : Element {
    int phases = 3;
    double unitMetres = 0;
    std::optional<double> frequency;
    /// Ohms, ohms and nanofarads: each as its positive and zero sequence, unless it has a matrix.
    std::array<std::array<double, 2>, 3> sequences{{{0.058, 0.1784}, {0.1206, 0.4047}, {3.4, 1.6}}};
    std::array<std::vector<double>, 3> matrices;

    bool set(const DssValue& value);
    double entry(int quantity, int at) const;
};

struct Line : Element {
    Terminal from;
    Terminal to;
    LineCode code;
    bool hasLineCode = false;
    double length = 1;
    double unitMetres = 0;

    bool set(const DssValue& value);
    Result<loadline::Line> build(double frequency) const;
};

struct Transformer : Element {
    loadline::Transformer built;
    int winding = 0;

    bool set(const DssValue& value);
    Result<loadline::Transformer> build() const;
};

struct RegControl : Element {
    Regulator built;
    std::string transformer;

    bool set(const DssValue& value);
};

struct Load : Element {
    loadline::Load built;
    double kw = 10;
    double powerFactor = 0.88;
    /// Until `kw` or `pf` is set again.
    std::optional<double> kvar;

    bool set(const DssValue& value);
    void finishCommand();
    Result<loadline::Load> build() const;
};

struct Capacitor : Element {
    Load load{.built = {.model = LoadModel::Impedance}, .kw = 0, .kvar = -1200};

    bool set(const DssValue& value);
    Result<loadline::Load> build() const;
};

} // namespace loadline::dss
