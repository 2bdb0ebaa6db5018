#include "widgets/editors/table_dialog.h"

#include "engine/core/names.h"
#include "engine/workbench/import.h"
#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QtWidgets>

namespace loadline {

TableDialog::TableDialog(const Registry& registry, TextFile file, const TablePreview& table,
                         QWidget* parent)
    : QDialog(parent),
      m_registry(registry),
      m_start(std::move(file)),
      m_headings(table.headings),
      m_kind(new QComboBox),
      m_grid(new QTableWidget(1 + std::min(8, countOf(table.rows)), countOf(table.headings))),
      m_outcome(paragraph()) {
    setWindowTitle(tr("Import a Table"));
    m_kind->setObjectName("tableKind");
    m_kind->addItem(tr("Detect from the headings"));
    for (const TableKind& kind : tableKinds(importersOf(m_registry))) {
        m_kind->addItem(shown(kind.title));
    }
    m_grid->setAccessibleName(tr("First rows"));
    m_grid->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_grid->setSelectionMode(QAbstractItemView::NoSelection);
    m_grid->verticalHeader()->hide();
    m_grid->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_grid->horizontalHeader()->setStretchLastSection(true);
    m_grid->horizontalHeader()->setDefaultSectionSize(20 * gap);
    for (int column = 0; column < m_grid->columnCount(); ++column) {
        m_grid->setHorizontalHeaderItem(column, new QTableWidgetItem(shown(m_headings[column])));
        QComboBox* key = m_keys.emplace_back(new QComboBox);
        key->setAccessibleName(shown(m_headings[column]));
        m_grid->setCellWidget(0, column, key);
        connect(key, &QComboBox::activated, this, &TableDialog::tryOut);
        for (int row = 1; row < m_grid->rowCount(); ++row) {
            const std::vector<std::string>& cells = table.rows[row - 1].cells;
            m_grid->setItem(row, column,
                            new QTableWidgetItem(column < countOf(cells)
                                                     ? shown(cells[column]).left(100)
                                                     : QString()));
        }
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &TableDialog::offerKeys);
    m_outcome->setObjectName("outcome");

    auto* layout = new QFormLayout(this);
    layout->setContentsMargins(2 * gap, 2 * gap, 2 * gap, 2 * gap);
    layout->setSpacing(gap + gap / 2);
    layout->addRow(tr("Read as"), m_kind);
    layout->addRow(m_grid);
    layout->addRow(m_outcome);
    layout->addRow(buttons);
    resize(90 * gap, 56 * gap);
    offerKeys();
}

ColumnMap TableDialog::columns() const {
    ColumnMap columns;
    for (int column = 0; m_kind->currentIndex() > 0 && column < countOf(m_keys); ++column) {
        columns[std::to_string(column + 1)] =
            m_keys[column]->currentData().toString().toStdString();
    }
    return columns;
}

void TableDialog::offerKeys() {
    const int kind = m_kind->currentIndex() - 1;
    const std::vector<Choice> keys =
        kind < 0 ? std::vector<Choice>() : tableKinds(importersOf(m_registry))[kind].keys;
    m_grid->setRowHidden(0, kind < 0);
    for (int column = 0; column < countOf(m_keys); ++column) {
        QComboBox& box = *m_keys[column];
        box.clear();
        box.addItem(tr("Leave out"));
        for (const Choice& key : keys) {
            box.addItem(shown(key.label), shown(key.key));
            if (folded(key.key) == folded(m_headings[column])) {
                box.setCurrentIndex(box.count() - 1);
            }
        }
    }
    tryOut();
}

void TableDialog::tryOut() {
    const ColumnMap mapping = columns();
    const Result<Imported> read = (mapping.empty() ? m_start : remapped(m_start, mapping))
                                      .and_then([this](const TextFile& file) {
                                          return importText(importersOf(m_registry), file);
                                      });
    setRole(*m_outcome, read ? "" : "warning");
    if (read) {
        m_outcome->setText(tr("This will be imported as: %1.").arg(shown(read->label)));
    } else if (const Problem& problem = read.error().front();
               problem.place.line > 0 || !problem.place.field.empty()) {
        m_outcome->setText(shown(sentences({problem.message, problem.fix})));
    } else {
        m_outcome->setText(
            mapping.empty() ? tr("The headings do not say what this is. Choose what to read it as.")
                            : tr("Say above each column what it holds."));
    }
}

} // namespace loadline
