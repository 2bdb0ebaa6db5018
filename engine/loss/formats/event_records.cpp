#include "engine/loss/formats/event_records.h"

#include <isa-l/crc.h>
#include <string>
#include <utility>

namespace loadline::logs {
namespace {

template <class Word>
Word wordAt(std::string_view bytes) {
    Word word = 0;
    bytes.copy(reinterpret_cast<char*>(&word), sizeof word);
    return word;
}

/// The bytes of a stream from some offset on, read as they are needed.
class Window {
public:
    explicit Window(std::istream& stream) : m_stream(stream) {}

    /// Fewer only at the stream's end.
    std::string_view peek(std::size_t count) {
        constexpr std::size_t block = 1U << 18;
        while (m_bytes.size() - m_used < count && m_stream) {
            m_bytes.erase(0, std::exchange(m_used, 0));
            const std::size_t held = m_bytes.size();
            m_bytes.resize(held + block);
            m_bytes.resize(held + m_stream.read(&m_bytes[held], block).gcount());
        }
        return std::string_view(m_bytes).substr(m_used, count);
    }

    void skip(std::size_t count) {
        m_used += count;
        m_offset += count;
    }

    std::size_t offset() const { return m_offset; }

private:
    std::istream& m_stream;
    std::string m_bytes;
    std::size_t m_used = 0;
    std::size_t m_offset = 0;
};

} // namespace

std::uint32_t maskedCrc(std::string_view bytes) {
    // ISA-L only reads the bytes, although its signature does not say so.
    auto* data = reinterpret_cast<unsigned char*>(const_cast<char*>(bytes.data()));
    const std::uint32_t crc = crc32_iscsi(data, static_cast<int>(bytes.size()), 0xFFFFFFFFU);
    return (~crc >> 15 | ~crc << 17) + 0xA282EAD8U;
}

std::optional<std::size_t> lengthIn(std::string_view head) {
    constexpr std::uint64_t longest = 1U << 30;
    const auto length = wordAt<std::uint64_t>(head);
    return length <= longest &&
                   maskedCrc(head.substr(0, 8)) == wordAt<std::uint32_t>(head.substr(8))
               ? std::optional(length)
               : std::nullopt;
}

bool forEachRecord(std::istream& stream,
                   const std::function<void(std::string_view, std::size_t)>& onRecord,
                   const std::function<void(std::size_t)>& onDamage) {
    Window window(stream);
    bool isLost = false;
    for (std::string_view head; !(head = window.peek(recordHeadBytes)).empty();) {
        if (head.size() < recordHeadBytes) {
            return isLost;
        }
        const std::optional<std::size_t> length = lengthIn(head);
        if (!std::exchange(isLost, !length) && !length) {
            onDamage(window.offset());
        }
        if (!length) {
            window.skip(1);
            continue;
        }
        const std::size_t size = recordHeadBytes + *length + sizeof(std::uint32_t);
        const std::string_view record = window.peek(size);
        if (record.size() < size) {
            return false;
        }
        const std::string_view payload = record.substr(recordHeadBytes, *length);
        if (maskedCrc(payload) == wordAt<std::uint32_t>(record.substr(recordHeadBytes + *length))) {
            onRecord(payload, window.offset());
        } else {
            onDamage(window.offset());
        }
        window.skip(size);
    }
    return true;
}

} // namespace loadline::logs
