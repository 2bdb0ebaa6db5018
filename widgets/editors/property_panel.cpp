#include "widgets/editors/property_panel.h"

#include "widgets/editors/property_form.h"
#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QLabel>
#include <QVBoxLayout>

namespace loadline {

PropertyPanel::PropertyPanel()
    : m_form(new PropertyForm),
      m_hint(paragraph(tr("The project has no caps. Add ▸ Caps sets limits on GPU-hours, cost, "
                          "GPUs and power for the jobs that name them."),
                       "muted")),
      m_messages(paragraph()),
      m_help(paragraph({}, "muted")) {
    m_hint->setFont(uiFont(12));
    m_hint->setMargin(gap + 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_hint);
    layout->addWidget(m_form, 1);
    layout->addWidget(makeFoot());
    connect(m_form, &PropertyForm::messagesChanged, this, [this](const QString& lines, Tone worst) {
        m_messages->setText(lines);
        m_messages->setVisible(!lines.isEmpty());
        setRole(*m_messages, worst == Tone::Bad ? "bad" : "warning");
    });
    // Queued, as the focus also moves while the window is taken apart.
    connect(qApp, &QApplication::focusChanged, this, &PropertyPanel::showHelp,
            Qt::QueuedConnection);
}

QWidget* PropertyPanel::makeFoot() {
    m_messages->setObjectName("fieldMessages");
    m_help->setObjectName("fieldHelp");
    auto* notes = new QWidget;
    auto* layout = new QVBoxLayout(notes);
    layout->setContentsMargins(gap + 2, gap - 2, gap / 2, gap / 2);
    layout->setSpacing(gap / 2);
    for (QLabel* label : {m_messages, m_help}) {
        label->setFont(uiFont(11));
        label->setTextInteractionFlags(Qt::NoTextInteraction);
        label->hide();
        layout->addWidget(label);
    }
    layout->addStretch();
    auto* foot = new QScrollArea;
    foot->setWidget(notes);
    foot->setWidgetResizable(true);
    foot->setFrameShape(QFrame::NoFrame);
    foot->setFocusPolicy(Qt::NoFocus);
    foot->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    foot->setProperty("role", "help");
    // A foot that grew with its text would cover fields, or scroll them, during an edit.
    foot->setFixedHeight(12 * gap);
    return foot;
}

QString PropertyPanel::setItem(const Project& project, const ItemId& item) {
    const ItemId edited = item == overviewId ? ItemId{kindOf<Caps>(), 0} : item;
    const bool isThere = exists(project, edited);
    m_hint->setVisible(!isThere);
    m_form->setFields(edited, isThere ? fieldsOf(project, edited) : std::vector<FieldState>());
    return edited.kind != nullptr ? shown(edited.kind->singular) : QString();
}

void PropertyPanel::showHelp() {
    // A drop-down's list is a window of its own, and leaves the help as it is.
    const QWidget* focus = window()->focusWidget();
    m_help->setText(m_form->isAncestorOf(focus) ? focus->accessibleDescription() : QString());
    m_help->setVisible(!m_help->text().isEmpty());
}

} // namespace loadline
