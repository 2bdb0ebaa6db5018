#include "engine/io/text_pieces.h"

#include <algorithm>
#include <filesystem>

namespace loadline {
namespace {

constexpr std::size_t pieceBytes = 1U << 20U;

} // namespace

TextPieces::TextPieces(std::string path)
    : m_path(std::move(path)), m_stream(m_path, std::ios::binary) {
    std::error_code error;
    const std::uintmax_t bytes = std::filesystem::file_size(m_path, error);
    m_fileBytes = error ? 0 : bytes;
}

Result<TextFile> TextPieces::next() {
    std::string bytes;
    const auto take = [&](std::size_t wanted) {
        const std::size_t count = std::min<std::uintmax_t>(wanted, m_fileBytes - m_bytesRead);
        bytes.resize(bytes.size() + count);
        m_stream.read(bytes.data() + bytes.size() - count, static_cast<std::streamsize>(count));
        m_bytesRead += count;
    };
    // The last piece is never so short that it might hold only blanks.
    take(m_fileBytes - m_bytesRead < 2 * pieceBytes ? 2 * pieceBytes : pieceBytes);
    // The two halves of a Windows line end stay together, whether each has one byte or two.
    while (!isAtEnd() && bytes.find('\r', bytes.size() - 2) != std::string::npos &&
           bytes.back() != '\n' && bytes.size() < 2 * pieceBytes) {
        take(2);
    }
    if (!m_stream) {
        return failure(errorAt({m_path}, phrase("The file cannot be read to its end."),
                               phrase("Check its permissions.")));
    }
    return decodeText(m_path, std::move(bytes));
}

std::int64_t TextPieces::countLines() const {
    std::ifstream stream(m_path, std::ios::binary);
    std::string bytes(pieceBytes, '\0');
    std::int64_t lines = 0;
    while (stream.read(bytes.data(), std::ssize(bytes)) || stream.gcount() > 0) {
        const std::string_view piece(bytes.data(), stream.gcount());
        for (std::size_t at = piece.find('\n'); at < piece.size(); at = piece.find('\n', at + 1)) {
            ++lines;
        }
    }
    return lines;
}

} // namespace loadline
