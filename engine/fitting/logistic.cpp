#include "engine/fitting/logistic.h"

#include <cmath>
#include <numeric>

namespace loadline {

double Logistic::at(double x) const {
    return base + height / (1 + std::exp(-steepness * (x - middle)));
}

Logistic fitLogistic(const std::vector<double>& x, const std::vector<double>& y) {
    constexpr int middles = 40;
    constexpr int steepnesses = 60;
    // A steeper curve fits a few points as well, but has no slope between them to steer by.
    constexpr double steepest = 3;
    constexpr double gentlest = 0.05;
    const auto count = static_cast<double>(x.size());
    const double meanY = std::accumulate(y.begin(), y.end(), 0.0) / count;
    Logistic best{.base = meanY};
    double mostExplained = 0;
    for (int cell = 0; cell < middles * steepnesses; ++cell) {
        const int column = cell / steepnesses;
        const Logistic unit{
            1, std::lerp(x.front() - 1, x.back() + 1, column / (middles - 1.0)),
            gentlest * std::pow(steepest / gentlest, cell % steepnesses / (steepnesses - 1.0))};
        double sum = 0;
        double squares = 0;
        double products = 0;
        for (std::size_t i = 0; i < x.size(); ++i) {
            const double s = unit.at(x[i]);
            sum += s;
            squares += s * s;
            products += s * (y[i] - meanY);
        }
        const double spread = squares - sum * sum / count;
        if (spread > 1e-12 && products * products / spread > mostExplained) {
            mostExplained = products * products / spread;
            const double height = products / spread;
            best = {height, unit.middle, unit.steepness, meanY - height * sum / count};
        }
    }
    return best;
}

} // namespace loadline
