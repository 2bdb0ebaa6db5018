#pragma once

#include "engine/sheet/sheet.h"

#include <QAbstractTableModel>

namespace loadline {

/// A sheet's table, with one more column if any row has an action.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Keeps the order that the user chose, while the columns stay the same. Returns whether the
    /// table looks different; if not, the model is not reset.
    bool setTable(Table table);
    /// In the order shown.
    const Table& table() const { return m_table; }
    bool isSorted() const { return m_sortColumn >= 0; }
    bool isActionColumn(int column) const;
    bool isNumeric(int column) const { return !isActionColumn(column) && m_isNumeric.at(column); }
    bool needsIndent(int column) const {
        return column > 0 && !isActionColumn(column) && !isNumeric(column) && isNumeric(column - 1);
    }
    /// Returns null for a cell that cannot be typed into.
    const CellInput* inputAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Changes nothing: the next table shows what became of the text.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void entered(const loadline::CellInput& input, const QString& text);

private:
    void sortRows(std::vector<Row>& rows) const;

    Table m_table;
    std::vector<bool> m_isNumeric;
    bool m_hasActions = false;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace loadline
