#pragma once

#include "engine/core/problem.h"
#include "engine/sheet/chart.h"

#include <QDialog>

#include <array>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace loadline {

/// The lower and the upper end of x, then those of y, as a person typed them.
using TypedLimits = std::array<QString, 4>;

/// The zoom that these limits mean. An end that is left empty stays where the chart puts it.
Result<Zoom> zoomFrom(const TypedLimits& typed, const Chart& chart, char decimalMark);

/// The rows of a form that pick one of a tab's charts and take the limits of its axes.
class AxisLimitsRows : public QObject {
    Q_OBJECT

public:
    /// Each chart starts from its own zoom.
    AxisLimitsRows(std::vector<Chart> charts, int index, QFormLayout& form);

    int index() const;
    const Chart& chart() const { return m_charts.at(index()); }
    /// The limits that are typed, on `drawn`, which is the chart with some or all of its series.
    Result<Zoom> zoomOn(const Chart& drawn) const;

signals:
    void chartPicked();
    void edited();

private:
    void showChart();
    void showAll();

    std::vector<Chart> m_charts;
    QComboBox* m_picker;
    std::array<QLineEdit*, 4> m_ends{};
    QPushButton* m_showAll;
};

class AxisLimitsDialog : public QDialog {
    Q_OBJECT

public:
    AxisLimitsDialog(std::vector<Chart> charts, int index, QWidget* parent);

    int index() const { return m_rows->index(); }
    /// The chart that is picked, with the limits as its zoom.
    Chart chart() const;

private:
    AxisLimitsRows* m_rows;
};

/// The first of these problems and its fix, for a dialog's status line.
QString statusOf(const Problems& problems);

} // namespace loadline
