#pragma once

#include "engine/project/kind_rules.h"

/// A study can vary a field that names an item, such as the model, so its levels hold names too.
namespace loadline::study {

std::vector<Mention> mentionsInFactor(const Project& project, const ItemId& item,
                                      const Kind* target);
std::vector<Mention> mentionsInLevel(const Project& project, const ItemId& item,
                                     const Kind* target);

} // namespace loadline::study
