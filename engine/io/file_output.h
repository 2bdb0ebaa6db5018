#pragma once

#include "engine/core/problem.h"

#include <chrono>
#include <string>
#include <string_view>

namespace loadline {

/// Replaces the file in one step, so that a failure or a crash leaves the earlier one whole.
/// A symbolic link is followed, and an existing file keeps its owner, permissions and hard links.
/// Where a new file could not have those, a whole copy is made first and the old one written over.
Result<void> writeFileAtomically(const std::string& path, std::string_view bytes);

/// Differs after each write to the file, and is empty if there is none.
std::string stampOf(const std::string& path);

/// Makes other Loadline processes wait with their changes to a file. Readers never wait.
class WriteLock {
public:
    /// Fails if another process has not let go within `patience`. A file that cannot be opened for
    /// writing is not locked, as the write itself will say what is wrong.
    static Result<WriteLock> take(const std::string& path, std::chrono::seconds patience);

    WriteLock() = default;
    WriteLock(WriteLock&& other) noexcept;
    WriteLock& operator=(WriteLock&&) = delete;
    ~WriteLock();

private:
    int m_descriptor = -1;
    /// The empty file that was made only to be locked.
    std::string m_standIn;
};

} // namespace loadline
