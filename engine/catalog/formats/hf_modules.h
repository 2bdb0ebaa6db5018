#pragma once

#include "engine/catalog/formats/hf_layers.h"

namespace loadline {

enum class Part { Attention, Recurrent, Mlp, SharedExperts, RoutedExperts, Head };

/// A matrix that a quantiser may convert or leave, or the same matrix of all of a layer's experts.
struct Module {
    Part part = Part::Head;
    int layer = 0;
    /// Publishers and versions differ, so the module and its parent may each have several names.
    std::vector<std::string> parents;
    std::vector<std::string> leaves;
    double weights = 0;
    double inputs = 0;
};

std::vector<Module> modulesOf(const std::vector<Layer>& layers, const Shape& shape,
                              const Family& family);

/// Returns, for each module, the index of the first of `patterns` that names it, or -1. A pattern
/// is a name or its parent's, a glob, a regular expression after "re:", or a class such as
/// "Linear". Returns nothing if a pattern is not understood, or if there are more than a checkpoint
/// can need.
std::optional<std::vector<int>> matchModules(const std::vector<Module>& modules,
                                             const std::vector<std::string>& patterns);

} // namespace loadline
