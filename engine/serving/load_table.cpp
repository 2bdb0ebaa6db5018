#include "engine/serving/load_table.h"

#include "engine/core/numbers.h"

namespace loadline {
namespace {

Cell loadCell(const TrafficLoad& load) {
    if (load.requestRate) {
        return {phrase("%1 requests/s", significant(*load.requestRate))};
    }
    if (load.concurrency) {
        return {counted(*load.concurrency, "%1 client", "%1 clients")};
    }
    return {load.arrivals == Arrivals::Burst ? phrase("All at once") : phrase("Not known")};
}

} // namespace

Table loadTable(const std::vector<LoadPoint>& points) {
    Table table{phrase("Under each load"),
                {phrase("Load"), phrase("Served\nrequests/s"), phrase("Output\ntokens/s"),
                 phrase("Mean TTFT\nms"), phrase("p99 TTFT\nms"), phrase("Mean TPOT\nms"),
                 phrase("p99 TPOT\nms"), phrase("Mean E2E\ns")}};
    for (const LoadPoint& point : points) {
        const Latencies& latencies = point.latencies;
        table.rows.push_back({{loadCell(point.load), numberCell(point.requestsPerSecond, 1),
                               numberCell(point.tokensPerSecond, 1),
                               numberCell(latencies.at(Latency::Ttft, Statistic::Mean), 1e3),
                               numberCell(latencies.at(Latency::Ttft, Statistic::P99), 1e3),
                               numberCell(latencies.at(Latency::Tpot, Statistic::Mean), 1e3),
                               numberCell(latencies.at(Latency::Tpot, Statistic::P99), 1e3),
                               numberCell(latencies.at(Latency::E2e, Statistic::Mean), 1)}});
    }
    return table;
}

} // namespace loadline
