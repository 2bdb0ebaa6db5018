#include "engine/loss/formats/event_records.h"

#include <array>
#include <cstring>
#include <string>
#include <utility>

namespace loadline::logs {
namespace {

/// Table k gives what a byte does to the checksum k bytes later, so that eight go at once.
constexpr auto crcTables = [] {
    std::array<std::array<std::uint32_t, 256>, 8> tables{};
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
        std::uint32_t crc = byte;
        for (auto& table : tables) {
            for (int bit = 0; bit < 8; ++bit) {
                crc = crc >> 1 ^ ((crc & 1U) != 0 ? 0x82F63B78U : 0);
            }
            table[byte] = crc;
        }
    }
    return tables;
}();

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
    std::uint32_t crc = 0xFFFFFFFFU;
    for (; bytes.size() >= 8; bytes.remove_prefix(8)) {
        const std::uint64_t word = wordAt<std::uint64_t>(bytes) ^ std::exchange(crc, 0);
#pragma GCC unroll 8
        for (std::size_t i = 0; i < 8; ++i) {
            crc ^= crcTables[7 - i][word >> (8 * i) & 0xFFU];
        }
    }
    for (const unsigned char byte : bytes) {
        crc = crc >> 8 ^ crcTables[0][(crc ^ byte) & 0xFFU];
    }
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
