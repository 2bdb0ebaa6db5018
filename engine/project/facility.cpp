#include "engine/project/facility.h"

#include <array>
#include <cmath>

namespace loadline {

double FacilityPower::serverWattsFor(double ratedWatts) const {
    if (!isCounted || serverWatts) {
        return isCounted ? *serverWatts : 0;
    }
    // The DGX A100, H100 and B200: a GPU's rating, and its share of the rest of the server's.
    constexpr std::array<std::array<double, 2>, 4> servers{
        {{0, 0}, {400, 413}, {700, 575}, {1000, 788}}};
    std::size_t above = 1;
    while (above + 1 < servers.size() && servers.at(above)[0] < ratedWatts) {
        ++above;
    }
    const auto [lowGpu, lowRest] = servers.at(above - 1);
    const auto [highGpu, highRest] = servers.at(above);
    return std::lerp(lowRest, highRest, (ratedWatts - lowGpu) / (highGpu - lowGpu));
}

const Schema<FacilityPower>& facilitySchema() {
    static const Schema<FacilityPower> schema = [] {
        using F = FacilityPower;
        Schema<F> s;
        s.add("facility_power", &F::isCounted, phrase("Servers and cooling"))
            .explained(phrase("Counts the servers' other parts and the PUE, which grow with the "
                              "GPUs. Without them, hosting capacity is about twice too high."));
        s.add("server_w_per_gpu", &F::serverWatts, phrase("Rest of the server"))
            .range(0, 1e5)
            .shownIn(phrase("W/GPU"))
            .orElse(phrase("as a DGX"))
            .explained(phrase("CPUs, memory, fans and network, for each running GPU. A DGX's "
                              "rating gives 575 W for an H100, which is a ceiling."));
        s.add("pue", &F::pue, phrase("PUE"))
            .range(1, 5)
            .explained(
                phrase("Power usage effectiveness: the facility's power divided by its servers'. "
                       "The industry average is 1.54, and the best sites reach 1.1."));
        return s;
    }();
    return schema;
}

} // namespace loadline
