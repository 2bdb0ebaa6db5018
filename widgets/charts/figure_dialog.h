#pragma once

#include "widgets/charts/figure.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QListWidget;
class QPushButton;

namespace loadline {

class AxisLimitsRows;

/// Sets up a figure of one of a tab's charts beside a preview, and saves or copies it. The next
/// one starts from the style that was last used.
class FigureDialog : public QDialog {
    Q_OBJECT

public:
    /// The charts have the zoom that is in view.
    FigureDialog(std::vector<Chart> charts, int index, QWidget* parent);

private:
    void addSizeRows(QFormLayout& form);
    void addOptionRows(QFormLayout& form);
    QLayout* makeButtons();
    void listSeries();
    void showSize(const QSizeF& inches, double fontPoints);
    void restore();
    void remember() const;

    FigureStyle figureStyle() const;
    /// The chart with the series and the limits that are chosen, if it makes a figure.
    Result<Chart> figure() const;
    void showPreview();
    void showProblem(const Problems& problems);
    void save();
    void copy();

    AxisLimitsRows* m_limits = nullptr;
    QListWidget* m_series;
    QComboBox* m_preset;
    QDoubleSpinBox* m_width;
    QDoubleSpinBox* m_height;
    QComboBox* m_unit;
    QDoubleSpinBox* m_font;
    QDoubleSpinBox* m_dpi;
    QCheckBox* m_title;
    QCheckBox* m_legend;
    QCheckBox* m_markers;
    QCheckBox* m_dark;
    QLabel* m_preview;
    QLabel* m_status;
    QList<QPushButton*> m_outlets;
    /// How many of the unit that the width and the height are shown in make an inch.
    double m_unitsPerInch = 1;
    QTimer m_pause;
};

} // namespace loadline
