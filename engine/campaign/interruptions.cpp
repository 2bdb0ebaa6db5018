#include "engine/campaign/interruptions.h"

#include <algorithm>
#include <cmath>

namespace loadline::campaign {

double bestInterval(double saveSeconds, double meanUptime) {
    if (meanUptime == never) {
        return never;
    }
    const double save = std::min(saveSeconds / meanUptime, 30.0);
    // Newton's method on -ln(1 - w) - w = save, from Young's √(2·save), converges from above.
    double share = std::min(std::sqrt(2 * save), -std::expm1(-1 - save));
    for (int round = 0; round < 20 && share > 1e-4; ++round) {
        share -= (-std::log1p(-share) - share - save) * (1 - share) / share;
    }
    // A save that costs nothing would call for an interval of nothing.
    return std::max(1.0, share * meanUptime);
}

Expectation expectationOf(const Exposure& exposure) {
    const double uptime = exposure.meanUptime;
    const auto segment = [&](double seconds) {
        return uptime == never
                   ? seconds
                   : uptime * std::exp(exposure.restart / uptime) * std::expm1(seconds / uptime);
    };
    double busy = segment(exposure.work);
    if (exposure.interval != never) {
        const double whole = std::ceil(exposure.work / exposure.interval - 1e-9) - 1;
        busy = segment(exposure.work - whole * exposure.interval + exposure.save) +
               (whole > 0 ? whole * segment(exposure.interval + exposure.save) : 0);
    }
    double interruptions = uptime == never ? 0 : busy / uptime;
    if (busy > exposure.longestRun && exposure.interval != never) {
        const double loss = exposure.restart + (exposure.interval + exposure.save) / 2;
        double cuts = std::ceil((busy - exposure.longestRun) / (exposure.longestRun - loss));
        // A job that fails first never reaches the limit.
        cuts = uptime == never
                   ? cuts
                   : std::min(cuts, interruptions / std::expm1(exposure.longestRun / uptime));
        busy += cuts * loss;
        interruptions += cuts;
    }
    return {busy + (1 + interruptions) * exposure.wait, busy, interruptions};
}

} // namespace loadline::campaign
