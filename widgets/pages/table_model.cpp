#include "widgets/pages/table_model.h"

#include "engine/core/names.h"
#include "widgets/labels.h"

namespace loadline {
namespace {

bool looksSame(const Row& one, const Row& other) {
    return one.cells == other.cells && one.key == other.key && one.emphasised == other.emphasised &&
           one.muted == other.muted && one.colour == other.colour &&
           one.action.has_value() == other.action.has_value() && one.inputs == other.inputs;
}

bool hasSameControls(const Row& one, const Row& other) {
    return one.action.has_value() == other.action.has_value() &&
           std::ranges::equal(one.inputs, other.inputs, {}, &CellInput::item, &CellInput::item);
}

} // namespace

bool TableModel::setTable(Table table) {
    const bool hasSameColumns = table.columns == m_table.columns;
    if (!hasSameColumns) {
        m_sortColumn = -1;
    }
    sortRows(table.rows);
    if (hasSameColumns && std::ranges::equal(table.rows, m_table.rows, looksSame)) {
        m_table = std::move(table);
        return false;
    }
    // A reset would close the cell that is being typed into.
    const bool keepsEditor =
        hasSameColumns && std::ranges::equal(table.rows, m_table.rows, hasSameControls) &&
        std::ranges::any_of(table.rows, [](const Row& row) { return !row.inputs.empty(); });
    if (!keepsEditor) {
        beginResetModel();
    }
    m_table = std::move(table);
    m_hasActions =
        std::ranges::any_of(m_table.rows, [](const Row& row) { return row.action.has_value(); });
    m_isNumeric.clear();
    for (std::size_t column = 0; column < m_table.columns.size(); ++column) {
        m_isNumeric.push_back(m_table.isNumeric(column));
    }
    if (keepsEditor) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    } else {
        endResetModel();
    }
    return true;
}

const CellInput* TableModel::inputAt(const QModelIndex& index) const {
    if (!index.isValid()) {
        return nullptr;
    }
    const std::vector<CellInput>& inputs = m_table.rows.at(index.row()).inputs;
    const auto found = std::ranges::find(inputs, index.column(), &CellInput::column);
    return found == inputs.end() ? nullptr : &*found;
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, inputAt(index) != nullptr);
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const CellInput* input = inputAt(index);
    if (input == nullptr || role != Qt::EditRole) {
        return false;
    }
    emit entered(CellInput(*input), value.toString());
    return true;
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
    if (const CellInput* input = inputAt(index); input != nullptr && role == Qt::ToolTipRole) {
        return asToolTip(shown(input->spec->help));
    }
    if (!isActionColumn(index.column())) {
        return role == Qt::DisplayRole ? shown(row.cells.at(index.column()).text) : QVariant();
    }
    if (row.action && role == Qt::DisplayRole) {
        return row.action->removes ? tr("Remove") : tr("Use");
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
    sortRows(m_table.rows);
    endResetModel();
}

void TableModel::sortRows(std::vector<Row>& rows) const {
    if (m_sortColumn < 0 || isActionColumn(m_sortColumn)) {
        return;
    }
    using Keyed = std::pair<std::pair<std::optional<double>, QString>, Row>;
    std::vector<Keyed> keyed;
    keyed.reserve(rows.size());
    for (Row& row : rows) {
        Keyed::first_type key(row.cells[m_sortColumn].number, shown(row.cells[m_sortColumn].text));
        keyed.emplace_back(std::move(key), std::move(row));
    }
    std::ranges::stable_sort(keyed, [this](const Keyed& one, const Keyed& other) {
        return m_sortOrder == Qt::AscendingOrder ? one.first < other.first
                                                 : other.first < one.first;
    });
    std::ranges::transform(keyed, rows.begin(), [](Keyed& one) { return std::move(one.second); });
}

} // namespace loadline
