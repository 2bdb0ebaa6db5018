#pragma once

#include "engine/core/problem.h"

#include <QFrame>

class QVBoxLayout;

namespace loadline {

/// A banner above the page for what happened to a file or a command. It needs no answer.
class MessageBar : public QFrame {
    Q_OBJECT

public:
    MessageBar();

    /// Hides the bar if there is nothing to say.
    void setMessages(const QString& heading, const Problems& problems);

private:
    QVBoxLayout* m_lines;
};

} // namespace loadline
