#pragma once

#include "engine/training/own_runs.h"
#include "engine/training/search.h"

namespace loadline::training {

/// Gives any setup its constants, adjusted by the user's runs, and searches layouts with them. Fits
/// and searches are made when they are first needed, and kept in a cache.
class Tuner {
public:
    using Sets = std::vector<std::shared_ptr<const CheckedRuns>>;

    /// Uses the built-in constants, and a cache of its own.
    Tuner();
    /// Uses the project's runs, and a cache of its own.
    explicit Tuner(const Project& project);
    // With these two constructors, the cache must outlive the tuner.
    Tuner(const Project& project, Cache& cache);
    Tuner(Sets used, Cache& cache);

    Tuned operator()(const Setup& setup) const;
    std::shared_ptr<const Adjustment> adjustmentFor(const std::string& gpu,
                                                    Framework framework) const;
    /// With `listsLayouts`, the answer holds the fastest and the Pareto front besides the best.
    std::shared_ptr<const Search> search(const Setup& setup, const PartialLayout& settled,
                                         const Monitor& monitor, bool listsLayouts = false) const;

    /// Returns the checked runs of the project's set at `index`, whether or not it is in use.
    const Result<std::shared_ptr<const CheckedRuns>>& checked(int index) const {
        return m_checked.at(index);
    }
    const Sets& used() const { return m_used; }
    Cache& cache() const { return *m_cache; }

private:
    void checkSets(const Project& project);

    std::shared_ptr<Cache> m_ownCache;
    Cache* m_cache;
    std::vector<Result<std::shared_ptr<const CheckedRuns>>> m_checked;
    Sets m_used;
};

} // namespace loadline::training
