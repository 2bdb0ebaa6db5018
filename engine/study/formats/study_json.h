#pragma once

#include "engine/io/json_input.h"
#include "engine/io/json_output.h"
#include "engine/study/items.h"

namespace loadline {

Json freezeJson(const study::Freeze& freeze);

/// A study as a project holds it, without its factors and levels.
Json studyJson(const Study& study);
Study readStudyJson(const JsonView& json, std::vector<std::string> partKeys, Problems& problems);

} // namespace loadline
