#pragma once

#include "engine/core/schema.h"

namespace loadline {

/// Moves replicas along a line, from wherever earlier ramps left them, and then holds them.
struct Ramp {
    std::string name;
    /// Empty for every model.
    std::string model;
    double start = 2500;
    double end = 3000;
    /// Of the fleet's configured replicas.
    double share = 0.5;

    bool operator==(const Ramp&) const = default;
};

struct TapChange {
    std::string name;
    double time = 1500;
    std::string taps;

    bool operator==(const TapChange&) const = default;
};

enum class NeighbourKind { Solar, Load };

/// A PV plant or a changing load elsewhere on the feeder.
struct Neighbour {
    std::string name;
    NeighbourKind kind = NeighbourKind::Solar;
    std::string bus;
    double kwPerPhase = 100;
    double powerFactor = 1;
    std::vector<double> times{0};
    std::vector<double> shares{1};
    double ripple = 0;
    double ripplePeriod = 130;

    double kwAt(double second) const;
    bool operator==(const Neighbour&) const = default;
};

/// Figures for one replica that a site takes instead of the model's serving curves.
struct OperatingTable {
    std::string name;
    std::string model;
    std::vector<int> batches;
    std::vector<double> watts;
    std::vector<double> latencyMs;
    /// L, x0, k and b0 of b0 + L/(1 + e^(−k(log2 batch − x0))). Only OFO uses them.
    std::vector<double> powerCurve;
    std::vector<double> latencyCurve;
    std::vector<double> throughputCurve;
    /// One replica's latency at each size is a floor and one of two lognormals, given by their
    /// medians and sigmas. All six lists are empty if that has not been measured.
    std::vector<double> floorMs;
    std::vector<double> stallShare;
    std::vector<double> steadyMs;
    std::vector<double> steadySigma;
    std::vector<double> stallMs;
    std::vector<double> stallSigma;

    bool operator==(const OperatingTable&) const = default;
};

const Schema<Ramp>& rampSchema();
const Schema<TapChange>& tapChangeSchema();
const Schema<Neighbour>& neighbourSchema();
const Schema<OperatingTable>& operatingTableSchema();

/// The share of a model's configured replicas in each of the first `seconds` seconds.
std::vector<double> replicaShares(std::vector<Ramp> ramps, const std::string& model, int seconds);

template <>
const Kind* kindOf<Ramp>();
template <>
const Kind* kindOf<TapChange>();
template <>
const Kind* kindOf<Neighbour>();
template <>
const Kind* kindOf<OperatingTable>();

} // namespace loadline
