#pragma once

#include "engine/site/kernel/program.h"

#include <memory>
#include <vector>

namespace loadline {

/// A kernel's program, with the memory that its tables point to.
class HostProgram {
public:
    kernel::Program program;

    template <class T>
    kernel::Table<const T> keep(std::vector<T> values) {
        // Exactly as long as the table, so that AddressSanitizer sees a read past its end.
        values.shrink_to_fit();
        const auto kept = std::make_shared<const std::vector<T>>(std::move(values));
        m_storage.push_back(kept);
        return {kept->data(), static_cast<int>(kept->size())};
    }

private:
    std::vector<std::shared_ptr<const void>> m_storage;
};

} // namespace loadline
