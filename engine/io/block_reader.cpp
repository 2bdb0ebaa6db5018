#include "engine/io/block_reader.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/io/float_blocks.h"
#include "engine/io/json_fields.h"

namespace loadline {

template <class Number>
std::vector<Number> BlockReader::expand(const JsonView& item, const char* blockKey, int mostSamples,
                                        Problems& problems) {
    const auto whole = [&](const char* key, double least, double most) {
        const std::optional<Value> value = readValue(
            item[key],
            {.type = FieldType::Integer, .required = true, .minimum = least, .maximum = most},
            problems);
        return value ? static_cast<int>(std::get<double>(*value)) : -1;
    };
    const int count = whole("samples", 1, mostSamples);
    const int block = whole(blockKey, 0, 1e9);
    if (count < 0 || block < 0) {
        return {};
    }
    m_expanded += count;
    if (m_expanded > mostSamplesInAll) {
        problems.push_back(errorAt(
            item.place(),
            phrase("The project is over the size limit of %1 samples.", grouped(mostSamplesInAll)),
            phrase("Split it over several files.")));
        return {};
    }
    const std::string text = block < countOf(m_blocks) ? m_blocks[block].text() : "";
    std::optional<std::vector<Number>> values;
    if constexpr (std::is_same_v<Number, float>) {
        values = expandedFloats(text, count);
    } else {
        values = expandedDoubles(text, count);
    }
    if (!values) {
        problems.push_back(errorAt(item[blockKey].place(),
                                   phrase("This block is missing or damaged."),
                                   phrase("Remove the item from the file, and import it again.")));
    }
    return std::move(values).value_or(std::vector<Number>());
}

std::vector<float> BlockReader::read(const JsonView& item, int mostSamples, Problems& problems) {
    return expand<float>(item, "block", mostSamples, problems);
}

SharedNumbers BlockReader::readDoubles(const JsonView& item, const char* key, Problems& problems) {
    SharedNumbers& numbers = m_shared[{item[key].text(), item["samples"].text()}];
    if (numbers.empty()) {
        numbers = expand<double>(item, key, 100'000'000, problems);
    }
    return numbers;
}

} // namespace loadline
