#pragma once

#include <string_view>

namespace loadline {

/// Returns the content of a file under `resources/`, compiled into the program. Throws
/// `std::out_of_range` for a path that the build does not list.
std::string_view resource(std::string_view path);

std::string_view programVersion();

} // namespace loadline
