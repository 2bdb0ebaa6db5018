#pragma once

#include "app/desktop/file_commands.h"
#include "app/desktop/recovery.h"
#include "widgets/message_bar.h"

namespace loadline {

/// The banner for what threatens the user's work. Unlike other messages, it stays through edits.
class NoticeBar : public MessageBar {
    Q_OBJECT

public:
    NoticeBar(Document& document, FileCommands& files, Recovery& recovery);

    /// Offers a draft that a crash has left, if there is one.
    void offerRecovery();

private:
    void warn(const Text& message, const Text& fix);
    void warnOfChange();

    Document& m_document;
    FileCommands& m_files;
    Recovery& m_recovery;
};

} // namespace loadline
