#pragma once

#include "engine/sheet/view.h"
#include "engine/traffic/capacity/costs.h"
#include "engine/traffic/load_curve.h"

/// The sections and sentences that the pages of this area are made of.
namespace loadline::traffic {

/// Returns text such as "p99 TTFT 1.5 s, p99 TPOT 50 ms".
Text describeSlo(const Latencies& slo);
Text describeLoad(const Demand& demand);
/// Returns text such as "2 × H100, FP8 weights, FP8 cache".
Text describeSetUp(const Replica& replica);
/// Returns text such as "8 replicas of 2 × H100, FP8 weights".
Text describeFleet(const TrafficRequest& request);
Text requestRate(double perSecond);
/// Returns the limit of one latency that is drawn and ranked by, with its statistic.
std::optional<std::pair<Statistic, double>> limitOf(const Latencies& slo, Latency latency);

/// Reports overload, rejections, memory and the SLO. The verdict comes first.
std::vector<Finding> trafficFindings(const TrafficAnswer& answer);
std::vector<Text> trafficAssumptions(const TrafficRequest& request, const Anchor& anchor,
                                     Basis basis);

Table percentileTable(const TrafficAnswer& answer);
/// Draws the distributions of the samples, and what a request's time consists of.
Section latencySection(const TrafficAnswer& answer);

inline constexpr const char* timelineKey = "over_time";
/// The section's table has the percentiles of the stretch of time that `view` has zoomed in on.
Section timelineSection(const TrafficAnswer& answer, const View& view);

/// `benchmarks` are drawn where their lengths are near the request's.
Section loadSection(const LoadCurve& curve, const TrafficRequest& request, const Trust& trust,
                    const std::vector<Benchmark>& benchmarks);

/// Rows offer to choose their option if `item` is a service.
Section optionsSection(const CapacityPlan& plan, const Latencies& slo, std::optional<int> chosen,
                       const ItemId& item);
Section costSection(const CapacityRequest& request, const Option& option, const Costs& costs);

} // namespace loadline::traffic
