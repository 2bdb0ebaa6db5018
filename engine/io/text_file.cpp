#include "engine/io/text_file.h"

#include "engine/core/names.h"

#include <unicode/ucsdet.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <filesystem>
#include <fstream>

namespace loadline {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostBytes = std::size_t{largestFileMib} << 20U;

/// ICU tells UTF-16 from its first letters. Its guess among the other encodings rests on the
/// statistics of prose, and garbles tables and logs, so that guess is not taken.
std::string toUtf8(std::string bytes) {
    constexpr int enoughBytes = 32;
    constexpr int noEvidence = 10;
    const auto size = static_cast<std::int32_t>(bytes.size());
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), std::min(size, enoughBytes), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    const char* encoding = match != nullptr && ucsdet_getConfidence(match, &status) > noEvidence
                               ? ucsdet_getName(match, &status)
                               : "";
    if (!std::string_view(encoding).starts_with("UTF-16")) {
        status = U_ZERO_ERROR;
        u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), size, &status);
        if (status != U_INVALID_CHAR_FOUND) {
            return bytes;
        }
        encoding = "windows-1252";
    }
    std::string text;
    icu::UnicodeString(bytes.data(), size, encoding).toUTF8String(text);
    return text;
}

Problem overSizeLimit(const std::string& name) {
    return errorAt({name}, phrase("The file is over the size limit of %1 MiB.", largestFileMib),
                   phrase("Check that it is the file you meant."));
}

std::string lastSystemError() {
    return std::generic_category().message(errno);
}

} // namespace

Result<TextFile> decodeText(std::string name, std::string bytes) {
    if (bytes.size() > mostBytes) {
        return failure(overSizeLimit(name));
    }
    std::string text = toUtf8(std::move(bytes));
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
    return checkNotEmpty(std::move(file));
}

Result<TextFile> checkNotEmpty(TextFile file) {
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
    std::string bytes;
    std::array<char, 65536> block{};
    while (std::max(expectedBytes, bytes.size()) <= mostBytes &&
           (stream.read(block.data(), block.size()) || stream.gcount() > 0)) {
        bytes.reserve(expectedBytes);
        bytes.append(block.data(), stream.gcount());
    }
    return expectedBytes > mostBytes ? failure(overSizeLimit(name))
                                     : decodeText(name, std::move(bytes));
}

} // namespace loadline
