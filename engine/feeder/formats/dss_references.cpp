#include "engine/feeder/formats/dss_references.h"

namespace loadline::dss {
namespace {

/// Returns null unless the property names a wire or a cable, or a list of them.
Shelf<Wire>* wiresFor(const DssValue& value, Definitions& defined) {
    if (value.key().starts_with("wire")) {
        return &defined.wires;
    }
    if (value.key().starts_with("cncable")) {
        return &defined.concentricCables;
    }
    return value.key().starts_with("tscable") ? &defined.tapedCables : nullptr;
}

void takeWires(Geometry& geometry, const DssValue& list, Shelf<Wire>& shelf) {
    std::vector<const Wire*> wires;
    for (const DssValue& entry : list.entries()) {
        shelf.with(entry, [&](const Wire& wire) { wires.push_back(&wire); });
    }
    geometry.takeWires(list, wires);
}

/// Shapes change no snapshot, unless they hold actual values.
bool checkShape(const DssValue& value, Definitions& defined) {
    if (value.key() == "yearly" || value.key() == "daily" || value.key() == "duty") {
        if (const Unread* shape = defined.unread["loadshape"].find(value.name());
            shape != nullptr && shape->isActual) {
            value.refuse(phrase("A load shape with UseActual sets the kW of what names it."),
                         phrase("Loadline reads no shapes. Give the shape's peak as kW instead."));
        }
    }
    return false;
}

} // namespace

bool setReference(Line& line, const DssValue& value, Definitions& defined) {
    if (value.key() == "linecode") {
        defined.codes.with(value, [&](const LineCode& code) { line.take(code); });
    } else if (value.key() == "geometry") {
        defined.geometries.with(value, [&](const Geometry& geometry) { line.take(geometry); });
    } else if (value.key() == "spacing") {
        defined.spacings.with(value, [&](const Spacing& spacing) {
            Spacing geometry;
            geometry.frequency = line.frequency;
            geometry.takeSpacing(spacing);
            geometry.phases = spacing.phases;
            geometry.isReduced = true;
            line.take(geometry);
        });
    } else if (Shelf<Wire>* shelf = wiresFor(value, defined); shelf != nullptr && line.geometry()) {
        Geometry geometry = *line.geometry();
        takeWires(geometry, value, *shelf);
        line.take(geometry);
    } else {
        return false;
    }
    return true;
}

bool setReference(Geometry& geometry, const DssValue& value, Definitions& defined) {
    Shelf<Wire>* shelf = wiresFor(value, defined);
    if (value.key() == "spacing") {
        defined.spacings.with(value,
                              [&](const Spacing& spacing) { geometry.takeSpacing(spacing); });
    } else if (shelf == nullptr) {
        return false;
    } else if (value.key().ends_with('s')) {
        takeWires(geometry, value, *shelf);
    } else {
        shelf->with(value, [&](const Wire& wire) { geometry.takeWire(geometry.conductor, wire); });
    }
    return true;
}

bool setReference(Transformer& transformer, const DssValue& value, Definitions& defined) {
    if (value.key() == "xfmrcode") {
        defined.transformerCodes.with(value,
                                      [&](const Transformer& code) { transformer.take(code); });
    }
    return value.key() == "xfmrcode";
}

bool setReference(RegControl& control, const DssValue& value, Definitions& defined) {
    Transformer* transformer =
        value.key() == "tapnum" ? defined.transformers.find(control.transformer) : nullptr;
    if (transformer == nullptr || control.built.winding >= countOf(transformer->built.windings)) {
        return false;
    }
    Winding& winding = transformer->built.windings[control.built.winding];
    winding.tap =
        std::min(std::max(winding.ratioAt(value.whole(-100000, 100000)), winding.lowestTap),
                 winding.highestTap);
    return true;
}

bool setReference(Load& /*load*/, const DssValue& value, Definitions& defined) {
    return checkShape(value, defined);
}

bool setReference(Generator& /*generator*/, const DssValue& value, Definitions& defined) {
    return checkShape(value, defined);
}

bool setReference(PvSystem& system, const DssValue& value, Definitions& defined) {
    if (value.key() != "effcurve" && value.key() != "p-tcurve") {
        return false;
    }
    defined.curves.with(value, [&](const Curve& curve) {
        (value.key() == "effcurve" ? system.plant.efficiency : system.plant.byTemperature) = curve;
        if (!curve.isUsable) {
            value.refuse(phrase("The curve “%1” is shifted, scaled or in a file.", curve.name),
                         phrase("Write its points in the script."));
        }
    });
    return true;
}

} // namespace loadline::dss
