#pragma once

#include "engine/core/schema.h"
#include "engine/feeder/network.h"

#include <memory>

namespace loadline {

/// A network, and the OpenDSS commands that a project holds it as.
struct Feeder {
    std::string name;
    std::string source;
    /// The commands have no comments and every included file is written in, so that they stand
    /// alone.
    std::shared_ptr<const std::vector<std::string>> script;
    std::shared_ptr<const Network> network;
    /// The places where a saved script does something that the network does not model. An import
    /// refuses such a script.
    Problems doubts;
    /// The classes, properties and commands of the script that change no snapshot.
    std::vector<std::string> skipped;

    bool operator==(const Feeder& other) const;
};

const Schema<Feeder>& feederSchema();

/// Explains why the feeder's voltages may differ from OpenDSS's. Returns empty text if it has no
/// `doubts`.
Text doubtAbout(const Feeder& feeder);

/// Lists what was `skipped`. Returns empty text if nothing was.
Text skippedIn(const Feeder& feeder);

/// Returns OpenG2G's variant of the IEEE 13-node feeder.
const Feeder& builtInFeeder();
/// Returns the project's own or the built-in feeder of this name, or null.
const Feeder* findFeeder(const std::string& name, const std::vector<Feeder>& own);

template <>
const Kind* kindOf<Feeder>();

} // namespace loadline
