#pragma once

#include "engine/core/schema.h"

namespace loadline {

/// What an OpenG2G config says about the fleet's surroundings, with OpenG2G's defaults.
/// The project keeps and edits these; the serving predictions do not depend on them.
struct SiteSettings {
    std::string feederFolder;
    std::string cacheFolder;
    std::string mlEnergyFolder;

    std::string bus;
    std::optional<double> lowestVoltage;
    std::optional<double> highestVoltage;
    std::optional<int> tapA;
    std::optional<int> tapB;
    std::optional<int> tapC;
    std::optional<double> baseLoadKw;
    std::optional<double> powerNoise;

    // The power trace of one GPU of a training job: alternating plateaus, with noise and dips.
    double traceSeconds = 1000;
    double traceStep = 0.1;
    int traceSeed = 2;
    double highWatts = 225;
    double lowWatts = 175;
    double highNoise = 50;
    double lowNoise = 50;
    double shortestHigh = 35;
    double longestHigh = 40;
    double shortestLow = 10;
    double longestLow = 15;
    double smoothing = 0.3;
    double dipsPerSecond = 0.01;
    double shallowestDip = 120;
    double deepestDip = 125;
    double shortestDip = 0.06;
    double longestDip = 0.14;
    double rampSeconds = 18;
    double rampFromWatts = 50;

    bool operator==(const SiteSettings&) const = default;
};

const Schema<SiteSettings>& siteSettingsSchema();

/// Ranges whose ends are the wrong way round.
Problems checkSite(const SiteSettings& site);

} // namespace loadline
