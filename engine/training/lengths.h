#pragma once

#include "engine/training/settings.h"

namespace loadline::training {

/// Returns the length within which a typical token attends.
double attendedLength(const Batch& batch);

/// The lengths of a job's sequences, and what padding makes of them.
class Lengths {
public:
    explicit Lengths(const Batch& batch);

    struct MicroBatch {
        // The tokens of a sequence with its padding: in the mean micro batch, and in the longest.
        double mean = 0;
        double longest = 0;
        /// The attention work of a token, relative to that at `attendedLength`.
        double attention = 1;
        /// The standard deviation of a micro batch's tokens, as a share of their mean.
        double spread = 0;
    };

    MicroBatch of(int sequences) const;
    /// Returns whether micro batches differ in size.
    bool vary() const { return !m_steps.empty(); }

private:
    /// A step of the distribution function.
    struct Step {
        double length = 0;
        double shareUpTo = 0;
    };

    /// Returns the mean of the longest of so many examples, and that of its square.
    std::pair<double, double> momentsOfLongest(int examples) const;
    MicroBatch padded(int sequences) const;

    std::vector<Step> m_steps;
    double m_cutOff;
    double m_attended;
    Padding m_padding;
    /// Lengths are known to vary, but only the padded length is given.
    bool m_isPadded;
};

} // namespace loadline::training
