#pragma once

#include "engine/io/text_file.h"
#include "engine/launch/formats/shell_words.h"

namespace loadline::launch {

/// What a script would do if it were started without arguments or environment.
struct Script {
    /// A command's words begin with the assignments that it sees, of those that were asked for.
    std::vector<Words> commands;
    /// The files that it writes with here-documents. Their lines are numbered as in the script.
    std::vector<TextFile> files;
    /// The lines that extend a variable on a condition that only a running script could test.
    std::vector<int> skippedLines;
};

/// Follows variables, arrays, arithmetic and simple tests, and runs nothing. A variable that is set
/// on any other condition becomes unknown.
Result<Script> readScript(const TextFile& file, const std::vector<std::string>& watchedVariables);

} // namespace loadline::launch
