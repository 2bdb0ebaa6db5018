#include "engine/traffic/capacity/variants.h"

#include "engine/catalog/model_size.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/serving/calibration.h"
#include "engine/serving/start_ups.h"
#include "engine/serving/steady_batch.h"
#include "engine/traffic/simulator.h"

#include <bit>

namespace loadline::traffic {
namespace {

constexpr int mostGpusInStage = 8;
constexpr int mostStages = 4;
constexpr int mostSequences = 1024;

/// Changes a request's settings, while its workload keeps the means that it has.
Result<TrafficRequest> remade(const Model& model, const Gpu& gpu, const Question& question,
                              const Workload& means) {
    ServingSettings settings = question.settings;
    settings.workload = means;
    return makeReplica(model, gpu, question.fabric, settings, question.engine)
        .map([&](const Replica& replica) { return TrafficRequest{question, replica}; });
}

class LimitFinder {
public:
    LimitFinder(const TrafficRequest& request, const Stream& stream,
                const std::vector<MeasuredCurve>& measured)
        : m_given(request.question.settings),
          m_request(request),
          m_stream(stream),
          m_measured(measured) {}

    Result<std::vector<TrafficRequest>> variants() {
        if (!m_given.maxSequences) {
            // A limit far above what the cache holds only costs the cache the sampler's memory.
            constexpr int leastSequences = 16;
            change(&ServingSettings::maxSequences,
                   std::min(leastSequences, m_request.replica.maxBatchedTokens));
            const int held = cacheBatch();
            const int most =
                std::min(mostSequences, m_given.maxBatchedTokens.value_or(mostSequences));
            change(&ServingSettings::maxSequences,
                   std::min(most, std::max(leastSequences, powerAbove(1.25 * held))));
        }
        if (const Result<void> started = shortenUntilItStarts(); !started) {
            return failure(started.error());
        }
        std::vector<TrafficRequest> all{m_request};
        const TrafficRequest usual = m_request;
        const auto offer = [&](std::optional<int> ServingSettings::* setting, int value) {
            m_request = usual;
            change(setting, value);
            if (m_request.replica != usual.replica && startsSafely(memory())) {
                all.push_back(m_request);
            }
        };
        // A small budget keeps prompts from stalling the decodes, and a large one drains the queue.
        for (const int tokens : {1024, 4 * usual.replica.maxBatchedTokens > 16384 ? 2048 : 8192}) {
            if (!m_given.maxBatchedTokens && tokens >= usual.replica.maxSequences) {
                offer(&ServingSettings::maxBatchedTokens, tokens);
            }
        }
        if (const int batch = batchWithinTpot(usual);
            !m_given.maxSequences && batch < usual.replica.maxSequences) {
            offer(&ServingSettings::maxSequences, batch);
        }
        return all;
    }

private:
    static int powerAbove(double value) {
        return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::min(value, 1e9))));
    }

    void change(std::optional<int> ServingSettings::* setting, int value) {
        Question question = m_request.question;
        question.settings.*setting = value;
        const Replica& replica = m_request.replica;
        m_request = remade(replica.model, replica.gpu, question, replica.workload).value();
    }

    MemoryPlan memory() const {
        return memoryOf(m_request.replica, m_request.question.engine,
                        correctionFor(m_request.replica, m_measured, servingCalibration().memory));
    }

    /// Counts the sequences that the cache of one rank holds.
    int cacheBatch() const {
        Replica unlimited = m_request.replica;
        unlimited.maxSequences = unlimited.maxBatchedTokens =
            mostSequences * (1 + m_request.question.engine.speculation.draftTokens);
        const Simulator simulator(m_stream, unlimited, m_request.question.engine, memory().kvCache,
                                  {});
        return simulator.fullBatch() / simulator.program().scheduler.ranks;
    }

    bool startsSafely(const MemoryPlan& plan) const {
        return plan.verdict != Verdict::DoesNotFit &&
               (plan.risk != Risk::LittleSpare || m_given.maxModelLength);
    }

    Result<void> shortenUntilItStarts() {
        const int needed = std::min(m_stream.lengths.longest, m_request.replica.model.maxContext);
        while (!startsSafely(memory()) && !m_given.maxModelLength &&
               m_request.replica.maxModelLength > needed) {
            change(&ServingSettings::maxModelLength,
                   std::max(needed, powerAbove(m_request.replica.maxModelLength) / 2));
        }
        const MemoryPlan plan = memory();
        if (startsSafely(plan)) {
            return {};
        }
        if (plan.objection && plan.objection->isCertain) {
            return failure(fieldError(plan.objection->field, plan.objection->reason));
        }
        return failure(fieldError(
            "num_gpus", phrase("The weights and one sequence of %1 tokens do not fit safely.",
                               grouped(m_request.replica.maxModelLength))));
    }

    /// A limit on the batch keeps the TPOT in a burst, at the cost of a queue.
    static int batchWithinTpot(const TrafficRequest& request) {
        double limit = never;
        for (const Statistic statistic : everyStatistic) {
            limit =
                std::min(limit, request.question.slo.at(Latency::Tpot, statistic).value_or(never));
        }
        const Replica& replica = request.replica;
        const SteadyBatch steady(replica, never, runtimeOf(replica, request.question.engine));
        // A request's own TPOT strays above the steady one.
        constexpr double room = 0.85;
        int batch = replica.maxSequences;
        while (batch > 1 &&
               steady.predict(1.0 * batch * replica.layout.dp, servingCalibration().constants)
                       .meanItl > room * limit * request.question.engine.speculation.yield()) {
            batch -= std::max(1, batch / 16);
        }
        return batch;
    }

    ServingSettings m_given;
    TrafficRequest m_request;
    const Stream& m_stream;
    const std::vector<MeasuredCurve>& m_measured;
};

} // namespace

