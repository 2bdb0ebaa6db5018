#pragma once

#include <functional>
#include <map>
#include <string>

namespace loadline::test {

/// Each parser takes any bytes, and throws if it accepts something that is not sound.
const std::map<std::string, std::function<void(std::string_view)>>& parsers();

} // namespace loadline::test
