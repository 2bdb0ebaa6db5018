#pragma once

#include <vector>

namespace loadline {

/// The value below which `share` of the sample lies, interpolated. NaN for an empty sample.
double quantile(std::vector<double> sample, double share);

/// The same for a sample in rising order.
double sortedQuantile(const std::vector<double>& sample, double share);

inline double median(std::vector<double> sample) {
    return quantile(std::move(sample), 0.5);
}

/// The correlation of two samples' ranks. Ties share their mean rank.
double spearman(const std::vector<double>& one, const std::vector<double>& other);

} // namespace loadline
