#pragma once

#include "engine/feeder/formats/dss_elements.h"

namespace loadline::dss {

struct RegControl : Element {
    Regulator built;
    std::string transformer;
    bool isReversible = false;
    double reverseKw = 100;

    bool set(const DssValue& value);
    void copy(const RegControl& other);
};

struct CapControl : Element {
    CapacitorControl built;
    Object watched;

    bool set(const DssValue& value);
    void copy(const CapControl& other);
};

/// An element whose properties are not read, but for the few that reach into a snapshot.
struct Unread : Element {
    /// A fuse, recloser, relay or switch control works this terminal, and may hold it open.
    Object switched;
    int terminal = 0;
    bool holdsOpen = false;
    /// A load shape in actual values sets the kW of the loads that name it.
    bool isActual = false;

    void set(const DssValue& value);
};

} // namespace loadline::dss
