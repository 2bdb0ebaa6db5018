#pragma once

#include "engine/serving/calibration.h"
#include "engine/traffic/formats/reference_runs.h"
#include "engine/traffic/run_model.h"

namespace loadline::traffic {

/// A reference run as predicted by constants that were fitted without it.
struct Prediction {
    const ReferenceRun* run = nullptr;
    Basis basis = Basis::Extrapolated;
    Tally tally;
    /// What `serve` says of a closed loop's mean ITL, at a batch of its concurrency.
    std::optional<double> steadyItl;
};

/// Gives measured over predicted of one figure, where a prediction has it.
using RatioOf = std::function<std::optional<double>(const Prediction&)>;

RatioOf ratioOf(const Metric& metric);
/// Gives the throughput's ratio only where the fleet and not the load set it.
std::optional<double> capacityRatio(const Prediction& prediction);
/// Most runs give neither E2E nor throughput, but both follow from TTFT and TPOT. Intervals rest on
/// these two, which have three times the runs of the figures themselves.
std::optional<double> impliedE2eRatio(const Prediction& prediction);
std::optional<double> impliedCapacityRatio(const Prediction& prediction);
std::optional<double> steadyRatio(const Prediction& prediction);

/// Returns the median of |predicted / measured − 1|, or nothing if no prediction has the figure.
std::optional<double> medianError(const std::vector<Prediction>& predictions, const RatioOf& ratio);

std::vector<double> ratiosOf(const std::vector<Prediction>& predictions, const RatioOf& ratio);
/// Returns the interval that these predictions give for another source's runs of one basis. It is
/// no narrower than that of a firmer basis.
Spread spreadFor(Basis basis, const std::vector<Prediction>& predictions, const RatioOf& ratio);

/// Returns the share of the predictions whose `ratio` lies in the interval that the other sources
/// give for `spreadRatio`.
double coverage(const std::vector<Prediction>& predictions, const RatioOf& ratio,
                const RatioOf& spreadRatio);

/// Sorts predictions by a name that each is given.
std::map<std::string, std::vector<Prediction>>
sortedBy(const std::vector<Prediction>& predictions,
         const std::function<std::string(const ReferenceRun&)>& nameOf);
std::vector<Prediction> wellRecorded(std::vector<Prediction> predictions);
/// Returns the median over the groups of their median errors.
double medianOfGroups(const std::vector<Prediction>& predictions, const RatioOf& ratio);

} // namespace loadline::traffic
