#include "widgets/pages/table_model.h"

#include "engine/core/names.h"
#include "widgets/labels.h"

namespace loadline {

void TableModel::setTable(Table table) {
    beginResetModel();
    if (Text::join(table.columns, "|").render() != Text::join(m_table.columns, "|").render()) {
        m_sortColumn = -1;
    }
    m_table = std::move(table);
    m_hasActions =
        std::ranges::any_of(m_table.rows, [](const Row& row) { return row.action.has_value(); });
    sortRows();
    endResetModel();
}

bool TableModel::isActionColumn(int column) const {
    return column >= countOf(m_table.columns);
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : countOf(m_table.rows);
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : countOf(m_table.columns) + static_cast<int>(m_hasActions);
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = m_table.rows.at(index.row());
    if (!isActionColumn(index.column())) {
        return role == Qt::DisplayRole ? shown(row.cells.at(index.column()).text) : QVariant();
    }
    if (row.action && role == Qt::DisplayRole) {
        return tr("Use");
    }
    return row.action && role == Qt::ToolTipRole ? asToolTip(shown(row.action->label)) : QVariant();
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || isActionColumn(section)) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return static_cast<int>(Qt::AlignTop |
                                (isNumeric(section) ? Qt::AlignRight : Qt::AlignLeft));
    }
    return role == Qt::DisplayRole ? shown(m_table.columns[section]) : QVariant();
}

void TableModel::sort(int column, Qt::SortOrder order) {
    beginResetModel();
    m_sortColumn = column;
    m_sortOrder = order;
    sortRows();
    endResetModel();
}

void TableModel::sortRows() {
    if (m_sortColumn < 0 || isActionColumn(m_sortColumn)) {
        return;
    }
    const auto keyOf = [this](const Row& row) {
        return std::pair(row.cells[m_sortColumn].number, shown(row.cells[m_sortColumn].text));
    };
    std::ranges::stable_sort(m_table.rows, [&](const Row& a, const Row& b) {
        return m_sortOrder == Qt::AscendingOrder ? keyOf(a) < keyOf(b) : keyOf(b) < keyOf(a);
    });
}

} // namespace loadline
