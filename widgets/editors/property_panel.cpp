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
      m_hint(paragraph(tr("The project has no caps. Add ▸ Caps sets limits on GPU-hours, money, "
                          "GPUs and power for the jobs that name them."),
                       "muted")),
      m_help(paragraph({}, "help")) {
    m_hint->setFont(uiFont(12));
    m_hint->setMargin(gap + 2);
    m_help->setObjectName("fieldHelp");
    m_help->setFont(uiFont(11));
    m_help->setMargin(gap + 2);
    m_help->setTextInteractionFlags(Qt::NoTextInteraction);
    m_help->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_hint);
    layout->addWidget(m_form, 1);
    layout->addWidget(m_help);
    // Queued, as the focus also moves while the window is taken apart.
    connect(qApp, &QApplication::focusChanged, this, &PropertyPanel::showHelp,
            Qt::QueuedConnection);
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
