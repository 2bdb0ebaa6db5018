#pragma once

#include "engine/core/schema.h"
#include "engine/feeder/network.h"

#include <memory>

namespace loadline {

/// A network, and the OpenDSS commands that a project holds it as.
struct Feeder {
    std::string name;
    std::string source;
    /// Without comments, and with every other file written in, so that they stand alone.
    std::shared_ptr<const std::vector<std::string>> script;
    std::shared_ptr<const Network> network;
    /// Where a saved script does what the network does not follow. An import refuses these.
    Problems doubts;

    bool operator==(const Feeder& other) const;
};

const Schema<Feeder>& feederSchema();

/// Why its voltages may not be OpenDSS's; empty if it has no doubts.
Text doubtAbout(const Feeder& feeder);

/// OpenG2G's variant of the IEEE 13-node feeder.
const Feeder& builtInFeeder();
/// One of the project's own or the built-in one; null if there is none of this name.
const Feeder* findFeeder(const std::string& name, const std::vector<Feeder>& own);

template <>
const Kind* kindOf<Feeder>();

} // namespace loadline
