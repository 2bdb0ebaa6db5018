#include "engine/fleet/findings.h"

#include "engine/core/numbers.h"
#include "engine/serving/remedies.h"
#include "engine/serving/serving_tables.h"

#include <algorithm>
#include <cmath>

namespace loadline {
namespace {

class Reviewer {
public:
    Reviewer(const PlannedFleet& planned, int position)
        : m_planned(planned),
          m_plan(planned.plan.deployments.at(position)),
          m_deployment(m_plan.deployment),
          m_item(deploymentId(planned.index, position)) {}

    std::vector<Finding> run() {
        Finding memory = memoryFinding(m_plan.curve);
        memory.fixes = fixesFrom(findMemoryRemedies(
            m_plan.curve.replica(), m_plan.settingsAt(m_plan.chosen().batch),
            m_deployment.useMeasurements ? m_planned.planner.curves() : m_noCurves));
        if (memory.tone == Tone::Bad) {
            m_findings.push_back(memory);
        } else {
            m_findings.push_back(m_plan.recommended ? verdict() : noBatch());
            if (memory.tone == Tone::Warning) {
                m_findings.push_back(memory);
            }
            checkConfiguredBatch();
            checkDemand();
        }
        checkMargin();
        std::ranges::copy(settingsFindings(m_plan.curve.replica()), std::back_inserter(m_findings));
        for (Finding& finding : m_findings) {
            finding.item = m_item;
        }
        return m_findings;
    }

private:
    Fix change(const Text& label, const char* key, Value value) const {
        return {label, {{m_item, key, std::move(value)}}};
    }

    Fix useBatch(double batch) const {
        return change(phrase("Use batch %1", grouped(batch)), "batch_size", batch);
    }

    std::vector<Fix> fixesWhere(const std::function<bool(const DeploymentPlan&)>& mended) const {
        const auto works = [&](const Replica& trial, const ServingSettings& settings) {
            Deployment changed = m_deployment;
            changed.settings = settings;
            return mended(m_planned.planner.plan(changed, trial, m_plan.price));
        };
        return fixesFrom(findRemedies(m_plan.curve.replica(), m_deployment.settings, works));
    }

    std::vector<Fix> fixesFrom(const std::vector<Remedy>& remedies) const {
        std::vector<Fix> fixes;
        for (const Remedy& remedy : remedies) {
            // If `max_num_seqs` is left automatic, it follows the batch size.
            if (remedy.key != "max_num_seqs" || m_deployment.settings.maxSequences) {
                fixes.push_back(change(remedy.label, remedy.key.c_str(), remedy.value));
            }
        }
        return fixes;
    }

    Text whyNot(const OperatingPoint& point) const {
        const Numeral batch = grouped(point.batch);
        const double latency = m_plan.latency(point).value;
        const int held = m_plan.curve.memoryOf(m_plan.launchAt(point.batch)).sustainableBatch;
        switch (m_plan.obstacleAt(point)) {
        case Obstacle::Deadline:
            return milliseconds(latency).render() == milliseconds(m_deployment.deadline).render()
                       ? phrase("Batch %1 just misses that SLO.", batch)
                       : phrase("Batch %1 takes %2 per token.", batch, milliseconds(latency));
        case Obstacle::KvCache:
            return latency > m_deployment.deadline
                       ? phrase("Batch %1 takes %2 per token, and the KV cache holds only about %3 "
                                "sequences.",
                                batch, milliseconds(latency), held)
                       : phrase("The KV cache cannot hold batch %1; it holds about %2 sequences.",
                                batch, held);
        case Obstacle::SequenceCap:
            return phrase("Batch %1 is above max_num_seqs, which is %2.", batch,
                          m_plan.curve.replica().maxSequences);
        case Obstacle::DoesNotStart:
            return phrase("vLLM would not start with a limit of %1 sequences.", batch);
        default:
            return phrase("Batch %1 is no faster.", batch);
        }
    }

