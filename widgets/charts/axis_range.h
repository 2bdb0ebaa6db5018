#pragma once

#include "engine/sheet/chart.h"

namespace loadline {

struct AxisRange {
    double lower = 0;
    double upper = 1;
};

/// A range that shows all data and limits. A limit on x far to the right of the data is left out.
AxisRange rangeOfX(const Chart& chart);
AxisRange wholeRangeOfY(const Chart& chart);
/// The same without the outliers, and without what is above the axis's own ceiling.
AxisRange rangeOfY(const Chart& chart);

/// Round values for at most about `room` labels on a logarithmic axis.
std::vector<double> logarithmicTicks(const AxisRange& range, Scale scale, int room);

/// Short, as axes have little room: "0.05", "512", "20k", "1.5M".
Numeral tickLabel(double value, Scale scale);

/// The height in pixels that a chart needs.
int heightOf(const Chart& chart);

} // namespace loadline
