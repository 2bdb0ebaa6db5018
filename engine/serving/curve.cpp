#include "engine/serving/curve.h"

#include "engine/core/names.h"
#include "engine/serving/basis.h"
#include "engine/serving/hardware_limits.h"
#include "engine/serving/start_ups.h"

#include <cmath>

namespace loadline {
namespace {

// The fit saw batches up to this size.
constexpr double largestCheckedBatch = 4096;
// This many doublings away from a measurement, the range is the step model's own again.
constexpr double anchorReach = 2;
// A run of another server counts as one whose workload is this many doublings further away.
constexpr double otherServerDistance = 1;

bool sameSetup(const Replica& a, const Replica& b) {
    return loadsAlike(a, b) && a.kvDtype == b.kvDtype &&
           (a.era == EngineEra::V0) == (b.era == EngineEra::V0) &&
           onOneNvLinkNode(a) == onOneNvLinkNode(b);
}

/// Returns whether `replica` has at least the measured run's memory share. Two default shares count
/// as equal.
bool hasRoomOf(const Replica& replica, const Replica& measured) {
    const bool wasDefault = measured.memoryUtilization == defaultMemoryShare(measured.version);
    return replica.memoryUtilization >= measured.memoryUtilization ||
           (wasDefault && replica.memoryUtilization >= defaultMemoryShare(replica.version));
}

/// Returns the distance in doublings, or 0 if the workloads differ no more than two runs of one
/// benchmark do.
double workloadDistance(const Replica& first, const Replica& second) {
    const auto apart = [](double x, double y) { return std::abs(std::log2((x + 16) / (y + 16))); };
    // A step budget matters only where it splits prompts.
    const auto chunk = [](const Replica& replica) {
        return std::min<double>(replica.workload.prefillTokens(), replica.maxBatchedTokens);
    };
    const Workload& a = first.workload;
    const Workload& b = second.workload;
    const double distance = std::max(
        {apart(a.meanContext(), b.meanContext()), apart(a.prefillTokens(), b.prefillTokens()),
         apart(a.outputTokens, b.outputTokens), apart(chunk(first), chunk(second))});
    return distance < 0.1 ? 0 : distance;
}

} // namespace

Estimate OperatingPoint::joulesPerToken() const {
    // Power and speed err independently, so their relative ranges add in quadrature.
    const double value = power.value / tokensPerSecond.value;
    const auto reach = [&](double powerBound, double speedBound) {
        return std::exp(std::hypot(std::log(powerBound / power.value),
                                   std::log(speedBound / tokensPerSecond.value)));
    };
    return {value, value / reach(power.low, tokensPerSecond.high),
            value * reach(power.high, tokensPerSecond.low)};
}

Estimate OperatingPoint::costPerMillionTokens(double pricePerHour) const {
    return pricePerHour / 3600 * 1e6 / tokensPerSecond;
}

void Curve::Correction::add(double batch, double ratio) {
    knots.emplace_back(std::log2(batch), std::log(ratio));
}

double Curve::Correction::factorAt(double batch, double weight) const {
    if (knots.empty()) {
        return 1;
    }
    const double x = std::clamp(std::log2(batch), knots.front().first, knots.back().first);
    const auto meanAt = [&](double where) {
        const auto repeats =
            std::ranges::equal_range(knots, where, {}, &std::pair<double, double>::first);
        double sum = 0;
        for (const auto& knot : repeats) {
            sum += knot.second;
        }
        return sum / countOf(repeats);
    };
    const auto above = std::ranges::lower_bound(knots, x, {}, &std::pair<double, double>::first);
    if (above->first == x) {
        return std::exp(weight * meanAt(x));
    }
    const double left = std::prev(above)->first;
    return std::exp(
        weight * std::lerp(meanAt(left), meanAt(above->first), (x - left) / (above->first - left)));
}

double Curve::Correction::distance(double batch) const {
    if (knots.empty()) {
        return anchorReach;
    }
    const double x = std::log2(batch);
    return std::max({0.0, knots.front().first - x, x - knots.back().first});
}

Curve::Curve(const Replica& replica, const std::vector<MeasuredCurve>& measured,
             const std::vector<int>& ignoredBatches, const ServingCalibration& calibration)
    : m_replica(replica),
      m_memoryConstants(calibration.memory),
      m_memoryCorrection(correctionFor(replica, measured, calibration.memory)),
      m_memory(memoryOf(replica)),
      m_model(replica, m_memory.kvCache),
      m_constants(calibration.constants),
      m_modelBasis(basisOf(replica, vllmRuntime(replica))),
      m_modelSpreads(calibration.rangesFor(m_modelBasis).steady),
      m_anchoredSpreads(calibration.anchored.steady) {
    chooseAnchor(measured, ignoredBatches);
    if (m_anchor) {
        fitCorrections();
    }
}

MemoryPlan Curve::memoryOf(const Replica& launch) const {
    return planMemory(launch, m_memoryConstants, m_memoryCorrection);
}

void Curve::relaunch(const Replica& launch) {
    m_replica = launch;
    m_memory = memoryOf(launch);
}

void Curve::chooseAnchor(const std::vector<MeasuredCurve>& measured,
                         const std::vector<int>& ignoredBatches) {
    for (const MeasuredCurve& candidate : measured) {
        if (!sameSetup(candidate.replica, m_replica)) {
            continue;
        }
        std::vector<MeasuredPoint> points = candidate.points;
        std::erase_if(
            points, [&](const MeasuredPoint& point) { return holds(ignoredBatches, point.batch); });
        const double distance = workloadDistance(candidate.replica, m_replica) +
                                (candidate.server == Server::Vllm ? 0 : otherServerDistance);
        if (points.empty()) {
            continue;
        }
        if (!m_anchor || distance < m_workloadDistance) {
            m_anchor = candidate;
            m_anchor->points = points;
            m_workloadDistance = distance;
        } else if (candidate.source == m_anchor->source && candidate.server == m_anchor->server &&
                   workloadDistance(candidate.replica, m_anchor->replica) == 0) {
            // This joins a sweep that was saved as one file for each batch size.
            m_anchor->points.insert(m_anchor->points.end(), points.begin(), points.end());
            std::ranges::stable_sort(m_anchor->points, {}, &MeasuredPoint::batch);
        }
    }
}

void Curve::fitCorrections() {
    const Replica& measuredAs = m_anchor->replica;
    const SteadyBatch reference =
        isMeasured() ? m_model
                     : SteadyBatch(measuredAs, planMemory(measuredAs, m_memoryConstants).kvCache);
    for (const MeasuredPoint& point : m_anchor->points) {
        // Another workload would not leave the same part of the batch unfilled.
        const double batch = isMeasured() ? point.batch : point.running();
        const Performance predicted = reference.predict(batch, m_constants);
        m_mean.add(point.batch, point.meanItl / predicted.meanItl);
        m_filling.add(point.batch, point.running() / batch);
        if (point.medianItl) {
            m_median.add(point.batch, *point.medianItl / predicted.medianItl);
        }
        if (point.power) {
            m_power.add(point.batch, *point.power / predicted.power);
        }
    }
}

Estimate Curve::estimate(double predicted, double batch, const Correction& correction,
                         Spread Spreads::* output) const {
    // A measurement of another workload still says how this model runs here, but less.
    const double value = predicted * correction.factorAt(batch, 1 / (1 + m_workloadDistance / 4));
    const double doubt =
        std::min(1.0, (correction.distance(batch) + m_workloadDistance) / anchorReach);
    const Spread& near = m_anchoredSpreads.*output;
    const Spread& far = m_modelSpreads.*output;
    return {value, value * std::lerp(near.low, far.low, doubt),
            value * std::lerp(near.high, far.high, doubt)};
}

OperatingPoint Curve::at(double batch, const MemoryPlan& memory) const {
    const Performance predicted = m_model.predict(batch, m_constants);
    OperatingPoint point{.batch = batch,
                         .basis = batch > largestCheckedBatch ? Basis::Extrapolated : m_modelBasis,
                         .kvLimited = batch > memory.sustainableBatch,
                         .starts = memory.verdict != Verdict::DoesNotFit};
    point.meanItl = estimate(predicted.meanItl, batch, m_mean, &Spreads::meanItl);
    point.medianItl = estimate(predicted.medianItl, batch,
                               m_median.knots.empty() ? m_mean : m_median, &Spreads::medianItl);
    // A ratio that was measured at one batch size may be impossible at another.
    const double least =
        m_anchor ? fastestStep(m_replica, batch * m_filling.factorAt(batch, 1)) : 0;
    for (Estimate* latency : {&point.meanItl, &point.medianItl}) {
        const double factor = std::max(1.0, least / latency->value);
        *latency = {factor * latency->value, factor * latency->low, factor * latency->high};
    }
    point.tokensPerSecond = batch * m_filling.factorAt(batch, 1) / point.meanItl;
    point.power = estimate(predicted.power, batch, m_power, &Spreads::power);
    const double limit = m_replica.gpu.tdpWatts * m_replica.layout.gpus();
    const bool wasMeasured =
        isMeasured() && std::ranges::any_of(m_anchor->points, [&](const MeasuredPoint& run) {
            return std::abs(run.batch - batch) < 1e-9;
        });
    if (!wasMeasured) {
        point.power.value = std::min(point.power.value, limit);
    }
    point.power.low = std::min(point.power.low, point.power.value);
    point.power.high = std::min(point.power.high, std::max(limit, point.power.value));

    if (m_anchor) {
        // The measured run is evidence only if this replica has at least as much memory as it had.
        point.seenToRun = isMeasured() && batch <= m_anchor->points.back().batch &&
                          hasRoomOf(m_replica, m_anchor->replica);
        const double distance = m_mean.distance(batch);
        if (distance + m_workloadDistance <= 1) {
            point.basis = wasMeasured ? Basis::Measured : Basis::Calibrated;
        }
    }
    // No run holds a batch that the cache cannot, so there is nothing to have checked it on.
    if (!point.sustainable() && point.basis == Basis::Calibrated) {
        point.basis = Basis::Extrapolated;
    }
    return point;
}

StepParts Curve::decodeStep(double batch) const {
    return m_model.decodeStep(batch, m_constants);
}

std::vector<int> powersOfTwo(int largest) {
    std::vector<int> sizes;
    for (int size = 1; size <= std::min(largest, 1 << 20); size *= 2) {
        sizes.push_back(size);
    }
    return sizes;
}

} // namespace loadline
