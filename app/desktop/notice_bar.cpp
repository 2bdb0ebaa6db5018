#include "app/desktop/notice_bar.h"

#include <QFileInfo>
#include <QLocale>

namespace loadline {

NoticeBar::NoticeBar(Document& document, FileCommands& files, Recovery& recovery)
    : m_document(document), m_files(files), m_recovery(recovery) {
    setObjectName("notices");
    connect(
        &files.guard(), &FileGuard::openElsewhere, this,
        [this] {
            warn(phrase("This project is open in another window too."),
                 phrase("Saving in one would undo what is saved in the other."));
        },
        Qt::QueuedConnection);
    connect(&files.guard(), &FileGuard::changedOnDisk, this, &NoticeBar::warnOfChange);
    connect(&document, &Document::fileChanged, this, &NoticeBar::offerRecovery);
    connect(&recovery, &Recovery::reported, this, &MessageBar::setMessages);
}

void NoticeBar::warn(const Text& message, const Text& fix) {
    setMessages({}, {warningAt({m_document.path().toStdString()}, message, fix)});
}

void NoticeBar::warnOfChange() {
    if (!QFile::exists(m_document.path())) {
        m_document.amend(m_document.project());
        warn(phrase("The file has been moved or removed."), phrase("Save to keep the project."));
        return;
    }
    warn(phrase("Something else has changed the file."), phrase("A reload can be undone."));
    offer(tr("Reload"), [this] { m_files.reload(); });
}

void NoticeBar::offerRecovery() {
    const std::optional<Recovery::Draft> draft = Recovery::findOrphan();
    if (!draft) {
        hide();
        return;
    }
    const QString when =
        QLocale().toString(QFileInfo(draft->file).lastModified(), QLocale::ShortFormat);
    setMessages(
        {},
        {warningAt({draft->origin.toStdString()},
                   phrase("Loadline ended with unsaved work, of which there is a draft from %1.",
                          when.toStdString()))});
    offer(tr("Recover"), [this, draft] {
        if (!m_files.confirmClose()) {
            offerRecovery();
        } else if (const Result<void> done = m_recovery.recover(*draft); !done) {
            emit m_files.reported(tr("Nothing was opened."), done.error());
        }
    });
    offer(tr("Discard"), [this, draft] {
        Recovery::discard(*draft);
        offerRecovery();
    });
}

} // namespace loadline
