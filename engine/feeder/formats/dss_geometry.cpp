#include "engine/feeder/formats/dss_geometry.h"

#include <numbers>

namespace loadline::dss {
namespace {

/// The geometric mean radius of a solid round wire, over its radius.
constexpr double solidShare = 0.7788;

} // namespace

bool Wire::set(const DssValue& value) {
    struct Implied {
        std::string_view given;
        const char* other;
        double ratio;
    };
    static constexpr std::array<Implied, 9> implications{
        {{"rdc", "rac", 1.02},
         {"rac", "rdc", 1 / 1.02},
         {"gmrac", "radius", 1 / solidShare},
         {"radius", "gmrac", solidShare},
         {"radius", "capradius", 1},
         {"gmrunits", "radunits", 1},
         {"radunits", "gmrunits", 1},
         {"emergamps", "normamps", 1 / 1.5},
         {"diastrand", "gmrstrand", solidShare / 2}}};
    if (value.key() == "seasons" || value.key() == "ratings") {
        return false;
    }
    const bool isDiameter = value.key() == "diam";
    const std::string key = isDiameter ? "radius" : value.key();
    const double number = key.ends_with("units") ? value.metres() : value.number();
    figures[key] = number / (isDiameter ? 2 : 1);
    for (const Implied& implied : implications) {
        if (implied.given == key) {
            figures.emplace(implied.other, figures[key] * implied.ratio);
        }
    }
    return true;
}

std::optional<double> Wire::normalAmps() const {
    const auto found = figures.find("normamps");
    return found == figures.end() ? std::nullopt : std::optional(found->second);
}

Conductor Wire::conductorAt(double x, double height) const {
    const auto figure = [this](const char* key, double usual = std::nan("")) {
        const auto found = figures.find(key);
        return found == figures.end() ? usual : found->second;
    };
    const auto unit = [&](const char* key) { return figure(key, 0) > 0 ? figure(key) : 1; };
    const auto width = [&](const char* key) { return figure(key) * unit("radunits"); };
    Conductor built{x,
                    height,
                    figure("rdc") / unit("runits"),
                    figure("rac") / unit("runits"),
                    figure("gmrac") * unit("gmrunits"),
                    width(figures.contains("capradius") ? "capradius" : "radius")};
    const double farads = 2 * std::numbers::pi * 8.854e-12 * figure("epsr", 2.3) /
                          -std::log(1 - 2 * figure("inslayer") / figure("diains"));
    if (figures.contains("diastrand")) {
        const double strands = std::clamp(figure("k", 2), 1.0, 1000.0);
        const double radius = (width("diacable") - width("diastrand")) / 2;
        const double strandGmr = figure("gmrstrand") * unit("gmrunits");
        built.screen = {figure("rstrand") / unit("runits") / strands,
                        radius * std::pow(strandGmr * strands / radius, 1 / strands), radius,
                        static_cast<int>(strands), farads};
    } else if (figures.contains("diashield")) {
        constexpr double copperOhmMetres = 2.3718e-8;
        const double radius = (width("diashield") - width("tapelayer")) / 2;
        const double area = std::numbers::pi * width("diashield") * width("tapelayer") *
                            std::sqrt(50 / (100 - figure("tapelap", 20)));
        built.screen = {copperOhmMetres / area, radius, radius, 0, farads};
    }
    return built;
}

bool Geometry::set(const DssValue& value) {
    const std::string& key = value.key();
    if (key == "nconds") {
        positions.assign(value.whole(1, mostConductors), {});
        conductor = 0;
    } else if (key == "nphases") {
        phases = value.whole(1, mostConductors);
    } else if (key == "cond") {
        conductor = value.whole(1, countOf(positions)) - 1;
        positions[conductor].unitMetres = positions[conductor].unitMetres.value_or(lastUnitMetres);
    } else if (key == "units") {
        positions[conductor].unitMetres = lastUnitMetres = value.metres();
    } else if ((key == "x" || key == "h") && isSpacing) {
        std::vector<double> list = value.numbers();
        list.resize(positions.size());
        for (int i = 0; i < countOf(list); ++i) {
            (key == "x" ? positions[i].x : positions[i].height) = list[i];
        }
    } else if (key == "normamps") {
        normalAmps = value.rating();
    } else if (key == "reduce") {
        isReduced = value.flag();
    } else {
        return setOneOf(value, &DssValue::number,
                        {{"x", &positions[conductor].x}, {"h", &positions[conductor].height}});
    }
    return true;
}

void Geometry::copy(const Geometry& other) {
    positions = other.positions;
    phases = other.phases;
    conductor = 0;
    lastUnitMetres = other.lastUnitMetres;
    normalAmps = other.normalAmps;
}

void Geometry::takeSpacing(const Geometry& spacing) {
    positions.resize(spacing.positions.size());
    conductor = std::min(conductor, countOf(positions) - 1);
    for (int i = 0; i < countOf(positions); ++i) {
        positions[i] = {spacing.positions[i].x, spacing.positions[i].height, spacing.lastUnitMetres,
                        positions[i].wire};
    }
}

void Geometry::takeWire(int position, const Wire& wire) {
    positions.at(position).wire = wire;
    if (position == 0 && !normalAmps) {
        normalAmps = wire.normalAmps();
    }
}

void Geometry::takeWires(const DssValue& list, const std::vector<const Wire*>& wires) {
    const bool areBare = list.key() == "wires";
    const bool hasCables = positions[0].wire && positions[0].wire->conductorAt(0, 0).screen;
    const int first = areBare && hasCables ? phases : 0;
    if (first + countOf(wires) > countOf(positions)) {
        list.refuse(phrase("The list has more wires than there are conductors."),
                    phrase("Set the spacing or nconds first."));
        return;
    }
    for (int i = 0; i < countOf(wires); ++i) {
        takeWire(first + i, *wires[i]);
    }
}

int Geometry::size() const {
    return isReduced ? std::min(phases, countOf(positions)) : countOf(positions);
}

std::optional<LineConstants> Geometry::constants(const Earth& earth) const {
    std::vector<Conductor> conductors;
    for (const Position& position : positions) {
        if (!position.wire) {
            return std::nullopt;
        }
        const double unit = position.unitMetres.value_or(0) > 0 ? *position.unitMetres : 1;
        conductors.push_back(position.wire->conductorAt(position.x * unit, position.height * unit));
    }
    return lineConstantsOf(conductors, size(), frequency, earth);
}

} // namespace loadline::dss
