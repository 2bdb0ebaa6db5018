#include "engine/traffic/capacity/layout_search.h"

#include "engine/core/numbers.h"
#include "engine/traffic/traffic.h"

namespace loadline::traffic {
namespace {

class Search {
public:
    Search(const LayoutSearch& asked, const Monitor& monitor)
        : m_asked(asked),
          m_monitor({monitor.stop}),
          m_engine(asked.question.engine),
          m_stream(streamOf(asked.question.demand(), m_engine.cachesPrefixes)),
          m_bound(mostReplicas + 1 - (asked.margin.hasSpare ? 2 : 0)) {}

    LayoutSearch::Answer run() {
        const bool isFixed = m_engine.replicas || m_engine.prefillReplicas;
        for (const Question& question :
             precisionVariants(m_asked.model, m_asked.gpu, m_asked.question, m_asked.freedom)) {
            if (m_bound > 1 && (!isFixed || m_answer.fleets.empty())) {
                tryPrecision(question, isFixed);
            }
        }
        if (m_asked.freedom.disaggregates && !isFixed && m_best && m_bound > 2) {
            // The spare of each kind makes a disaggregated fleet dearer by one.
            const int bound = m_bound - (m_asked.margin.hasSpare ? 1 : 0);
            const Sizer sizer = sizerOf(m_best->first, m_best->second);
            if (const std::optional<FleetSize> size = sizer.fewestDisaggregated(bound)) {
                accept(sizer, m_best->second, sizer.confirmed(*size, bound));
            }
        }
        return std::move(m_answer);
    }

private:
    Sizer sizerOf(const TrafficRequest& request, const Anchor& anchor) const {
        return {m_stream, request, anchor, 1 + m_asked.margin.headroom, m_monitor.stop};
    }

    void tryPrecision(const Question& question, bool isFixed) {
        const Result<std::vector<TrafficRequest>> variants =
            limitVariants(m_asked.model, m_asked.gpu, question, m_stream, m_asked.measured);
        if (!variants) {
            if (m_answer.miss.reason.empty()) {
                m_answer.miss.reason = variants.error().front().message;
            }
            return;
        }
        const Anchor anchor = anchorFor(variants->front(), m_asked.measured, m_monitor);
        std::optional<Sizer> chosen;
        FleetSize smallest{m_bound};
        for (const TrafficRequest& request : *variants) {
            const Sizer sizer = sizerOf(request, anchor);
            if (m_answer.fleets.empty() && !chosen && !isWithinReach(sizer)) {
                continue;
            }
            if (isFixed && tryFixedSize(sizer, anchor)) {
                return;
            }
            if (const std::optional<FleetSize> size =
                    isFixed ? std::nullopt : sizer.fewest(smallest.replicas)) {
                chosen = sizer;
                smallest = *size;
            }
        }
        const bool isSmaller =
            chosen && accept(*chosen, anchor, chosen->confirmed(smallest, m_bound));
        if (isSmaller || m_answer.fleets.empty()) {
            m_best = {variants->front(), anchor};
        }
    }

    bool isWithinReach(const Sizer& sizer) {
        const Latencies& slo = m_asked.question.slo;
        const Tally idle = sizer.lightLoad();
        const std::optional<Tally>& known = m_answer.miss.lightLoad;
        if (!known || sloUse(idle, slo) < sloUse(*known, slo)) {
            m_answer.miss = {reasonFor(sizer.request(), idle), idle};
        }
        return sloUse(idle, slo) <= 1;
    }

    Text reasonFor(const TrafficRequest& request, const Tally& idle) const {
        if (rejectedShare(idle) > mostRejectedShare) {
            return phrase("%1 of the requests are longer than the context of %2 tokens.",
                          percent(rejectedShare(idle)), grouped(request.replica.maxModelLength));
        }
        for (const Latency latency : everyLatency) {
            for (const Statistic statistic : everyStatistic) {
                if (idle.latency(latency, statistic) >
                    m_asked.question.slo.at(latency, statistic).value_or(never)) {
                    return phrase("Even when it is nearly idle, its %1 is %2.",
                                  labelOf(latency, statistic),
                                  latencyText(idle.latency(latency, statistic)));
                }
            }
        }
        const bool isFixed = m_engine.replicas || m_engine.prefillReplicas;
        return counted(isFixed ? m_engine.replicaCount() : mostReplicas,
                       "%1 replica does not meet the SLO at this load.",
                       "%1 replicas do not meet the SLO at this load.");
    }

    /// A count that the user gives includes the spares.
    bool tryFixedSize(const Sizer& sizer, const Anchor& anchor) {
        const FleetSize given{m_engine.replicaCount(), m_engine.prefillReplicas.value_or(0)};
        const FleetSize more = m_asked.margin.withSpares(given);
        const FleetSize needed{2 * given.replicas - more.replicas,
                               2 * given.prefillReplicas - more.prefillReplicas};
        const bool isPossible = needed.replicas > needed.prefillReplicas &&
                                (needed.prefillReplicas > 0) == (given.prefillReplicas > 0);
        return isPossible && accept(sizer, anchor, sizer.confirmed(needed, needed.replicas + 1));
    }

    bool accept(const Sizer& sizer, const Anchor& anchor,
                const std::optional<Sizer::Confirmed>& found) {
        if (!found) {
            return false;
        }
        const Margin& margin = m_asked.margin;
        const FleetSize size = margin.withSpares(found->size);
        TrafficRequest request = sizer.request();
        EngineSettings& engine = request.question.engine;
        engine.replicas = size.replicas;
        if (size.prefillReplicas > 0) {
            engine.prefillReplicas = size.prefillReplicas;
            engine.decodeReplicas = size.replicas - size.prefillReplicas;
        }
        m_answer.fleets.push_back(
            {request, anchor, found->size,
             margin == Margin() ? found->tally : sizer.tallyOf(size, 1 / (1 + margin.headroom))});
        m_bound = found->size.replicas;
        return true;
    }

    const LayoutSearch& m_asked;
    Monitor m_monitor;
    const EngineSettings& m_engine;
    Stream m_stream;
    /// Only a fleet of fewer replicas than this is of interest.
    int m_bound;
    /// The usual limits of the best precision so far, which disaggregation is tried with.
    std::optional<std::pair<TrafficRequest, Anchor>> m_best;
    LayoutSearch::Answer m_answer;
};

} // namespace

FleetSize Margin::withSpares(const FleetSize& size) const {
    const int prefill = hasSpare && size.prefillReplicas > 0 ? 1 : 0;
    return {size.replicas + prefill + (hasSpare ? 1 : 0), size.prefillReplicas + prefill};
}

LayoutSearch::Answer LayoutSearch::run(const Monitor& monitor) const {
    return Search(*this, monitor).run();
}

} // namespace loadline::traffic
