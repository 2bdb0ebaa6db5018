#pragma once

#include "engine/catalog/model.h"
#include "engine/io/json_output.h"
#include "engine/sheet/sheet.h"

namespace loadline {

Sheet modelSheet(const Model& model);
Json modelJson(const Model& model);

} // namespace loadline
