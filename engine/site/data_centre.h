#pragma once

#include "engine/project/facility.h"
#include "engine/site/kernel/constants.h"

namespace loadline {

using kernel::Controller;

/// `Automatic` is a delta where the bus has no path to ground, and otherwise a wye.
enum class Wiring { Automatic, Wye, Delta };

/// A further data centre on a site's feeder.
struct DataCentre {
    std::string name;
    std::string fleet;
    std::string bus;
    /// Without one of its own, it has the site's.
    std::optional<Controller> controller;
    Wiring wiring = Wiring::Automatic;
    double baseKw = 0;
    std::optional<double> pue;
    std::optional<int> gpuCapacity;
    std::string zone;

    bool operator==(const DataCentre&) const = default;
};

const Schema<DataCentre>& dataCentreSchema();

// A site describes its own data centre with these fields too.
void describeController(FieldSpec& spec);
void describeWiring(FieldSpec& spec);
void describeBaseLoad(FieldSpec& spec);
void describeCapacity(FieldSpec& spec);
void describeZone(FieldSpec& spec);

template <>
const Kind* kindOf<DataCentre>();

} // namespace loadline
