#pragma once

#include "engine/core/estimate.h"
#include <vector>

namespace loadline {

/// Returns the value below which `share` of the sample lies, interpolated, or NaN for an empty
/// sample.
double quantile(std::vector<double> sample, double share);

/// Returns the same quantile of a sample that is in rising order.
double sortedQuantile(const std::vector<double>& sample, double share);

inline double median(std::vector<double> sample) {
    return quantile(std::move(sample), 0.5);
}

double mean(const std::vector<double>& sample);

/// Returns the standard normal's quantiles at the middles of `count` equally likely intervals.
std::vector<double> normalQuantiles(int count);

/// Returns the mean of two or more values, with its 95% confidence interval by Student's t.
Estimate meanWithInterval(const std::vector<double>& sample);

/// Returns the correlation of two samples' ranks. Ties share their mean rank.
double spearman(const std::vector<double>& one, const std::vector<double>& other);

} // namespace loadline
