#pragma once

#include "app/cli/commands.h"
#include "engine/formats/json_output.h"
#include "engine/formats/text_file.h"
#include "engine/sheet/sheet.h"

namespace loadline::cli {

/// Reads a file, or standard input for "-".
Result<TextFile> readInput(const std::string& path);

void printOut(std::string_view text);
/// To standard error.
void printProblems(const Problems& problems);

/// JSON goes to a script, so what a person must notice goes to standard error too.
void warnOf(const std::vector<Finding>& findings, const Place& place);

/// `{"error": "…"}`.
Json errorJson(const Problems& problems);

/// Reports bad input, also as JSON if that was asked for, and returns its exit status.
int refuse(const Options& options, const Problems& problems);

} // namespace loadline::cli
