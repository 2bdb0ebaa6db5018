#pragma once

#include "engine/catalog/model.h"
#include "engine/io/json_output.h"
#include "engine/sheet/tabs.h"

namespace loadline {

Sheet modelSheet(const Model& model, const View& view = {});
Json modelJson(const Model& model);

} // namespace loadline
