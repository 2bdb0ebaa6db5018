#pragma once

#include "engine/core/problem.h"

#include <QFrame>
#include <functional>

class QHBoxLayout;
class QVBoxLayout;

namespace loadline {

/// A banner above the page for what happened to a file or a command. It can be left unanswered.
class MessageBar : public QFrame {
    Q_OBJECT

public:
    MessageBar();

    /// Hides the bar if there is nothing to say.
    void setMessages(const QString& heading, const Problems& problems);
    /// Adds a button to the present messages. A click also hides the bar.
    void offer(const QString& label, const std::function<void()>& act);

private:
    QHBoxLayout* m_buttons;
    QVBoxLayout* m_lines;
};

} // namespace loadline
