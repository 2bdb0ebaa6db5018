#pragma once

#include "engine/project/project.h"

namespace loadline {

struct Example {
    std::string key;
    Text title;
    Text description;
};

std::vector<Example> examples();
Project exampleProject(const std::string& key);

} // namespace loadline
