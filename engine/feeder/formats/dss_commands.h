#pragma once

#include "engine/io/text_file.h"

#include <vector>

namespace loadline {

/// `key=value`, or a bare word, whose key is empty.
struct DssWord {
    /// In lower case.
    std::string key;
    /// Without its brackets or quotes.
    std::string value;
    /// As it was written.
    std::string written;
    Place place;
    /// It is the first word of a `~` line, which to OpenDSS is a command of its own.
    bool continues = false;
};

/// One command, with the lines that continue it.
using DssCommand = std::vector<DssWord>;

/// A feeder inside a project must stand alone.
enum class OtherFiles { Followed, Refused };

/// Splits a script into commands. Redirected files are written in, and a file of bus coordinates
/// becomes `SetBusXY` commands.
Result<std::vector<DssCommand>> readDssCommands(const TextFile& file, OtherFiles otherFiles,
                                                Problems& warnings);

} // namespace loadline
