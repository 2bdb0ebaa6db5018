#pragma once

#include "engine/project/items.h"

#include <QWidget>

class QLabel;

namespace loadline {

class PropertyForm;

/// The form of the item in view, above what is wrong with its fields and the help for the one
/// that has the focus.
class PropertyPanel : public QWidget {
    Q_OBJECT

public:
    PropertyPanel();

    PropertyForm& form() { return *m_form; }
    /// Returns the panel's heading. The overview has no fields of its own, and borrows the caps'.
    QString setItem(const Project& project, const ItemId& item);

private:
    QWidget* makeFoot();
    void showHelp();

    PropertyForm* m_form;
    QLabel* m_hint;
    QLabel* m_messages;
    QLabel* m_help;
};

} // namespace loadline
