#pragma once

#include "widgets/pages/table_model.h"

#include <QTableView>

namespace loadline {

/// A sortable, copyable table that is as tall as its rows, so that the page scrolls and not it.
class TableView : public QTableView {
    Q_OBJECT

public:
    TableView();

    void setTable(Table table);
    const Table& table() const { return m_model->table(); }
    /// Highlights a row with this key, without a signal.
    void selectKey(std::optional<double> key);

signals:
    void keySelected(std::optional<double> key);
    void fixChosen(const loadline::Fix& fix);
    void itemChosen(const loadline::ItemId& item);
    void entered(const loadline::CellInput& input, const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void selectionChanged(const QItemSelection& selected,
                          const QItemSelection& deselected) override;

private:
    const Row* selectedRow() const;
    void measureColumns();
    void fitColumns();
    void activate(const QModelIndex& index);
    void copy() const;

    TableModel* m_model;
    std::vector<int> m_naturalWidths;
    std::optional<double> m_selection;
};

} // namespace loadline
