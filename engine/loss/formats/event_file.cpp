#include "engine/core/names.h"
#include "engine/loss/formats/event_records.h"
#include "engine/loss/formats/readers.h"

#include <protozero/pbf_reader.hpp>

#include <filesystem>
#include <fstream>

namespace loadline::logs {
namespace {

using protozero::pbf_reader;
using protozero::pbf_wire_type;
using protozero::tag_and_type;

constexpr pbf_wire_type nested = pbf_wire_type::length_delimited;

template <class Number>
std::optional<double> onlyNumberIn(protozero::data_view bytes) {
    Number number{};
    if (bytes.size() != sizeof number) {
        return std::nullopt;
    }
    std::memcpy(&number, bytes.data(), sizeof number);
    return number;
}

/// Returns nothing unless the tensor is one float or double.
std::optional<double> scalarIn(pbf_reader tensor) {
    constexpr int floats = 1;
    constexpr int doubles = 2;
    int dtype = 0;
    protozero::data_view bytes;
    std::optional<double> unpacked;
    while (tensor.next()) {
        switch (tensor.tag_and_type()) {
        case tag_and_type(1, pbf_wire_type::varint):
            dtype = tensor.get_int32();
            break;
        case tag_and_type(4, nested):
        case tag_and_type(5, nested):
        case tag_and_type(6, nested):
            bytes = tensor.get_view();
            break;
        case tag_and_type(5, pbf_wire_type::fixed32):
            unpacked = tensor.get_float();
            break;
        case tag_and_type(6, pbf_wire_type::fixed64):
            unpacked = tensor.get_double();
            break;
        default:
            tensor.skip();
        }
    }
    if (unpacked || (dtype != floats && dtype != doubles)) {
        return unpacked;
    }
    return dtype == floats ? onlyNumberIn<float>(bytes) : onlyNumberIn<double>(bytes);
}

void addValue(pbf_reader value, const std::string& prefix, LogRows& rows) {
    std::string_view tag;
    std::optional<double> number;
    while (value.next()) {
        if (value.tag_and_type() == tag_and_type(1, nested)) {
            const protozero::data_view text = value.get_view();
            tag = {text.data(), text.size()};
        } else if (value.tag_and_type() == tag_and_type(2, pbf_wire_type::fixed32)) {
            number = value.get_float();
        } else if (value.tag_and_type() == tag_and_type(8, nested)) {
            number = scalarIn(value.get_message());
        } else {
            value.skip();
        }
    }
    if (number) {
        rows.add(prefix.empty() ? rows.fieldOf(tag) : rows.fieldOf(prefix + std::string(tag)),
                 *number);
    }
}

bool isSessionStart(pbf_reader session) {
    constexpr int start = 1;
    return session.next(1, pbf_wire_type::varint) && session.get_enum() == start;
}

void addEvent(std::string_view payload, const std::string& prefix, LogRows& rows) {
    Position position{.step = 0};
    pbf_reader summary;
    for (pbf_reader event(payload.data(), payload.size()); event.next();) {
        if (event.tag_and_type() == tag_and_type(1, pbf_wire_type::fixed64)) {
            position.time = event.get_double();
        } else if (event.tag_and_type() == tag_and_type(2, pbf_wire_type::varint)) {
            position.step = static_cast<double>(event.get_int64());
        } else if (event.tag_and_type() == tag_and_type(5, nested)) {
            summary = event.get_message();
        } else if (event.tag_and_type() == tag_and_type(7, nested)) {
            // A split's own folder must not undo the steps of the one that was read before it.
            position.isResume = isSessionStart(event.get_message()) && prefix.empty();
        } else {
            event.skip();
        }
    }
    if (summary || position.isResume) {
        rows.beginRow(position);
    }
    while (summary.next(1, nested)) {
        addValue(summary.get_message(), prefix, rows);
    }
}

} // namespace

bool isEventFile(const std::string& path) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) {
        return false;
    }
    std::string start(recordHeadBytes, '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return contains(std::filesystem::path(path).filename().string(), "tfevents") ||
           lengthIn(start).has_value();
}

Result<void> readEventFile(const std::string& path, const std::string& prefix, LogRows& rows,
                           Problems& warnings) {
    std::ifstream stream(path, std::ios::binary);
    if (!stream) {
        return failure(readTextFile(path).error());
    }

    const auto onDamage = [&](std::size_t offset) { reportDamage({path}, offset, warnings); };
    const bool isWhole = forEachRecord(
        stream,
        [&](std::string_view payload, std::size_t offset) {
            try {
                addEvent(payload, prefix, rows);
            } catch (const protozero::exception&) {
                onDamage(offset);
            }
        },
        onDamage);
    if (!isWhole) {
        warnings.push_back(cutShort({path}));
    }
    return {};
}

} // namespace loadline::logs
