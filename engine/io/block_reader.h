#pragma once

#include "engine/core/shared_numbers.h"
#include "engine/io/json_input.h"

#include <map>

namespace loadline {

/// The compressed blocks at the end of a project file.
class BlockReader {
public:
    explicit BlockReader(const JsonView& blocks) : m_blocks(blocks.items()) {}

    /// The numbers that an item's `block` and `samples` point to; empty after a problem.
    std::vector<float> read(const JsonView& item, int mostSamples, Problems& problems);

    /// The same for the block that `key` points to. Items that share a block share its numbers.
    SharedNumbers readDoubles(const JsonView& item, const char* key, Problems& problems);

private:
    template <class Number>
    std::vector<Number> expand(const JsonView& item, const char* blockKey, int mostSamples,
                               Problems& problems);

    std::map<std::pair<std::string, std::string>, SharedNumbers> m_shared;
    std::vector<JsonView> m_blocks;
    double m_expanded = 0;
};

} // namespace loadline
