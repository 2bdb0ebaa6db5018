#pragma once

#include <QLineEdit>
#include <QPointer>

class QCompleter;
class QMenuBar;
class QStringListModel;

namespace loadline {

/// An action, under the names of its menus and its own.
using MenuCommand = std::pair<QString, QAction*>;

QList<MenuCommand> commandsIn(const QList<QAction*>& actions, const QString& path = {});

/// Finds and runs any command of a menu bar by words of its name.
class CommandSearch : public QLineEdit {
    Q_OBJECT

public:
    explicit CommandSearch(QMenuBar* menus);

    /// Takes the focus, and gives it back after a command or Escape.
    void begin();
    QSize sizeHint() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void leave();
    QStringList matching(const QString& typed) const;
    void run(const QString& name);

    QMenuBar* m_menus;
    QStringListModel* m_names;
    QCompleter* m_completer;
    QList<MenuCommand> m_commands;
    /// What had the focus before.
    QPointer<QWidget> m_origin;
};

} // namespace loadline
