#include "widgets/pages/table_view.h"

#include "engine/core/names.h"
#include "engine/sheet/plain_text.h"
#include "widgets/labels.h"
#include "widgets/save_dialogs.h"
#include "widgets/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <numeric>

namespace loadline {
namespace {

constexpr int rowPixels = 24;
constexpr int padding = 5;
/// A longer table scrolls by itself, and is measured on a sample.
constexpr int mostRowsInFull = 200;
constexpr int rowsInWindow = 24;
constexpr int markWidth = 17;

QFont fontOf(const Row& row) {
    return uiFont(12, row.emphasised ? QFont::DemiBold : QFont::Normal);
}

/// Qt 6.4 cannot turn on a font's tabular figures, so each digit is centred in the room of a zero.
double tabularAdvance(const QFontMetricsF& metrics, QChar letter) {
    return metrics.horizontalAdvance(letter.isDigit() ? u'0' : letter);
}

double tabularWidth(const QFontMetricsF& metrics, const QString& text) {
    return std::accumulate(text.begin(), text.end(), 0.0, [&](double sum, QChar letter) {
        return sum + tabularAdvance(metrics, letter);
    });
}

void drawTabular(QPainter& painter, const QRectF& box, const QString& text) {
    const QFontMetricsF metrics(painter.font());
    double x = box.right() - tabularWidth(metrics, text);
    const double baseline = std::round(box.center().y() + metrics.capHeight() / 2);
    for (const QChar letter : text) {
        const double advance = tabularAdvance(metrics, letter);
        painter.drawText(QPointF(x + (advance - metrics.horizontalAdvance(letter)) / 2, baseline),
                         letter);
        x += advance;
    }
}

bool hasMark(const Row& row, int column) {
    return column < countOf(row.cells) &&
           (row.cells[column].tone != Tone::Plain || (column == 0 && row.colour));
}

int indentOf(const TableModel& model, int column) {
    return model.needsIndent(column) ? gap : 0;
}

/// Keeps each heading in line with the cells below it.
class Headings : public QHeaderView {
public:
    explicit Headings(const TableModel* model) : QHeaderView(Qt::Horizontal), m_model(model) {}

protected:
    void paintSection(QPainter* painter, const QRect& box, int column) const override {
        const Theme& theme = currentTheme();
        const bool sorted = column == sortIndicatorSection();
        painter->fillRect(box, theme.page);
        painter->fillRect(box.adjusted(0, box.height() - (sorted ? 2 : 1), 0, 0),
                          sorted ? theme.accent : theme.border);
        painter->setFont(font());
        painter->setPen(sorted ? theme.accent : theme.muted);
        painter->drawText(
            box.adjusted(padding + indentOf(*m_model, column), 2, -padding, 0),
            m_model->headerData(column, Qt::Horizontal, Qt::TextAlignmentRole).toInt() |
                Qt::TextDontClip,
            m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
    }

private:
    const TableModel* m_model;
};

class CellPainter : public QStyledItemDelegate {
public:
    explicit CellPainter(TableModel* model) : QStyledItemDelegate(model), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = currentTheme();
        const Row& row = m_model->table().rows.at(index.row());
        const bool isAction = m_model->isActionColumn(index.column());
        const Tone tone = isAction ? Tone::Plain : row.cells[index.column()].tone;
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected) || row.emphasised) {
            painter->fillRect(option.rect, option.state.testFlag(QStyle::State_Selected)
                                               ? theme.selection
                                               : theme.panel);
        }
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), theme.grid);
        if (m_model->inputAt(index) != nullptr) {
            painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? theme.accent
                                                                          : theme.border);
            painter->drawRoundedRect(option.rect.adjusted(1, 2, -2, -4), 3, 3);
        }
        QRectF box = QRectF(option.rect)
                         .adjusted(padding + indentOf(*m_model, index.column()), 0, -padding, 0);
        const QString text = index.data().toString();
        const bool numeric = m_model->isNumeric(index.column());
        painter->setFont(fontOf(row));
        if (hasMark(row, index.column())) {
            const double left =
                numeric
                    ? box.right() - tabularWidth(QFontMetricsF(painter->font()), text) - markWidth
                    : box.left();
            const QRectF mark(left, box.center().y() - 6, 12, 12);
            if (tone != Tone::Plain) {
                paintToneIcon(*painter, mark, tone, theme);
            } else {
                painter->fillRect(mark.adjusted(1, 1, -1, -1), theme.seriesColour(*row.colour));
            }
            box.setLeft(box.left() + markWidth);
        }
        const QColor ink = row.muted && tone == Tone::Plain ? theme.muted : theme.colourOf(tone);
        painter->setPen(isAction ? theme.accent : ink);
        if (numeric) {
            drawTabular(*painter, box, text);
        } else {
            painter->drawText(
                box, Qt::AlignVCenter | Qt::TextSingleLine,
                QFontMetricsF(painter->font()).elidedText(text, Qt::ElideRight, box.width() + 1));
        }
        painter->restore();
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        const CellInput& input = *m_model->inputAt(index);
        auto* line = new QLineEdit(parent);
        line->setObjectName("cellEditor");
        line->setAccessibleName(shown(input.spec->label));
        line->setPlaceholderText(shown(input.spec->whenEmpty));
        line->setFont(uiFont(12));
        line->setAlignment(m_model->isNumeric(index.column()) ? Qt::AlignRight : Qt::AlignLeft);
        return line;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        const CellInput& input = *m_model->inputAt(index);
        if (auto* line = qobject_cast<QLineEdit*>(editor); !line->isModified()) {
            QString text = QString::fromStdString(editText(*input.spec, input.value));
            line->setText(std::holds_alternative<double>(input.value)
                              ? text.replace(u'.', QLocale().decimalPoint())
                              : text);
            line->selectAll();
        }
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model,
                      const QModelIndex& index) const override {
        if (auto* line = qobject_cast<QLineEdit*>(editor); line->isModified()) {
            line->setModified(false);
            model->setData(index, line->text());
        }
    }

