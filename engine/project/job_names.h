#pragma once

#include <string>

namespace loadline {

/// A job's name after its model has changed: the words that named the model `before`, as in
/// "Llama 8B LoRA", give way to `after`. Both are without their publisher.
std::string nameWithModel(const std::string& name, const std::string& before,
                          const std::string& after);

} // namespace loadline