    /// Explains why the next larger batch size is not recommended.
    Text whyNoLarger(const OperatingPoint& choice) const {
        const auto next =
            std::ranges::upper_bound(m_plan.points, choice.batch, {}, &OperatingPoint::batch);
        if (!m_deployment.feasibleBatches.empty()) {
            return next == m_plan.points.end() ? phrase("It is the largest allowed batch size.")
                                               : whyNot(*next);
        }
        const OperatingPoint larger = m_plan.at(choice.batch + m_plan.curve.replica().layout.dp);
        const bool isUntried = m_plan.obstacleAt(larger) == Obstacle::None &&
                               larger.tokensPerSecond.value > choice.tokensPerSecond.value;
        return isUntried ? Text() : whyNot(larger);
    }

    Text deadline() const { return phrase("%1 ms", plain(m_deployment.deadline * 1e3)); }

    Finding verdict() const {
        const OperatingPoint& choice = *m_plan.recommended;
        Finding finding{Tone::Good};
        if (choice.batch != m_plan.best->batch) {
            finding.text = phrase(
                "Batch %1 is best under the fleet's power cap. Without the cap, it would be %2.",
                grouped(choice.batch), grouped(m_plan.best->batch));
        } else {
            finding.text = sentences({phrase("Batch %1 is the best that meets the TPOT SLO of %2.",
                                             grouped(choice.batch), deadline()),
                                      whyNoLarger(choice)});
        }
        if (m_plan.latency(choice).high > m_deployment.deadline) {
            finding.text = sentences(
                {finding.text,
                 phrase("Batch %1 is close to the TPOT SLO: its 90% range reaches %2.",
                        grouped(choice.batch), milliseconds(m_plan.latency(choice).high))});
        }
        if (choice.batch != m_deployment.batch &&
            m_plan.obstacleAt(m_plan.configured) == Obstacle::None) {
            finding.fixes = {useBatch(choice.batch)};
        }
        return finding;
    }

    Finding noBatch() const {
        const OperatingPoint& smallest = m_plan.points.front();
        const bool late = m_plan.obstacleAt(smallest) == Obstacle::Deadline;
        Finding finding{
            .tone = Tone::Bad,
            .text = sentences(
                {late ? phrase("No allowed batch size meets the TPOT SLO of %1.", deadline())
                      : phrase("No allowed batch size can run."),
                 whyNot(smallest)}),
            .fixes = fixesWhere([](const DeploymentPlan& trial) { return trial.best.has_value(); }),
            .field = late ? "itl_deadline_s" : "feasible_batch_sizes",
            .brief = whyNot(smallest)};
        if (late) {
            const double relaxed = std::ceil(m_plan.latency(smallest).value * 1e3);
            finding.fixes.push_back(
                change(phrase("Allow %1 ms", grouped(relaxed)), "itl_deadline_s", relaxed / 1e3));
        }
        Deployment freed = m_deployment;
        freed.feasibleBatches.clear();
        if (const std::optional<OperatingPoint> best =
                m_planned.planner.plan(freed, m_plan.curve.replica(), m_plan.price).best) {
            std::vector<int> sizes = m_deployment.feasibleBatches;
            sizes.push_back(static_cast<int>(best->batch));
            Fix fix = useBatch(best->batch);
            fix.edits.insert(fix.edits.begin(), {m_item, "feasible_batch_sizes", sizes});
            finding.fixes.insert(finding.fixes.begin(), fix);
        }
        return finding;
    }

    void checkConfiguredBatch() {
        const Obstacle obstacle = m_plan.obstacleAt(m_plan.configured);
        if (obstacle == Obstacle::None || !m_plan.recommended) {
            return;
        }
        Finding finding{.tone = Tone::Warning, .field = "batch_size"};
        if (obstacle == Obstacle::Deadline) {
            const Text excess =
                milliseconds(m_plan.latency(m_plan.configured).value - m_deployment.deadline);
            finding.text = phrase("The configured batch of %1 misses the TPOT SLO by %2.",
                                  m_deployment.batch, excess);
            finding.brief = phrase("%1 over the TPOT SLO", excess);
        } else if (obstacle == Obstacle::KvCache) {
            const int held =
                m_plan.curve.memoryOf(m_plan.launchAt(m_deployment.batch)).sustainableBatch;
            finding.text = phrase("The configured batch of %1 is too large for the KV cache, which "
                                  "holds about %2 sequences, so totals at that batch are too high.",
                                  m_deployment.batch, held);
            if (m_plan.latency(m_plan.configured).value > m_deployment.deadline) {
                finding.text = sentences({finding.text, phrase("It also misses the TPOT SLO.")});
            }
            finding.brief = phrase("The KV cache holds about %1", held);
        } else {
            finding.text = finding.brief = whyNot(m_plan.configured);
        }
        finding.fixes = fixesWhere([](const DeploymentPlan& trial) {
            return trial.obstacleAt(trial.configured) == Obstacle::None;
        });
        finding.fixes.insert(finding.fixes.begin(), useBatch(m_plan.recommended->batch));
        m_findings.push_back(finding);
    }