private:
    const TableModel* m_model;
};

} // namespace

TableView::TableView() : m_model(new TableModel(this)) {
    setHorizontalHeader(new Headings(m_model));
    setModel(m_model);
    setItemDelegate(new CellPainter(m_model));
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setEditTriggers(EditKeyPressed | AnyKeyPressed);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(rowPixels);
    verticalHeader()->setDefaultSectionSize(rowPixels);
    QHeaderView* header = horizontalHeader();
    header->setFont(uiFont(11));
    header->setSectionsClickable(true);
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    header->setToolTip(tr("Click a heading to sort"));
    // Sorting resets the model, which drops the highlight.
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this] { selectKey(m_selection); });
    connect(m_model, &TableModel::entered, this, &TableView::entered);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (m_model->isActionColumn(index.column()) || m_model->inputAt(index) != nullptr) {
            activate(index);
        }
    });
    connect(this, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
        if (!m_model->isActionColumn(index.column())) {
            activate(index);
        }
    });
}

void TableView::setTable(Table table) {
    const bool looksDifferent = m_model->setTable(std::move(table));
    if (!m_model->isSorted() && horizontalHeader()->sortIndicatorSection() >= 0) {
        horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    }
    const Table& held = m_model->table();
    setAccessibleName(
        shown(held.title.empty() ? Text::join(held.columns, ", ") : held.title).simplified());
    if (looksDifferent) {
        measureColumns();
        fitColumns();
    }
}

void TableView::measureColumns() {
    const QFontMetricsF heading(horizontalHeader()->font());
    const QFontMetricsF usual(fontOf({}));
    const QFontMetricsF emphasised(fontOf({.emphasised = true}));
    m_naturalWidths.assign(m_model->columnCount(), 0);
    for (int column = 0; column < m_model->columnCount(); ++column) {
        double widest =
            heading.size(0, m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString())
                .width();
        for (int line = 0; line < m_model->rowCount();
             line += m_model->rowCount() / (mostRowsInFull + 1) * 2 + 1) {
            const Row& row = table().rows[line];
            const QString text = m_model->index(line, column).data().toString().left(80);
            widest = std::max(widest, tabularWidth(row.emphasised ? emphasised : usual, text) +
                                          (hasMark(row, column) ? markWidth : 0));
        }
        m_naturalWidths[column] =
            static_cast<int>(std::ceil(widest)) + 2 * padding + 1 + indentOf(*m_model, column);
    }
}

void TableView::fitColumns() {
    const bool scrolls = m_model->rowCount() > mostRowsInFull;
    setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    const int spare = width() - (scrolls ? verticalScrollBar()->sizeHint().width() : 0) -
                      std::accumulate(m_naturalWidths.begin(), m_naturalWidths.end(), 0);
    const int columns = countOf(m_naturalWidths);
    for (int column = 0; column < columns; ++column) {
        setColumnWidth(column,
                       m_naturalWidths[column] + (spare > 0 ? (spare + column) / columns : 0));
    }
    setFixedHeight(horizontalHeader()->sizeHint().height() +
                   rowPixels * (scrolls ? rowsInWindow : m_model->rowCount()) +
                   (spare < 0 ? horizontalScrollBar()->sizeHint().height() : 0));
}

const Row* TableView::selectedRow() const {
    const QItemSelection selected = selectionModel()->selection();
    return selected.isEmpty() ? nullptr : &table().rows.at(selected.front().top());
}

void TableView::selectKey(std::optional<double> key) {
    m_selection = key;
    // Several rows may have one key, and the one that the user chose stays.
    if (const Row* row = selectedRow(); row != nullptr && row->key == key) {
        return;
    }
    const QSignalBlocker quiet(this);
    const auto found = std::ranges::find(table().rows, key, &Row::key);
    if (key && found != table().rows.end()) {
        selectionModel()->setCurrentIndex(
            m_model->index(static_cast<int>(found - table().rows.begin()), 0),
            QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    } else {
        clearSelection();
    }
}

void TableView::activate(const QModelIndex& index) {
    if (!index.isValid()) {
        return;
    }
    const Row row = table().rows.at(index.row());
    if (m_model->inputAt(index) != nullptr) {
        if (state() != EditingState) {
            edit(index);
        }
    } else if (row.action && (!row.action->removes || m_model->isActionColumn(index.column()))) {
        emit fixChosen(*row.action);
    } else if (row.link) {
        emit itemChosen(*row.link);
    }
}

void TableView::copy() const {
    QGuiApplication::clipboard()->setText(
        QString::fromStdString(tableCsv(table(), '\t', translateEnginePhrase)));
}

void TableView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void TableView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        copy();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        activate(currentIndex());
    } else if (event->key() == Qt::Key_Escape && selectedRow() != nullptr) {
        clearSelection();
    } else {
        QTableView::keyPressEvent(event);
    }
}

void TableView::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu;
    menu.addAction(tr("Copy Table"), this, &TableView::copy);
    menu.addAction(tr("Save as CSV…"), [this] {
        saveAs(window(), shown(table().title), FileType::Csv,
               QByteArray::fromStdString(tableCsv(table(), ',', translateEnginePhrase)));
    });
    menu.exec(event->globalPos());
}

void TableView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    const Row* row = selectedRow();
    emit keySelected(row ? row->key : std::nullopt);
}

} // namespace loadline
