#pragma once

#include <QDialog>

class QMenuBar;

namespace loadline {

/// Every shortcut of a menu bar, and the keys and gestures of fields, plots and tables.
class ShortcutList : public QDialog {
    Q_OBJECT

public:
    explicit ShortcutList(QMenuBar& menus);
};

} // namespace loadline
