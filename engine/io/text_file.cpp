#include "engine/io/text_file.h"

#include "engine/core/names.h"
#include "engine/io/pasted_text.h"

#include <array>
#include <bit>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <filesystem>
#include <fstream>

namespace loadline {
namespace {

namespace fs = std::filesystem;

void appendUtf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int trailing = 1 + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
    text += static_cast<char>((0xFF80U >> trailing) | (code >> (6 * trailing)));
    for (int i = trailing - 1; i >= 0; --i) {
        text += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3FU));
    }
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unitAt = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return bigEndian ? first * 256U + second : second * 256U + first;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unitAt(at);
        if (code >> 10 == 0x36 && at + 3 < bytes.size() && unitAt(at + 2) >> 10 == 0x37) {
            at += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10) + (unitAt(at) & 0x3FFU);
        }
        appendUtf8(text, code >> 11 == 0x1B ? U'\uFFFD' : code);
    }
    return text;
}

bool isUtf8(std::string_view bytes) {
    // Long logs are ASCII, which is passed over eight bytes at a time.
    for (std::uint64_t word = 0; bytes.size() >= sizeof(word); bytes.remove_prefix(sizeof(word))) {
        std::memcpy(&word, bytes.data(), sizeof(word));
        if ((word & 0x8080808080808080U) != 0) {
            break;
        }
    }
    int owed = 0;
    for (const unsigned char byte : bytes) {
        if ((byte >> 6 == 2) != (owed > 0)) {
            return false;
        }
        if (owed > 0) {
            --owed;
        } else if (byte >= 0x80) {
            if (byte < 0xC2 || byte > 0xF4) {
                return false;
            }
            owed = std::countl_one(byte) - 1;
        }
    }
    return owed == 0;
}

std::string fromWindows1252(std::string_view bytes) {
    // The only 32 codes in which Windows-1252 differs from Latin-1.
    constexpr std::u16string_view from0x80 =
        u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    std::string text;
    for (const unsigned char byte : bytes) {
        appendUtf8(text, byte >> 5 == 4 ? from0x80[byte - 0x80] : byte);
    }
    return text;
}

std::string toUtf8(std::string_view bytes) {
    const bool wide = bytes.size() >= 2;
    if (bytes.starts_with("\xFF\xFE") || (wide && bytes[0] != 0 && bytes[1] == 0)) {
        return fromUtf16(bytes, false);
    }
    if (bytes.starts_with("\xFE\xFF") || (wide && bytes[0] == 0 && bytes[1] != 0)) {
        return fromUtf16(bytes, true);
    }
    return isUtf8(bytes) ? std::string(bytes) : fromWindows1252(bytes);
}

std::string lastSystemError() {
    return std::generic_category().message(errno);
}

} // namespace

Result<TextFile> decodeText(std::string name, std::string_view bytes) {
    std::string text = toUtf8(bytes);
    if (contains(text, "\r")) {
        text = replaced(std::move(text), "\r\n", "\n");
        std::ranges::replace(text, '\r', '\n');
    }
    while (text.starts_with("\uFEFF")) {
        text.erase(0, 3);
    }
    // Old Windows tools end a file with Ctrl+Z, and some copies are padded with zeros.
    text.erase(text.find_last_not_of(std::string_view("\x1A\0", 2)) + 1);
    // A crash can leave zeros in a log. Other files that have any have them from the start.
    constexpr std::size_t startOfBinary = 1000;
    const std::size_t zero = text.find('\0');
    if (zero < startOfBinary) {
        return failure(
            errorAt({name}, phrase("This is not a text file."),
                    phrase("If it is compressed or a spreadsheet, save it as JSON or CSV first.")));
    }
    TextFile file{std::move(name), std::move(text)};
    if (zero != std::string::npos) {
        file.notes.push_back(warningAt(
            {file.name,
             {},
             1 + static_cast<int>(std::ranges::count(file.text.substr(0, zero), '\n'))},
            phrase("The file holds only null bytes from here, as after a crash, so some of it "
                   "may be missing.")));
        std::ranges::replace(file.text, '\0', '\n');
    }
    unwrapPastedText(file);
    if (file.text.find_first_not_of(" \t\n") == std::string::npos) {
        return failure(errorAt({file.name}, phrase("The file is empty."),
                               phrase("Check that it was copied or downloaded in full.")));
    }
    return file;
}

Result<TextFile> readTextFile(const std::string& path) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        return failure(
            errorAt({path}, phrase("This is a folder."), phrase("Choose a file inside it.")));
    }
    std::ifstream stream(path, std::ios::binary);
    if (!stream) {
        return failure(
            errno == ENOENT
                ? errorAt({path}, phrase("There is no such file."), phrase("Check the path."))
                : errorAt({path}, phrase("The file cannot be read: %1.", lastSystemError()),
                          phrase("Check its permissions.")));
    }
    return readText(stream, path,
                    fs::is_regular_file(path, ignored) ? fs::file_size(path, ignored) : 0);
}

Result<TextFile> readText(std::istream& stream, const std::string& name,
                          std::size_t expectedBytes) {
    constexpr std::size_t mostBytes = std::size_t{largestFileMib} << 20U;
    std::string bytes;
    std::array<char, 65536> block{};
    while (std::max(expectedBytes, bytes.size()) <= mostBytes &&
           (stream.read(block.data(), block.size()) || stream.gcount() > 0)) {
        bytes.reserve(expectedBytes);
        bytes.append(block.data(), stream.gcount());
    }
    if (std::max(expectedBytes, bytes.size()) > mostBytes) {
        return failure(errorAt({name},
                               phrase("The file is over the size limit of %1 MiB.", largestFileMib),
                               phrase("Check that it is the file you meant.")));
    }
    return decodeText(name, bytes);
}

} // namespace loadline
