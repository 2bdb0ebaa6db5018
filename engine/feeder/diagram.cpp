#include "engine/feeder/diagram.h"

#include "engine/core/numbers.h"
#include "engine/feeder/topology.h"

#include <algorithm>

namespace loadline {
namespace {

/// Where labels collide, the later standing in this list wins.
enum Standing { Unwatched, Within, Near, Above, Below };

Standing standingOf(const VoltageRange& bus, const VoltageRange& band) {
    constexpr double nearness = 0.01;
    if (bus.lowest < band.lowest) {
        return Below;
    }
    if (bus.highest > band.highest) {
        return Above;
    }
    return bus.lowest < band.lowest + nearness || bus.highest > band.highest - nearness ? Near
                                                                                        : Within;
}

} // namespace

Chart feederDiagram(std::string key, Text title, const Network& network,
                    const std::map<std::string, VoltageRange>& buses, const VoltageRange& band,
                    const std::string& site) {
    std::vector<Series> classes{{phrase("Unmonitored"), Mark::Nodes, mutedColour},
                                {phrase("Within the band"), Mark::Nodes, goodColour},
                                {phrase("Within 0.01 pu of a limit"), Mark::Nodes, warningColour},
                                {phrase("Above the band"), Mark::Nodes, 0},
                                {phrase("Below the band"), Mark::Nodes, badColour}};
    Series ring{phrase("The site"), Mark::Ring, inkColour};
    std::map<std::string, ChartPoint> places;
    const std::vector<Bus> all = busesOf(network);
    for (const Bus& bus : all) {
        ChartPoint point = places[bus.name] = {bus.position[0], exactly(bus.position[1])};
        point.label = bus.name;
        const auto found = buses.find(bus.name);
        if (found != buses.end()) {
            const auto [lowest, highest] = found->second;
            const bool lowIsWorse = lowest - band.lowest < band.highest - highest;
            point.label =
                Text::join({bus.name, withDecimals(lowIsWorse ? lowest : highest, 4)}, "\n");
        }
        if (bus.name == site) {
            ring.points = {point};
        }
        classes[found == buses.end() ? Unwatched : standingOf(found->second, band)]
            .points.push_back(point);
    }
    Series wires{{}, Mark::Wires, mutedColour};
    for (const auto& [from, to] : linksOf(network)) {
        const bool runsRight = places.at(from).x <= places.at(to).x;
        const ChartPoint& left = places.at(runsRight ? from : to);
        const ChartPoint& right = places.at(runsRight ? to : from);
        // In a tree, a wire that turns a corner crosses nothing.
        if (all.front().isInTree) {
            const ChartPoint corner{left.x, right.y};
            wires.points.insert(wires.points.end(), {left, corner, corner, right});
        } else if (left != right) {
            wires.points.insert(wires.points.end(), {left, right});
        }
    }
    Chart chart{
        .key = std::move(key), .title = std::move(title), .series = {wires}, .isDiagram = true};
    std::ranges::copy_if(classes, std::back_inserter(chart.series),
                         [](const Series& one) { return !one.points.empty(); });
    if (!ring.points.empty()) {
        chart.series.push_back(ring);
    }
    return chart;
}

} // namespace loadline
