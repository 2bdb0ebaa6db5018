#pragma once

#include <string>
#include <string_view>

namespace loadline {

/// Returns the digest in hexadecimal, as `sha256sum` prints it.
std::string sha256(std::string_view bytes);

} // namespace loadline
