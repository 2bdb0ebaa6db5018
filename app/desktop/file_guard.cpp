#include "app/desktop/file_guard.h"

#include "app/desktop/recovery.h"
#include "engine/core/sha256.h"
#include "engine/io/file_output.h"

#include <QDir>

namespace loadline {

FileGuard::FileGuard(Document& document) : m_document(document) {
    connect(&document, &Document::fileChanged, this, &FileGuard::takeFile);
    // A watcher would miss changes on network file systems, and files that are replaced.
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (const std::string now = stampOf(m_document.path().toStdString());
            !m_isPaused && std::exchange(m_announced, now) != now) {
            emit changedOnDisk();
        }
        if (m_lock && !m_lock->isLocked()) {
            m_lock->tryLock();
        }
    });
    m_timer.start(1000);
}

void FileGuard::takeFile() {
    const QString path = QFileInfo(m_document.path()).canonicalFilePath();
    const bool isOther = std::exchange(m_path, path) != path;
    m_announced = m_document.stamp();
    if (isOther) {
        m_lock.reset();
    }
    if (isOther && !path.isEmpty()) {
        // Not beside the file, whose folder may be read-only or under version control.
        m_lock.emplace(QDir(stateFolder())
                           .filePath(QString::fromStdString(sha256(path.toStdString()) + ".lock")));
        m_lock->setStaleLockTime(0);
        if (!m_lock->tryLock() && m_lock->error() == QLockFile::LockFailedError) {
            emit openElsewhere();
        }
    }
}

} // namespace loadline