std::vector<Question> layoutVariants(const Model& model, const Gpu& gpu, const Question& question) {
    const ServingSettings& given = question.settings;
    if (given.gpus || given.tp) {
        return {question};
    }
    const int others = given.pp.value_or(1) * given.dp.value_or(1);
    const int mostInNode =
        std::min(mostGpusInStage, question.fabric.gpusPerNode.value_or(gpu.gpusPerNode));
    std::vector<Question> variants;
    for (int tp = 1; tp <= mostInNode; tp *= 2) {
        variants.push_back(question);
        variants.back().settings.gpus = tp * others;
    }
    // A model that leaves a node too little cache gets a pipeline over several.
    constexpr double mostWeightShare = 0.7;
    const double weights =
        countParameters(model.shape).total() *
        bytesPerWeight(given.weightPrecision.value_or(model.checkpoint.precision));
    const int stageGpus = *variants.back().settings.gpus;
    for (int stages = 2;
         !given.pp && stages <= mostStages &&
         weights > mostWeightShare * (stages - 1) * stageGpus * gpu.memoryGib * bytesPerGib;
         ++stages) {
        variants.push_back(question);
        variants.back().settings.gpus = stages * stageGpus;
        variants.back().settings.pp = stages;
    }
    return variants;
}

std::vector<Question> precisionVariants(const Model& model, const Gpu& gpu,
                                        const Question& question, const Freedom& freedom) {
    const ServingSettings& given = question.settings;
    std::vector<Question> variants{question};
    if (freedom.quantisesWeights && !given.weightPrecision &&
        !isQuantised(model.checkpoint.precision) && gpu.tflopsFp8 > 0) {
        variants.push_back(question);
        variants.back().settings.weightPrecision = Precision::Fp8;
    }
    if (freedom.quantisesCache && given.kvDtype == KvDtype::Auto && !model.checkpoint.fp8KvCache) {
        for (int i = 0, count = countOf(variants); i < count; ++i) {
            variants.push_back(variants[i]);
            variants.back().settings.kvDtype = KvDtype::Fp8;
        }
    }
    return variants;
}

Result<std::vector<TrafficRequest>> limitVariants(const Model& model, const Gpu& gpu,
                                                  const Question& question, const Stream& stream,
                                                  const std::vector<MeasuredCurve>& measured) {
    return remade(model, gpu, question, stream.means).and_then([&](const TrafficRequest& request) {
        return LimitFinder(request, stream, measured).variants();
    });
}

} // namespace loadline::traffic
