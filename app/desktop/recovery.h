#pragma once

#include "app/desktop/document.h"
#include "app/desktop/engine_thread.h"

#include <QLockFile>
#include <QTimer>

namespace loadline {

/// A folder of the user's, for drafts and locks.
QString stateFolder();

/// Keeps a draft of the unsaved work, which outlives a crash.
class Recovery : public QObject {
    Q_OBJECT

public:
    struct Draft {
        QString file;
        /// The project that it is a newer state of; empty if that was never saved.
        QString origin;
        /// That file's, so that a change to it since the crash is not overwritten unasked.
        std::string stamp;
    };

    explicit Recovery(Document& document);

    /// The newest draft of a window that is no longer running.
    static std::optional<Draft> findOrphan();
    static void discard(const Draft& draft);
    /// Opens it as unsaved work, and takes over its file.
    Result<void> recover(const Draft& draft);
    /// The user has saved the work or given it up, and the window closes.
    void finish();

signals:
    void reported(const QString& heading, const loadline::Problems& problems);

private:
    void schedule();
    void write();

    Document& m_document;
    Draft m_own;
    QLockFile m_lock;
    QTimer m_timer;
    std::shared_ptr<const Project> m_written;
    bool m_hasFailed = false;
    std::optional<EngineThread> m_writer{std::in_place};
};

} // namespace loadline
