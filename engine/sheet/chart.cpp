#include "engine/sheet/chart.h"

#include <tuple>

namespace loadline {

bool haveSameContent(const Chart& one, const Chart& other) {
    const auto contentOf = [](const Chart& chart) {
        return std::tie(chart.key, chart.title, chart.x, chart.y, chart.limits, chart.keyLabel,
                        chart.isDiagram, chart.isTall, chart.series);
    };
    return &one == &other || contentOf(one) == contentOf(other);
}

} // namespace loadline
