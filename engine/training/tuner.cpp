#include "engine/training/tuner.h"

namespace loadline::training {
namespace {

/// No prediction depends on what a model is called, or on how long it is trained.
Setup unnamed(Setup setup) {
    setup.model.name = setup.model.localName = "";
    setup.course = {};
    return setup;
}

std::size_t hashOfSetup(const Setup& setup) {
    return hashOf(setup.model.shape.layers, setup.gpu.name, setup.gpus, setup.batch.size,
                  setup.batch.sequenceLength, setup.method.loraRank);
}

struct AdjustmentRequest {
    using Answer = Adjustment;
    static constexpr std::size_t spareAnswers = 4;

    std::vector<AnswerKey<CheckedRuns>> sets;

    bool operator==(const AdjustmentRequest&) const = default;
    Answer run(const Monitor& /*monitor*/) const {
        Tuner::Sets held;
        for (const AnswerKey<CheckedRuns>& set : sets) {
            held.push_back(set.get());
        }
        return adjustmentBy(held);
    }
};

struct TuningRequest {
    using Answer = Tuned;

    Setup setup;
    AnswerKey<Adjustment> adjustment;

    std::size_t hash() const { return hashOfSetup(setup); }
    bool operator==(const TuningRequest&) const = default;
    Answer run(const Monitor& /*monitor*/) const { return tunedBy(*adjustment.get(), setup); }
};

struct SearchRequest {
    using Answer = Search;
    /// The comparison of GPU types alone makes some sixty searches a job.
    static constexpr std::size_t spareAnswers = 2048;

    Setup setup;
    PartialLayout settled;
    Tuned tuned;
    int keep = 0;

    std::size_t hash() const { return hashOfSetup(setup); }
    bool operator==(const SearchRequest&) const = default;
    Answer run(const Monitor& monitor) const {
        return search(setup, settled, Predictor(setup, tuned), {.keep = keep}, {monitor.stop});
    }
};

} // namespace

Tuner::Tuner() : m_ownCache(std::make_shared<Cache>()), m_cache(m_ownCache.get()) {}

Tuner::Tuner(const Project& project) : Tuner() {
    checkSets(project);
}

Tuner::Tuner(const Project& project, Cache& cache) : m_cache(&cache) {
    checkSets(project);
}

Tuner::Tuner(Sets used, Cache& cache) : m_cache(&cache), m_used(std::move(used)) {}

void Tuner::checkSets(const Project& project) {
    for (const RunSet& set : project.list<RunSet>()) {
        if (m_checked.emplace_back(checkRuns(project, set, *m_cache)) && set.isUsed) {
            m_used.push_back(*m_checked.back());
        }
    }
}

std::shared_ptr<const Adjustment> Tuner::adjustmentFor(const std::string& gpu,
                                                       Framework framework) const {
    static const auto none = std::make_shared<const Adjustment>();
    AdjustmentRequest request;
    for (const std::shared_ptr<const CheckedRuns>& set : m_used) {
        if (set->gpu == gpu && set->framework == framework) {
            request.sets.emplace_back(set);
        }
    }
    return request.sets.empty() ? none : m_cache->answer(std::move(request));
}

Tuned Tuner::operator()(const Setup& setup) const {
    const auto adjustment = adjustmentFor(setup.gpu.name, setup.method.framework);
    return adjustment->runs.empty() && adjustment->failures.empty()
               ? tunedFor(setup)
               : *m_cache->answer(TuningRequest{unnamed(setup), adjustment});
}

std::shared_ptr<const Search> Tuner::search(const Setup& setup, const PartialLayout& settled,
                                            const Monitor& monitor, bool listsLayouts) const {
    constexpr int listed = 20;
    SearchRequest request{unnamed(setup), settled, (*this)(setup), listed};
    // A search that lists layouts has the best one too.
    if (std::shared_ptr<const Search> known = m_cache->find(request)) {
        return known;
    }
    request.keep = listsLayouts ? listed : 0;
    return m_cache->answer(std::move(request), monitor);
}

} // namespace loadline::training
