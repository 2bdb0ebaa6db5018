#pragma once

#include <functional>
#include <map>
#include <string>

namespace loadline::test {

/// Each takes any bytes, and throws if what it accepts is not sound.
const std::map<std::string, std::function<void(std::string_view)>>& parsers();

} // namespace loadline::test
