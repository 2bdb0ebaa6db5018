#pragma once

#include <QLineEdit>

class QCompleter;
class QMenuBar;
class QStringListModel;

namespace loadline {

/// Finds and runs any command of a menu bar by words of its name.
class CommandSearch : public QLineEdit {
    Q_OBJECT

public:
    explicit CommandSearch(QMenuBar* menus);

    QSize sizeHint() const override;

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    void collect(const QList<QAction*>& actions, const QString& path);
    QStringList matching(const QString& typed) const;
    void run(const QString& name);

    QMenuBar* m_menus;
    QStringListModel* m_names;
    QCompleter* m_completer;
    QList<std::pair<QString, QAction*>> m_commands;
};

} // namespace loadline
