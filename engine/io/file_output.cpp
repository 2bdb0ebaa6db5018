#include "engine/io/file_output.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <limits>
#include <random>
#include <thread>
#include <utility>

namespace loadline {
namespace {

namespace fs = std::filesystem;

constexpr const char* draftPrefix = ".loadline-draft-";

std::string lastSystemError() {
    return std::generic_category().message(errno);
}

/// Follows symbolic links, also to a file that does not exist yet.
fs::path targetOf(fs::path path) {
    constexpr int mostLinks = 40;
    std::error_code ignored;
    for (int links = 0; links < mostLinks && fs::is_symlink(path, ignored); ++links) {
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return path;
}

/// Makes a rename last through a power cut, and clears away the drafts of saves that were killed.
void syncFolder(const fs::path& folder) {
    if (const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        descriptor >= 0) {
        ::fsync(descriptor);
        ::close(descriptor);
    }
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::end(entry);
         entry.increment(error)) {
        if (std::error_code ignored;
            entry->path().filename().string().starts_with(draftPrefix) &&
            entry->last_write_time(ignored) <
                fs::file_time_type::clock::now() - std::chrono::hours(24)) {
            fs::remove(entry->path(), ignored);
        }
    }
}

/// Makes `bytes` the whole content of an open file, and closes it.
bool fill(int descriptor, std::string_view bytes) {
    const auto size = static_cast<off_t>(bytes.size());
    bool isWritten = true;
    while (isWritten && !bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        isWritten = written >= 0 || errno == EINTR;
        bytes.remove_prefix(std::max<ssize_t>(written, 0));
    }
    isWritten = isWritten && ::ftruncate(descriptor, size) == 0 && ::fsync(descriptor) == 0;
    return ::close(descriptor) == 0 && isWritten;
}

/// Returns whether the draft can take the earlier file's place without anyone losing access to it.
bool inherit(int draft, const fs::path& target, const struct stat& earlier) {
    const bool isOwnedAlike = ::fchown(draft, earlier.st_uid, earlier.st_gid) == 0;
    ::fchmod(draft, earlier.st_mode);
    constexpr const char* accessList = "system.posix_acl_access";
    std::string list(std::max<ssize_t>(::getxattr(target.c_str(), accessList, nullptr, 0), 0), 0);
    const bool isListedAlike =
        list.empty() || (::getxattr(target.c_str(), accessList, list.data(), list.size()) > 0 &&
                         ::fsetxattr(draft, accessList, list.data(), list.size(), 0) == 0);
    return isOwnedAlike && isListedAlike && earlier.st_nlink == 1;
}

/// Room is claimed first, so that a full disk cannot stop the writing halfway.
int openWithRoom(const fs::path& target, std::size_t bytes) {
    const int descriptor = ::open(target.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor >= 0 &&
        ::fallocate(descriptor, FALLOC_FL_KEEP_SIZE, 0, static_cast<off_t>(bytes)) != 0 &&
        (errno == ENOSPC || errno == EDQUOT)) {
        ::close(descriptor);
        return -1;
    }
    return descriptor;
}

/// A save puts a new file in the old one's place, and a lock on the old one then guards nothing.
bool isStillAt(int descriptor, const fs::path& path) {
    struct stat held{};
    struct stat named{};
    return ::fstat(descriptor, &held) == 0 && ::stat(path.c_str(), &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

/// The byte lies beyond any content, since on SMB a lock would also keep readers out.
bool isLockedByAnother(int descriptor) {
    struct flock range{.l_type = F_WRLCK,
                       .l_whence = SEEK_SET,
                       .l_start = std::numeric_limits<off_t>::max() / 2,
                       .l_len = 1};
    return ::fcntl(descriptor, F_OFD_SETLK, &range) != 0 && (errno == EAGAIN || errno == EACCES);
}

} // namespace

Result<void> writeFileAtomically(const std::string& path, std::string_view bytes) {
    const auto refusal = [&](const Text& reason) {
        return failure(
            errorAt({path}, phrase("The file cannot be written: %1.", reason),
                    phrase("Any earlier version is unchanged. Choose another name or folder.")));
    };
    const fs::path target = targetOf(path);
    struct stat earlier{};
    const bool exists = ::lstat(target.c_str(), &earlier) == 0;
    if (exists && !S_ISREG(earlier.st_mode)) {
        return refusal(phrase("it is not an ordinary file"));
    }
    if (exists && ::access(target.c_str(), W_OK) != 0) {
        return refusal(lastSystemError());
    }

    const fs::path draft =
        fs::path(target).replace_filename(draftPrefix + std::to_string(std::random_device()()));
    const auto giveUp = [&] {
        const std::string reason = lastSystemError();
        ::unlink(draft.c_str());
        return refusal(reason);
    };
    const int descriptor =
        ::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);
    if (descriptor < 0) {
        return refusal(lastSystemError());
    }
    const bool canReplace = !exists || inherit(descriptor, target, earlier);
    if (!fill(descriptor, bytes) || (canReplace && ::rename(draft.c_str(), target.c_str()) != 0)) {
        return giveUp();
    }
    if (!canReplace) {
        const int original = openWithRoom(target, bytes.size());
        if (original < 0) {
            return giveUp();
        }
        if (!fill(original, bytes)) {
            return failure(errorAt({path},
                                   phrase("The file cannot be written: %1.", lastSystemError()),
                                   phrase("Take its new content from %1.", draft.string())));
        }
        ::unlink(draft.c_str());
    }
    std::error_code ignored;
    syncFolder(fs::absolute(draft, ignored).parent_path());
    return {};
}

std::string stampOf(const std::string& path) {
    struct stat file{};
    return ::stat(path.c_str(), &file) == 0 && file.st_size > 0
               ? fmt::format("{} {} {}.{}", file.st_ino, file.st_size, file.st_mtim.tv_sec,
                             file.st_mtim.tv_nsec)
               : "";
}

Result<WriteLock> WriteLock::take(const std::string& path, std::chrono::seconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    const fs::path target = targetOf(path);
    bool isMadeHere = false;
    for (std::error_code ignored; std::chrono::steady_clock::now() < deadline;
         std::this_thread::sleep_for(std::chrono::milliseconds(5))) {
        WriteLock lock;
        const fs::file_status status = fs::status(target, ignored);
        if (!fs::exists(status) || fs::is_regular_file(status)) {
            isMadeHere = isMadeHere || !fs::exists(status);
            lock.m_descriptor = ::open(target.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
        }
        if (lock.m_descriptor < 0) {
            return lock;
        }
        if (!isLockedByAnother(lock.m_descriptor) && isStillAt(lock.m_descriptor, target)) {
            lock.m_standIn = isMadeHere ? target.string() : "";
            return lock;
        }
    }
    return failure(errorAt({path},
                           phrase("Another Loadline is still changing this file, so it was not "
                                  "changed here."),
                           phrase("Try again when that has finished.")));
}

WriteLock::WriteLock(WriteLock&& other) noexcept
    : m_descriptor(std::exchange(other.m_descriptor, -1)), m_standIn(std::move(other.m_standIn)) {}

WriteLock::~WriteLock() {
    if (m_descriptor < 0) {
        return;
    }
    if (::lseek(m_descriptor, 0, SEEK_END) == 0 && isStillAt(m_descriptor, m_standIn.c_str())) {
        ::unlink(m_standIn.c_str());
    }
    ::close(m_descriptor);
}

} // namespace loadline
