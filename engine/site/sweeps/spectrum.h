#pragma once

#include "engine/site/trials.h"

namespace loadline {

/// The amplitudes of the waves that make up the site's power in its first trial.
struct LoadSpectrum {
    struct Bin {
        double hertz = 0;
        /// In kW: the root mean square over the stretches of the run, and the most of any.
        double typical = 0;
        double worst = 0;
    };
    /// Grid codes limit oscillations from here up to the 5 Hz that the ticks can show.
    static constexpr double lowestRegulatedHertz = 0.1;

    /// This is empty if the trial did not converge.
    std::vector<Bin> bins;

    /// The regulated bin with the largest worst amplitude, or null.
    const Bin* strongest() const;

    /// Takes kW for each tick, in Hann windows of 100 s that overlap by half.
    static LoadSpectrum of(std::span<const float> kw);
    static Result<LoadSpectrum> find(const ResolvedSite& scenario, ensemble::Device& device,
                                     const Monitor& monitor);
};

} // namespace loadline
