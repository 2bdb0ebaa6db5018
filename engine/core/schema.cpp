#include "engine/core/schema.h"

#include <algorithm>

namespace loadline {

int indexOfField(const std::vector<FieldSpec>& specs, std::string_view key) {
    const auto found = std::ranges::find(specs, key, &FieldSpec::key);
    return found == specs.end() ? -1 : static_cast<int>(found - specs.begin());
}

} // namespace loadline
