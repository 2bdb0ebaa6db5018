#pragma once

#include <string>

namespace loadline {

/// Updates a job's name after its model has changed: the words that named the model `before`, as in
/// "Llama 8B LoRA", are replaced by `after`. Both model names are without their publisher.
std::string nameWithModel(const std::string& name, const std::string& before,
                          const std::string& after);

} // namespace loadline
