#pragma once

#include "engine/io/text_file.h"

#include <vector>

namespace loadline {

/// `key=value`, or a bare word, whose key is empty.
struct DssWord {
    /// The key is in lower case.
    std::string key;
    /// The value is without its brackets or quotes.
    std::string value;
    /// This is the word as it was written.
    std::string written;
    Place place;
    /// The word is the first of a `~` line, which to OpenDSS is a command of its own.
    bool continues = false;
};

/// A command includes the lines that continue it.
using DssCommand = std::vector<DssWord>;

/// A feeder inside a project must stand alone.
enum class OtherFiles { Followed, Refused };

/// Splits a script into commands. Redirected files are written in, and a file of bus coordinates
/// becomes `SetBusXY` commands.
Result<std::vector<DssCommand>> readDssCommands(const TextFile& file, OtherFiles otherFiles,
                                                Problems& warnings);

} // namespace loadline
