#pragma once

#include "engine/workbench/table_mapping.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QLabel;
class QTableWidget;

namespace loadline {

class Registry;

/// Shows the first rows of a table, and lets the user say what its columns mean.
class TableDialog : public QDialog {
    Q_OBJECT

public:
    TableDialog(const Registry& registry, TextFile file, const TablePreview& table,
                QWidget* parent);

    /// The map is empty if the table is to be read by its own headings.
    ColumnMap columns() const;

private:
    void offerKeys();
    /// Says what the first rows would come to.
    void tryOut();

    const Registry& m_registry;
    TextFile m_start;
    std::vector<std::string> m_headings;
    QComboBox* m_kind;
    QTableWidget* m_grid;
    std::vector<QComboBox*> m_keys;
    QLabel* m_outcome;
};

} // namespace loadline