    void checkDemand() {
        if (!m_deployment.demand || !m_plan.recommended) {
            return;
        }
        // This ignores the batch under a power cap, which is low because of the very replicas in
        // question.
        const OperatingPoint& choice = *m_plan.best;
        const Estimate needed = m_plan.replicasNeeded(choice);
        const Text replicas = counted(floorToCount(needed.value), "%1 replica", "%1 replicas");
        Finding finding{.text = phrase("A load of %1 needs %2 at batch %3 (90% range %4–%5).",
                                       tokensPerSecond(*m_deployment.demand), replicas,
                                       grouped(choice.batch), grouped(needed.low),
                                       grouped(needed.high))};
        if (needed.value > m_deployment.replicas) {
            finding.tone = Tone::Bad;
            finding.field = "replicas";
            finding.brief =
                phrase("%1 short of the load",
                       tokensPerSecond(*m_deployment.demand -
                                       choice.tokensPerSecond.value * m_deployment.replicas));
            finding.text =
                sentences({finding.text, phrase("The fleet has %1.", m_deployment.replicas)});
        } else if (m_plan.configured.tokensPerSecond.value * m_deployment.replicas <
                   *m_deployment.demand) {
            finding.tone = Tone::Warning;
            finding.field = "batch_size";
            finding.brief = phrase("Too small for the load");
            finding.text =
                sentences({finding.text,
                           phrase("At the configured batch of %1, the fleet cannot serve the load.",
                                  m_deployment.batch)});
            finding.fixes.push_back(useBatch(m_plan.recommended->batch));
        }
        if (needed.value != m_deployment.replicas) {
            Fix fix = change(phrase("Use %1", replicas), "replicas", needed.value);
            fix.edits.push_back({m_item, "batch_size", choice.batch});
            finding.fixes.push_back(fix);
        }
        m_findings.push_back(finding);
    }

    void checkMargin() {
        const std::optional<double> margin =
            m_planned.plan.caps ? m_planned.plan.caps->memoryMargin : std::nullopt;
        const MemoryPlan& memory = m_plan.curve.memory();
        const double missing = margin.value_or(0) * memory.total - memory.untouched();
        if (!margin || missing <= 0) {
            return;
        }
        const double share = std::floor(100 * (memory.budget - missing) / memory.total) / 100;
        m_findings.push_back(
            {.tone = Tone::Bad,
             .text = phrase("The memory margin of %1 is exceeded by %2 on each GPU.",
                            percent(*margin), gibibytes(missing)),
             .fixes = {change(phrase("Give vLLM %1 of the memory", percent(share)),
                              "gpu_memory_utilization", share)},
             .field = "gpu_memory_utilization",
             .brief = phrase("%1 into the memory margin", gibibytes(missing))});
    }

    const PlannedFleet& m_planned;
    const DeploymentPlan& m_plan;
    const Deployment& m_deployment;
    ItemId m_item;
    std::vector<MeasuredCurve> m_noCurves;
    std::vector<Finding> m_findings;
};

} // namespace

std::vector<Finding> deploymentFindings(const PlannedFleet& planned, int position) {
    return Reviewer(planned, position).run();
}

Text labelOf(Obstacle obstacle) {
    return std::array{Text(), phrase("Does not fit"), phrase("Over max_num_seqs"),
                      phrase("KV-limited"), phrase("Too slow")}
        .at(static_cast<int>(obstacle));
}

} // namespace loadline
