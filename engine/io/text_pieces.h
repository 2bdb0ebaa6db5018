#pragma once

#include "engine/io/text_file.h"

#include <cstdint>
#include <fstream>

namespace loadline {

/// Reads a text file of any size a piece at a time. A piece may end anywhere, even within a letter
/// that is not ASCII, so this suits files of which only the numbers and the keys matter.
class TextPieces {
public:
    explicit TextPieces(std::string path);

    std::uintmax_t fileBytes() const { return m_fileBytes; }
    std::uintmax_t bytesRead() const { return m_bytesRead; }
    bool isAtEnd() const { return m_bytesRead >= m_fileBytes; }

    Result<TextFile> next();
    /// Counts the line feeds of the whole file, much faster than it could be read.
    std::int64_t countLines() const;

private:
    std::string m_path;
    std::ifstream m_stream;
    std::uintmax_t m_fileBytes = 0;
    std::uintmax_t m_bytesRead = 0;
};

} // namespace loadline
