#pragma once

#include "engine/site/kernel/constants.h"
#include "engine/site/site_parts.h"
#include "engine/site/training_trace.h"

#include <array>

namespace loadline {

using kernel::Controller;

inline constexpr std::array allControllers{Controller::None, Controller::Rule, Controller::Ofo};

/// How the site's load behaves below 0.95 pu.
enum class Sag { ShedsPower, KeepsPower };

struct SiteTraining {
    int gpus = 0;
    double start = 1000;
    double end = 2000;
    double peakWatts = 400;
    std::optional<double> meanWatts;
    /// An imported trace, to be replayed as it is instead of a generated one.
    std::string measured;

    bool operator==(const SiteTraining&) const = default;
};

/// The quantities that differ from trial to trial, and by how much either way.
struct Variations {
    int seed = 1;
    bool layout = true;
    bool noise = true;
    bool prediction = true;
    bool trainingTrace = true;
    bool trainingStart = true;
    double startSpread = 300;
    bool baseLoad = true;
    double baseSpread = 0.1;
    bool phaseBalance = true;
    double phaseSpread = 0.02;
    bool solar = true;
    double solarSpread = 0.5;

    bool operator==(const Variations&) const = default;
};

/// The defaults are OpenG2G's for the IEEE 13-node feeder.
struct Tuning {
    double step = 0.1;
    double throughputWeight = 0.001;
    double switchingWeight = 1;
    double voltageWeight = 1e6;
    double voltageStep = 1;
    double latencyStep = 1;
    std::optional<int> probeSeconds;
    double probeKw = 100;
    double ruleGain = 10;
    double ruleDeadband = 1e-4;

    bool operator==(const Tuning&) const = default;
};

struct HostingSettings {
    bool wanted = false;
    double risk = 0.05;
    int trials = 40;
    std::string buses;

    bool operator==(const HostingSettings&) const = default;
};

/// A fleet at one place, on a feeder or only under a power cap.
struct Site {
    std::string name;
    std::string fleet;
    std::string feeder;
    std::string bus;
    Controller controller = Controller::Ofo;
    int trials = 128;
    int seconds = 3600;
    std::optional<double> powerCap;
    double baseKw = 0;

    double lowestVoltage = 0.95;
    double highestVoltage = 1.05;
    double toleratedShare = 0.05;
    std::string excludedBuses;

    std::optional<double> sourcePerUnit;
    std::string taps;
    double powerFactor = 0.95;
    Sag sag = Sag::ShedsPower;

    double noise = 0.005;
    double amplitudeSpread = 0.02;
    double latencySigma = 0.5;

    SiteTraining training;
    TrainingTrace trace;
    Variations variations;
    Tuning tuning;
    HostingSettings hosting;

    std::string feederFolder;
    std::string cacheFolder;
    std::string mlEnergyFolder;

    std::vector<Ramp> ramps;
    std::vector<TapChange> tapChanges;
    std::vector<Neighbour> neighbours;
    std::vector<OperatingTable> tables;

    bool operator==(const Site&) const = default;
};

const Schema<Site>& siteSchema();

/// Ranges whose ends are the wrong way round. What depends on the feeder or the fleet is checked
/// by `scenarioOf` instead, so that those can be changed one field at a time.
Problems checkSite(const Site& site);

std::string keyOf(Controller controller);
Text labelOf(Controller controller);

template <>
const Kind* kindOf<Site>();

} // namespace loadline
