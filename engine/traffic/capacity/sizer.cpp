#include "engine/traffic/capacity/sizer.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/traffic/traffic.h"

#include <cmath>

namespace loadline::traffic {
namespace {

/// A larger fleet pools its load a little better than this many replicas, so they stand in for it
/// safely.
constexpr int mostInCell = 24;
constexpr int probeRequests = 2000;
constexpr int confirmingRequests = 5000;
constexpr int mostConfirmingTrials = 8;
constexpr int probeTurnovers = 3;
/// A probe is short, and must not fail a size that longer trials would pass.
constexpr double probeLeniency = 1.02;
constexpr double mostBacklogGrowth = 0.05;
/// The rate that a fleet sustains varies by less than this between seeds.
constexpr double mostUtilisation = 0.98;
/// The trials that confirm a size are not those of a later `traffic` request.
constexpr int firstConfirmingTrial = 1'000'000;

/// Returns the least number below `bound` that passes, if all above it pass too. None below
/// `lowest()` does.
std::optional<int> leastPassing(const std::function<int()>& lowest, int bound,
                                const std::function<bool(int)>& passes) {
    // A rival is usually not beaten, which one probe shows.
    const bool hasRival = bound < mostReplicas / 2;
    if (hasRival && !passes(bound - 1)) {
        return std::nullopt;
    }
    int low = std::min(lowest(), bound - 1);
    int high = hasRival ? bound - 1 : low;
    for (int step = std::max(1, low / 4); !hasRival && !passes(high); step *= 2) {
        if (high == bound - 1) {
            return std::nullopt;
        }
        low = high + 1;
        high = std::min(bound - 1, high + step);
    }
    while (low < high) {
        const int middle = (low + high) / 2;
        if (passes(middle)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return high;
}

/// Lets a trial end early once it is far outside the SLO.
void giveUpEarly(Window& window, const Latencies& slo) {
    constexpr std::array<double, statisticKinds> allowedShares{0.8, 0.5, 0.1, 0.05, 0.01};
    double allowed = 0;
    for (const Latency latency : everyLatency) {
        const auto& limits = slo.all.at(static_cast<std::size_t>(latency));
        const auto* const loosest = std::ranges::max_element(limits);
        allowed += *loosest ? allowedShares.at(loosest - limits.begin()) : 0;
    }
    constexpr int leastMisses = 100;
    window.mostMisses =
        floorToCount(leastMisses + (window.steadyRequests > 0 ? 0 : allowed * window.mostRequests));
    window.mostMissShare = 1.5 * allowed + 0.05;
}

/// Returns the SLO's use by a trial that is `deviations` above the mean, in the latency that is
/// nearest its limit.
double useOfUnluckyTrial(const std::vector<ensemble::Row>& rows, const Latencies& slo,
                         double deviations, bool isReplay) {
    // A few trials can agree by chance, unless they all replay one trace.
    const double leastSpread = countOf(rows) < mostConfirmingTrials && !isReplay ? 0.04 : 0.005;
    Tally tally = meanOf(rows);
    for (int column = 0; column < Completed; ++column) {
        double squares = 0;
        for (const ensemble::Row& row : rows) {
            squares += std::pow(row.numbers[column] - tally.row[column], 2);
        }
        tally.row[column] += deviations * std::max(leastSpread * tally.row[column],
                                                   std::sqrt(squares / (countOf(rows) - 1)));
    }
    return sloUse(tally, slo);
}

Simulator simulatorFor(const Stream& stream, const TrafficRequest& request, const Anchor& anchor,
                       double loadFactor) {
    Simulator simulator = simulatorOf(stream, request, anchor);
    simulator.scaleLoad(loadFactor);
    simulator.resize({});
    return simulator;
}

} // namespace

Sizer::Sizer(const Stream& stream, const TrafficRequest& request, const Anchor& anchor,
             double loadFactor, std::stop_token stop)
    : m_request(request),
      m_simulator(simulatorFor(stream, request, anchor, loadFactor)),
      m_adjustment(anchor.adjustment),
      m_rate(loadFactor * stream.rate.value_or(0)),
      m_stop(std::move(stop)) {}

double Sizer::sustainedEach() const {
    if (!m_sustainedEach) {
        m_sustainedEach = m_simulator.sustainedRate(m_stop, probeTurnovers);
    }
    return *m_sustainedEach;
}

Simulator Sizer::cellOf(const FleetSize& size) const {
    Simulator cell = m_simulator;
    const Program& program = cell.program();
    const bool isCoupled =
        program.window.steadyRequests == 0 || program.source.concurrency > 0 ||
        (program.routing == Routing::PrefixAware && program.source.prefixes.size > 0);
    const int smallerPool =
        size.prefillReplicas > 0
            ? std::min(size.prefillReplicas, size.replicas - size.prefillReplicas)
            : size.replicas;
    const double share = isCoupled ? 1 : std::min(1.0, 1.0 * mostInCell / smallerPool);
    const int prefill = floorToCount(share * size.prefillReplicas + 1e-9);
    cell.resize(
        {prefill + floorToCount(share * (size.replicas - size.prefillReplicas) + 1e-9), prefill});
    cell.scaleLoad(share);
    return cell;
}

bool Sizer::passes(const FleetSize& size) const {
    Simulator cell = cellOf(size);
    const bool isSteady = cell.program().window.steadyRequests > 0;
    if (isSteady) {
        cell.measureSteadily(probeRequests, probeTurnovers);
    }
    giveUpEarly(cell.program().window, m_request.question.slo);
    if (m_stop.stop_requested() || !cell.checkSize()) {
        return false;
    }
    const Tally tally = cell.run(0, m_stop);
    return sloUse(tally, m_request.question.slo) <= probeLeniency &&
           (!isSteady || tally[BacklogGrowth] < mostBacklogGrowth);
}

std::optional<FleetSize> Sizer::fewest(int bound, double prefillShare) const {
    const auto sizeOf = [&](int replicas) {
        const int prefill = floorToCount(prefillShare * replicas + 0.5);
        return FleetSize{replicas, prefillShare > 0 ? std::clamp(prefill, 1, replicas - 1) : 0};
    };
    // Replicas that specialise, or that keep to their own prefixes, can sustain more than one
    // alone.
    const bool mayGain = prefillShare > 0 || m_simulator.program().source.prefixes.size > 0;
    const int smallest = prefillShare > 0 ? 2 : 1;
    const auto lowest = [&] {
        return std::max(smallest, floorToCount(std::ceil((mayGain ? 0.3 : 0.92) * m_rate /
                                                         std::max(sustainedEach(), 1e-9))));
    };
    const std::optional<int> found = leastPassing(lowest, bound, [&](int replicas) {
        return replicas >= smallest && passes(sizeOf(replicas));
    });
    return found ? std::optional(sizeOf(*found)) : std::nullopt;
}

double Sizer::prefillReplicasNeeded() const {
    const Program& program = m_simulator.program();
    const Lengths& lengths = m_simulator.lengths();
    const double budget = program.scheduler.chunkTokens;
    const double seconds =
        m_adjustment.prefill *
        m_simulator.model()
            .step({.prefillTokens = budget, .prefillContext = lengths.meanPrompt / 2},
                  servingCalibration().constants)
            .parts.total();
    const double tokens = m_rate * lengths.meanUnshared * (1 - program.source.hitShare);
    return tokens * seconds / (budget * m_request.replica.layout.dp * program.scheduler.stages);
}

std::optional<FleetSize> Sizer::fewestDisaggregated(int bound) const {
    const int leastPrefill = std::min(mostReplicas, 1 + floorToCount(prefillReplicasNeeded()));
    const int fewestDecode =
        1 + floorToCount(std::min<double>(decodeReplicasNeeded() / 2, mostReplicas));
    const int amplePrefill = std::min(mostReplicas / 2, 2 * leastPrefill + 1);
    const std::optional<int> leastDecode = leastPassing(
        [&] { return fewestDecode; }, std::min(bound - leastPrefill, mostReplicas / 2),
        [&](int decode) {
            return decode >= fewestDecode && passes({amplePrefill + decode, amplePrefill});
        });
    for (int decode = leastDecode.value_or(bound);
         decode < bound && decode <= leastDecode.value_or(0) + 1; ++decode) {
        const std::optional<int> prefill = leastPassing(
            [&] { return leastPrefill; }, std::min(amplePrefill + 1, bound - decode),
            [&](int tried) { return tried >= leastPrefill && passes({tried + decode, tried}); });
        if (prefill) {
            return FleetSize{*prefill + decode, *prefill};
        }
    }
    return std::nullopt;
}

Simulator Sizer::confirmingCellOf(const FleetSize& size) const {
    Simulator cell = cellOf(size);
    if (cell.program().window.steadyRequests > 0) {
        cell.measureSteadily(confirmingRequests, probeTurnovers);
    }
    return cell;
}

Sizer::Trials Sizer::trialsOf(const FleetSize& size) const {
    Simulator cell = confirmingCellOf(size);
    const Latencies& slo = m_request.question.slo;
    giveUpEarly(cell.program().window, slo);
    // A steady trial here is half as long as one of `traffic`, and so varies 1.4 times as much.
    const double scale = cell.program().window.steadyRequests > 0 ? 0.75 : 1;
    // Fewer trials say less of the spread, and so must leave more room.

    using Stage = std::pair<int, double>;
    std::vector<ensemble::Row> rows;
    for (const auto& [trials, deviations] : {Stage{2, 5}, {4, 2.7}, {mostConfirmingTrials, 2.2}}) {
        while (countOf(rows) < trials) {
            rows.push_back({0, cell.run(firstConfirmingTrial + countOf(rows), m_stop).row});
        }
        if (useOfUnluckyTrial(rows, slo, scale * deviations, m_request.question.trace != nullptr) <=
            1) {
            return {meanOf(rows), true};
        }
        if (sloUse(meanOf(rows), slo) > 1) {
            break;
        }
    }
    return {meanOf(rows), false};
}

bool Sizer::isSurelyStable(const FleetSize& size) const {
    constexpr double safeShare = 0.8;
    if (size.prefillReplicas == 0) {
        return m_rate < safeShare * size.replicas * sustainedEach();
    }
    return prefillReplicasNeeded() < safeShare * size.prefillReplicas &&
           decodeReplicasNeeded() < size.replicas - size.prefillReplicas;
}

double Sizer::decodeReplicasNeeded() const {
    const Scheduler& rules = m_simulator.program().scheduler;
    const Lengths& lengths = m_simulator.lengths();
    // Long outputs fill more of a batch than their share, and transfers hold a part of the cache.
    const double batch = 0.8 * m_simulator.fullBatch();
    const StepShape step{batch / (rules.ranks * rules.stages),
                         lengths.meanPrompt + lengths.meanOutput};
    const double seconds =
        m_adjustment.decode *
        m_simulator.model().step(step, servingCalibration().constants).parts.total();
    return m_rate * lengths.meanOutput * seconds /
           (batch * rules.yield * m_simulator.enginesEach());
}

bool Sizer::needsPrefill(const FleetSize& size, const Tally& failed) const {
    Latencies ofTtft;
    ofTtft.all.front() = m_request.question.slo.all.front();
    Tally whole = failed;
    whole.row[GaveUp] = 0;
    const bool isTtftNearest =
        failed[Completed] > 0 && sloUse(whole, ofTtft) >= sloUse(whole, m_request.question.slo);
    // A request that waits for room on a decode replica does so in its transfer.
    return size.prefillReplicas < 1.05 * prefillReplicasNeeded() ||
           (isTtftNearest && failed[QueueSeconds] > failed[TransferSeconds]);
}

std::optional<Sizer::Confirmed> Sizer::confirmed(FleetSize size, int bound) const {
    for (int tries = 0;
         size.replicas < bound && !m_stop.stop_requested() && cellOf(size).checkSize(); ++tries) {
        const bool isStable =
            isSurelyStable(size) || m_rate <= mostUtilisation * sustainedRate(size);
        const auto [tally, holds] = isStable ? trialsOf(size) : Trials();
        if (holds) {
            return Confirmed{size, tally};
        }
        const int more = std::max({1, size.replicas / 50, tries * tries / 8});
        const bool waitsForPrefill = size.prefillReplicas > 0 && needsPrefill(size, tally);
        size = {size.replicas + more, size.prefillReplicas + (waitsForPrefill ? more : 0)};
    }
    return std::nullopt;
}

Tally Sizer::tallyOf(const FleetSize& size, double loadFactor) const {
    Simulator cell = confirmingCellOf(size);
    cell.scaleLoad(loadFactor);
    return cell.run(0, m_stop);
}

Tally Sizer::lightLoad() const {
    constexpr double utilisation = 0.002;
    constexpr int requests = 1000;
    Simulator idle = m_simulator;
    idle.scaleLoad(utilisation * std::max(sustainedEach(), 1e-6) / m_rate);
    Window& window = idle.program().window;
    window.seconds = never;
    window.steadyRequests = window.steadyRequests > 0 ? requests : 0;
    return idle.run(0, m_stop);
}

double Sizer::sustainedRate(const FleetSize& size) const {
    const Simulator cell = cellOf(size);
    constexpr int turnovers = 16;
    return cell.sustainedRate(m_stop, turnovers) * size.replicas * cell.enginesEach() /
           cell.program().replicas;
}

} // namespace loadline::traffic
