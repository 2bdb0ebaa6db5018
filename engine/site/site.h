#pragma once

#include "engine/site/battery.h"
#include "engine/site/data_centre.h"
#include "engine/site/grid_contract.h"
#include "engine/site/site_parts.h"
#include "engine/site/training_trace.h"

#include <array>

namespace loadline {

inline constexpr std::array allControllers{Controller::None, Controller::Rule, Controller::Ofo};

/// How the site's load behaves below 0.95 pu.
enum class Sag { ShedsPower, KeepsPower };

/// What the ratings of lines and transformers are to a site. A `Limit` bounds hosting and counts in
/// the verdict, and controllers also keep to one that is `Held`.
enum class RatingUse { Limit, Held, Ignored };

/// What a controller may move beside the batch sizes.
struct Levers {
    /// These two are shares of each GPU's rating.
    double powerLimit = 1;
    std::optional<double> lowestPowerLimit;
    bool shiftsLoad = false;
    int gpusPerShift = 8;

    bool operator==(const Levers&) const = default;
};

/// The searches that run only on request.
struct SweepSettings {
    bool siting = false;
    std::string zone;
    bool tuning = false;
    bool battery = false;
    int trials = 8;

    bool operator==(const SweepSettings&) const = default;
};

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

/// A fleet at one place, on a feeder or only under a power cap, and perhaps further data centres.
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
    FacilityPower facility;

    double lowestVoltage = 0.95;
    double highestVoltage = 1.05;
    double toleratedShare = 0.05;
    std::string excludedBuses;
    RatingUse ratings = RatingUse::Limit;

    std::optional<double> sourcePerUnit;
    std::string taps;
    double powerFactor = 0.95;
    Sag sag = Sag::ShedsPower;
    Wiring wiring = Wiring::Automatic;
    GridContract contract;
    Levers levers;
    std::optional<int> gpuCapacity;

    double noise = 0.005;
    double amplitudeSpread = 0.02;
    double latencySigma = 0.5;
    bool wholeServers = false;

    SiteTraining training;
    TrainingTrace trace;
    Variations variations;
    Tuning tuning;
    HostingSettings hosting;
    SweepSettings sweeps;

    std::string feederFolder;
    std::string cacheFolder;
    std::string mlEnergyFolder;

    std::vector<Ramp> ramps;
    std::vector<TapChange> tapChanges;
    std::vector<Neighbour> neighbours;
    std::vector<OperatingTable> tables;
    std::vector<DataCentre> dataCentres;
    std::vector<Battery> batteries;
    std::vector<TariffPeriod> periods;

    bool operator==(const Site&) const = default;
};

const Schema<Site>& siteSchema();

/// Ranges whose ends are the wrong way round. What depends on the feeder or the fleet is checked
/// by `scenarioOf` instead, so that those can be changed one field at a time.
Problems checkSite(const Site& site);

/// The site's own data centre and then the others, each with the PUE that applies to it.
std::vector<DataCentre> centresOf(const Site& site);
const std::string& busOf(const Site& site, const Battery& battery);
/// The cap in watts and the price of a kWh that hold in this second.
std::optional<double> capAt(const Site& site, int second);
std::optional<double> priceAt(const Site& site, int second);

std::string keyOf(Controller controller);
Text labelOf(Controller controller);

template <>
const Kind* kindOf<Site>();

} // namespace loadline
