#include "widgets/command_search.h"

#include "widgets/theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QFocusEvent>
#include <QKeyEvent>
#include <QMenuBar>
#include <QRegularExpression>
#include <QStringListModel>
#include <QTimer>

namespace loadline {

QList<MenuCommand> commandsIn(const QList<QAction*>& actions, const QString& path) {
    // Chinese gives the mnemonic in brackets after the name.
    static const QRegularExpression mnemonic(QStringLiteral(R"(\(&\w\)|&(.))"));
    QList<MenuCommand> commands;
    for (QAction* action : actions) {
        const QString name = path + action->text().replace(mnemonic, QStringLiteral("\\1"));
        if (action->menu()) {
            commands += commandsIn(action->menu()->actions(), name + QStringLiteral(" › "));
        } else if (!action->isSeparator()) {
            commands.push_back({name, action});
        }
    }
    return commands;
}

CommandSearch::CommandSearch(QMenuBar* menus)
    : QLineEdit(menus),
      m_menus(menus),
      m_names(new QStringListModel(this)),
      m_completer(new QCompleter(m_names, this)) {
    setPlaceholderText(tr("Search commands (Ctrl+K)"));
    setAccessibleName(tr("Search commands"));
    setFocusPolicy(Qt::ClickFocus);
    setFont(uiFont(12));
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(12);
    m_completer->setWidget(this);
    m_completer->popup()->setFont(uiFont(12));
    connect(this, &QLineEdit::textEdited, this, [this](const QString& typed) {
        const QStringList names = matching(typed);
        m_names->setStringList(names.isEmpty() ? QStringList{tr("No command matches.")} : names);
        m_completer->complete();
        m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
    });
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this,
            &CommandSearch::run);
}

QSize CommandSearch::sizeHint() const {
    return {34 * gap, QLineEdit::sizeHint().height()};
}

void CommandSearch::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    if (event->reason() == Qt::PopupFocusReason) {
        return;
    }
    m_commands = commandsIn(m_menus->actions());
    m_commands.removeIf([](const MenuCommand& command) { return !command.second->isEnabled(); });
}

QStringList CommandSearch::matching(const QString& typed) const {
    const QStringList words = typed.split(u' ', Qt::SkipEmptyParts);
    QStringList names;
    for (const auto& [name, action] : m_commands) {
        names.push_back(name);
    }
    for (const QString& word : words) {
        names = names.filter(word, Qt::CaseInsensitive);
    }
    // The shortest is the one that the words describe most fully.
    std::ranges::stable_sort(names, {}, &QString::size);
    return names;
}

void CommandSearch::begin() {
    m_origin = hasFocus() ? m_origin.data() : window()->focusWidget();
    setFocus(Qt::ShortcutFocusReason);
}

void CommandSearch::leave() {
    clear();
    clearFocus();
    if (QWidget* origin = std::exchange(m_origin, nullptr); origin && origin->isVisible()) {
        origin->setFocus();
    }
}

void CommandSearch::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        m_completer->popup()->hide();
        leave();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void CommandSearch::run(const QString& name) {
    leave();
    for (const auto& [candidate, action] : m_commands) {
        // Once the list has closed, as the command may open a dialog.
        if (candidate == name) {
            QTimer::singleShot(0, action, &QAction::trigger);
        }
    }
}

} // namespace loadline
