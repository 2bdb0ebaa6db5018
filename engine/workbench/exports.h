#pragma once

#include "engine/io/exports.h"

/// An export never replaces a project, nor a file that was or could be imported.
namespace loadline {

/// Checks a path that was only typed, which a shell's pattern may have put in the wrong place.
/// Besides an empty file, `bytes` may replace only an earlier export of their own kind.
Result<void> checkExport(const std::string& path, std::string_view bytes,
                         const std::vector<std::string>& inputs = {}, const ExportRule& rule = {});

/// Writes over a file that the user has agreed to replace. That file may also be one that Loadline
/// cannot read.
Result<void> writeAgreedExport(const std::string& path, std::string_view bytes,
                               const std::vector<std::string>& inputs = {},
                               const ExportRule& rule = {});

} // namespace loadline
