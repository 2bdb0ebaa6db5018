// Times the fit of all four RL predictors together with 10,000 predictions.
#include "engine/fitting/statistics.h"
#include "engine/rl/evidence.h"

#include <chrono>
#include <iostream>

int main() {
    using namespace loadline;
    const rl::Observations& runs = rl::publishedRuns();
    std::vector<double> times;
    int fits = 0;
    for (int round = 0; round < 21; ++round) {
        const auto start = std::chrono::steady_clock::now();
        const rl::Predictors predictors(runs);
        fits = 0;
        for (std::size_t i = 0; i < 10000; ++i) {
            rl::Setup setup = runs[i % runs.size()].setup;
            setup.settings.vllmFraction = 0.2 + 7e-5 * static_cast<double>(i);
            fits += predictors.predict(setup).verdict == Verdict::Fits ? 1 : 0;
        }
        times.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                .count());
    }
    std::cout << "Fit and 10,000 predictions (" << fits << " fit): median " << median(times)
              << " ms, worst " << std::ranges::max(times) << " ms\n";
}
