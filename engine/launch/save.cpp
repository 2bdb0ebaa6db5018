#include "engine/launch/save.h"

#include "engine/core/sha256.h"
#include "engine/io/file_output.h"
#include "engine/io/text_file.h"

#include <filesystem>

namespace loadline::launch {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view markStart =
    "# Written by Loadline, which replaces it until it is edited. ";

/// A last line with a digest of the rest shows later whether the user has edited the file.
std::string marked(const std::string& text) {
    return text + std::string(markStart) + sha256(text).substr(0, 8) + "\n";
}

bool mayReplace(const std::string& path, const std::string& text) {
    std::error_code ignored;
    if (!fs::exists(fs::symlink_status(path, ignored))) {
        return true;
    }
    const Result<TextFile> old = readTextFile(path);
    return old && (old->text == text ||
                   old->text == marked(old->text.substr(0, old->text.rfind(markStart))));
}

} // namespace

Result<std::vector<std::string>> saveLaunch(const Launch& launch, const std::string& folder) {
    return saveFiles(launch.files(), folder);
}

Result<std::vector<std::string>> saveFiles(std::vector<File> files, const std::string& folder) {
    for (File& file : files) {
        file = {fs::path(folder) / file.name,
                file.name.ends_with(".json") ? file.text : marked(file.text)};
        if (!mayReplace(file.name, file.text)) {
            return failure(errorAt(
                {file.name},
                phrase("The file has content that Loadline did not write, so nothing was written."),
                phrase("Choose another folder, or delete the file first.")));
        }
    }
    // Each write says what is wrong if the folder cannot be made.
    std::error_code ignored;
    std::vector<std::string> paths;
    for (const File& file : files) {
        fs::create_directories(fs::path(file.name).parent_path(), ignored);
        if (const Result<void> written = writeFileAtomically(file.name, file.text); !written) {
            return failure(written.error());
        }
        paths.push_back(file.name);
    }
    fs::permissions(paths.back(), fs::perms::owner_exec, fs::perm_options::add, ignored);
    return paths;
}

} // namespace loadline::launch
