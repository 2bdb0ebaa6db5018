#include "app/desktop/recovery.h"

#include "engine/io/file_output.h"
#include "engine/workbench/import.h"
#include "engine/workbench/project_file.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace loadline {
namespace {

constexpr int delayMs = 2000;

QString lockOf(const QString& draft) {
    return draft + QStringLiteral(".lock");
}

QString originOf(const QString& draft) {
    return draft + QStringLiteral(".origin");
}

} // namespace

QString stateFolder() {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                           QStringLiteral("/loadline/drafts");
    QDir().mkpath(folder);
    return folder;
}

Recovery::Recovery(Document& document)
    : m_document(document),
      m_own{
          QDir(stateFolder())
              .filePath(QUuid::createUuid().toString(QUuid::Id128) + QStringLiteral(".loadline"))},
      m_lock(lockOf(m_own.file)) {
    // To take the lock of a window that has crashed is to clear it away.
    for (const QFileInfo& file : QDir(stateFolder()).entryInfoList({QStringLiteral("*.lock")})) {
        QLockFile lock(file.filePath());
        lock.setStaleLockTime(0);
        lock.tryLock();
    }
    m_lock.tryLock();
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::write);
    connect(&document, &Document::changed, this, &Recovery::schedule);
    connect(&document, &Document::fileChanged, this, [this] { m_timer.start(0); });
}

void Recovery::schedule() {
    // Not restarted, so that steady editing cannot put it off.
    if (!m_timer.isActive()) {
        m_timer.start(delayMs);
    }
}

void Recovery::write() {
    const std::shared_ptr<const Project> project =
        m_document.isModified() ? m_document.snapshot() : nullptr;
    if (!m_writer || project == m_written) {
        return;
    }
    m_written = project;
    m_own.origin = m_document.path();
    m_own.stamp = m_document.stamp();
    m_writer->submit([this, project, draft = m_own](const Monitor&) -> EngineThread::Delivery {
        if (!project) {
            discard(draft);
            return [] {};
        }
        const Result<void> written =
            writeFileAtomically(originOf(draft.file).toStdString(),
                                draft.origin.toStdString() + '\0' + draft.stamp)
                .and_then([&] { return saveProject(draft.file.toStdString(), *project); });
        return [this, written] {
            if (!std::exchange(m_hasFailed, !written) && !written) {
                emit reported(tr("Autosave does not work. Save your project yourself."),
                              written.error());
            }
        };
    });
}

std::optional<Recovery::Draft> Recovery::findOrphan() {
    for (const QFileInfo& file :
         QDir(stateFolder())
             .entryInfoList({QStringLiteral("*.loadline")}, QDir::Files, QDir::Time)) {
        QLockFile lock(lockOf(file.filePath()));
        lock.setStaleLockTime(0);
        if (QFile origin(originOf(file.filePath())); lock.tryLock()) {
            const QByteArrayList parts =
                origin.open(QFile::ReadOnly) ? origin.readAll().split('\0') : QByteArrayList();
            return Draft{file.filePath(), QString::fromUtf8(parts.value(0)),
                         parts.value(1).toStdString()};
        }
    }
    return std::nullopt;
}

void Recovery::discard(const Draft& draft) {
    QFile::remove(draft.file);
    QFile::remove(originOf(draft.file));
}

Result<void> Recovery::recover(const Draft& draft) {
    return importFile(importersOf(m_document.registry()), draft.file.toStdString())
        .map([&](const Imported& imported) {
            // Anew, so that no write or removal of the work before is still under way.
            m_writer.emplace();
            discard(m_own);
            QFile::rename(originOf(draft.file), originOf(m_own.file));
            QFile::rename(draft.file, m_own.file);
            m_document.reset({}, draft.origin, draft.stamp);
            m_document.amend(imported.project);
            m_written = m_document.snapshot();
        });
}

void Recovery::finish() {
    m_writer.reset();
    discard(m_own);
}

} // namespace loadline
