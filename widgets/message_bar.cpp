#include "widgets/message_bar.h"

#include "engine/core/names.h"
#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QPushButton>
#include <QToolButton>

namespace loadline {

MessageBar::MessageBar() : m_buttons(new QHBoxLayout), m_lines(new QVBoxLayout) {
    setProperty("role", "banner");
    auto* dismiss = new QToolButton;
    dismiss->setIcon(themedIcon(QStringLiteral("x-lg")));
    dismiss->setIconSize({12, 12});
    dismiss->setToolTip(tr("Dismiss"));
    dismiss->setAccessibleName(tr("Dismiss"));
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(2 * gap, gap, gap, gap);
    m_lines->setSpacing(gap / 2);
    layout->addLayout(m_lines, 1);
    layout->addLayout(m_buttons);
    layout->addWidget(dismiss, 0, Qt::AlignTop);
    hide();
}

void MessageBar::setMessages(const QString& heading, const Problems& problems) {
    constexpr int mostLines = 5;
    clearLayout(*m_lines);
    clearLayout(*m_buttons);
    if (!heading.isEmpty()) {
        QLabel* title = paragraph(heading);
        title->setFont(uiFont(13, QFont::DemiBold));
        m_lines->addWidget(title);
    }
    Problems worstFirst = problems;
    std::ranges::stable_sort(worstFirst, std::greater(), &Problem::severity);
    QStringList unseen;
    for (int index = 0; index < std::min(countOf(worstFirst), mostLines + 30); ++index) {
        Problem problem = worstFirst[index];
        const QString path = QString::fromStdString(problem.place.file);
        problem.place.file = QFileInfo(path).fileName().toStdString();
        if (index >= mostLines) {
            unseen.push_back(shown(problem.describe()));
            continue;
        }
        QLabel* text = paragraph(shown(problem.describe()));
        text->setFont(uiFont(12));
        text->setToolTip(asToolTip(path));
        auto* line = new QHBoxLayout;
        m_lines->addLayout(line);
        line->setSpacing(gap);
        line->addWidget(toneMark(toneOf(problem.severity), 14), 0, Qt::AlignTop);
        line->addWidget(text, 1);
    }
    if (!unseen.isEmpty()) {
        QLabel* more = paragraph(
            tr("%1 more; point here to read them.").arg(countOf(problems) - mostLines), "muted");
        more->setToolTip(asToolTip(unseen.join(u'\n')));
        m_lines->addWidget(more);
    }
    setVisible(!problems.empty());
}

void MessageBar::offer(const QString& label, const std::function<void()>& act) {
    auto* button = new QPushButton(label);
    button->setProperty("role", "cure");
    button->setFont(uiFont(12));
    connect(button, &QPushButton::clicked, this, [this, act] {
        hide();
        act();
    });
    m_buttons->addWidget(button, 0, Qt::AlignTop);
}

} // namespace loadline
