#pragma once

#include <nanobind/nanobind.h>

#include <string_view>

namespace loadline::python {

/// Returns what `json.loads` would for a text that `Json::dump` wrote, in a fraction of its time,
/// which would be a quarter of a whole `train` call.
nanobind::object objectOf(std::string_view json);

} // namespace loadline::python
