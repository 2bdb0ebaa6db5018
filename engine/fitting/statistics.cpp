#include "engine/fitting/statistics.h"

#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace loadline {

double quantile(std::vector<double> sample, double share) {
    std::ranges::sort(sample);
    return sortedQuantile(sample, share);
}

double sortedQuantile(const std::vector<double>& sample, double share) {
    if (sample.empty()) {
        return std::numeric_limits<double>::quiet_NaN();
    }

    const double position = share * static_cast<double>(sample.size() - 1);
    const auto below = static_cast<std::size_t>(position);
    return std::lerp(sample[below], sample[std::min(below + 1, sample.size() - 1)],
                     position - std::floor(position));
}

double spearman(const std::vector<double>& one, const std::vector<double>& other) {
    const auto centredRanks = [](const std::vector<double>& sample) {
        std::vector<double> sorted = sample;
        std::ranges::sort(sorted);
        std::vector<double> ranks(sample.size());
        std::ranges::transform(sample, ranks.begin(), [&sorted](double value) {
            const auto same = std::ranges::equal_range(sorted, value);
            return static_cast<double>((same.begin() - sorted.begin()) -
                                       (sorted.end() - same.end()));
        });
        return ranks;
    };
    const auto dot = [](const std::vector<double>& a, const std::vector<double>& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    };
    const std::vector<double> first = centredRanks(one);
    const std::vector<double> second = centredRanks(other);
    return dot(first, second) / std::sqrt(dot(first, first) * dot(second, second));
}

double mean(const std::vector<double>& sample) {
    return std::reduce(sample.begin(), sample.end()) / static_cast<double>(sample.size());
}

std::vector<double> normalQuantiles(int count) {
    std::vector<double> quantiles(count);
    for (int i = 0; i < count; ++i) {
        quantiles[i] = boost::math::quantile(boost::math::normal(), (i + 0.5) / count);
    }
    return quantiles;
}

Estimate meanWithInterval(const std::vector<double>& sample) {
    const auto freedom = static_cast<double>(sample.size() - 1);
    const double centre = mean(sample);
    double squares = 0;
    for (const double value : sample) {
        squares += (value - centre) * (value - centre);
    }
    const double t = boost::math::quantile(boost::math::students_t(freedom), 0.975);
    const double half = t * std::sqrt(squares / freedom / (freedom + 1));
    return {centre, centre - half, centre + half};
}

} // namespace loadline
