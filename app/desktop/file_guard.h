#pragma once

#include "app/desktop/document.h"

#include <QLockFile>
#include <QTimer>

namespace loadline {

/// Notices when the document's file is changed by something else, or is open in another window.
class FileGuard : public QObject {
    Q_OBJECT

public:
    explicit FileGuard(Document& document);

    /// The file is being written by this window.
    void setPaused(bool isPaused) { m_isPaused = isPaused; }

signals:
    void changedOnDisk();
    void openElsewhere();

private:
    void takeFile();

    Document& m_document;
    QString m_path;
    std::optional<QLockFile> m_lock;
    std::string m_announced;
    bool m_isPaused = false;
    QTimer m_timer;
};

} // namespace loadline
