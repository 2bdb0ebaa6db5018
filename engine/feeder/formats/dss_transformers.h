#pragma once

#include "engine/feeder/formats/dss_elements.h"

namespace loadline::dss {

/// A transformer, or an XfmrCode, which is one without buses.
struct Transformer : Element {
    loadline::Transformer built;
    int winding = 0;
    bool hasUnknownTap = false;
    bool hasOwnRating = false;
    /// These are XHL, XHT and XLT. A command that sets one replaces all of `XSCArray` by them.
    std::array<double, 3> namedReactances = built.percentReactances;
    bool hasNewReactance = false;

    bool set(const DssValue& value);
    void copy(const Transformer& other);
    void finishCommand();
    void take(const Transformer& code);
    static bool switchesWhole(int /*terminal*/, int conductor) { return conductor == 0; }
    Result<loadline::Transformer> build() const;

private:
    bool setList(const DssValue& value);
    bool setImpedance(const DssValue& value);
    bool setWinding(const std::string& key, const DssValue& value);
    /// The buses stay as they are.
    void replaceWindings(std::vector<Winding> windings);
};

} // namespace loadline::dss
