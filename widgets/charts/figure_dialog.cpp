#include "widgets/charts/figure_dialog.h"

#include "engine/core/names.h"
#include "engine/workbench/exports.h"
#include "widgets/charts/axis_limits.h"
#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>

namespace loadline {
namespace {

constexpr QSize previewSize(70 * gap, 54 * gap);
constexpr const char* lastPathKey = "figure/lastPath";

QDoubleSpinBox* numberField(const char* name, const QString& spoken, const AxisSpan& range,
                            int decimals, double step) {
    auto* field = new QDoubleSpinBox;
    field->setObjectName(name);
    field->setAccessibleName(spoken);
    field->setDecimals(decimals);
    field->setRange(range.low, range.high);
    field->setSingleStep(step);
    field->setButtonSymbols(QAbstractSpinBox::NoButtons);
    field->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    return field;
}

QCheckBox* option(const char* name, const QString& text) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    return box;
}

QString settingOf(const QObject& control) {
    return "figure/" + control.objectName();
}

} // namespace

FigureDialog::FigureDialog(std::vector<Chart> charts, int index, QWidget* parent)
    : QDialog(parent),
      m_series(new QListWidget),
      m_preset(new QComboBox),
      m_width(numberField("width", tr("Width"), figureInches, 2, 0.25)),
      m_height(numberField("height", tr("Height"), figureInches, 2, 0.25)),
      m_unit(new QComboBox),
      m_font(numberField("fontSize", tr("Font size (pt)"), figureFontPoints, 1, 1)),
      m_dpi(numberField("dpi", tr("PNG resolution (dpi)"), figureDpi, 0, 50)),
      m_title(option("title", tr("Title"))),
      m_legend(option("legend", tr("Legend"))),
      m_markers(option("markers", tr("Markers, for print in greyscale"))),
      m_dark(option("dark", tr("Dark background"))),
      m_preview(new QLabel),
      m_status(paragraph()) {
    setWindowTitle(tr("Save Figure"));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(2 * gap, 2 * gap, 2 * gap, 2 * gap);
    layout->setHorizontalSpacing(2 * gap);
    auto* form = new QFormLayout;
    form->setSpacing(gap);
    layout->addLayout(form, 0, 0);
    layout->setColumnMinimumWidth(0, 48 * gap);
    m_limits = new AxisLimitsRows(std::move(charts), index, *form);
    m_series->setObjectName("series");
    m_series->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_series->setFixedHeight(12 * gap);
    form->addRow(tr("Series"), m_series);
    addSizeRows(*form);
    addOptionRows(*form);
    m_preview->setObjectName("preview");
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setProperty("role", "card");
    m_preview->setMinimumSize(previewSize + QSize(2 * gap, 2 * gap));
    m_preview->setAlignment(Qt::AlignCenter);
    layout->addWidget(m_preview, 0, 1);
    layout->addLayout(makeButtons(), 1, 0, 1, 2);
    layout->setSizeConstraint(QLayout::SetFixedSize);

    listSeries();
    restore();
    // One click may change several fields.
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &FigureDialog::showPreview);
    const auto renew = [this] { m_pause.start(); };
    connect(m_limits, &AxisLimitsRows::chartPicked, this, &FigureDialog::listSeries);
    connect(m_limits, &AxisLimitsRows::edited, this, renew);
    connect(m_series, &QListWidget::itemChanged, this, renew);
    for (const QDoubleSpinBox* field : {m_width, m_height, m_font, m_dpi}) {
        connect(field, &QDoubleSpinBox::valueChanged, this, renew);
    }
    for (const QCheckBox* box : {m_title, m_legend, m_markers, m_dark}) {
        connect(box, &QCheckBox::toggled, this, renew);
    }
    m_preset->setFocus();
    showPreview();
}

void FigureDialog::addSizeRows(QFormLayout& form) {
    m_preset->setObjectName("preset");
    for (const FigureSize& size : figureSizes()) {
        m_preset->addItem(shown(size.label));
    }
    m_preset->setPlaceholderText(tr("Your own size"));
    connect(m_preset, &QComboBox::activated, this, [this](int index) {
        showSize(figureSizes().at(index).inches, figureSizes().at(index).fontPoints);
    });
    m_unit->setObjectName("unit");
    m_unit->setAccessibleName(tr("Unit"));
    m_unit->addItems({tr("inches"), QStringLiteral("cm")});
    connect(m_unit, &QComboBox::currentIndexChanged, this, [this](int index) {
        const FigureStyle before = figureStyle();
        m_unitsPerInch = index == 0 ? 1 : centimetresPerInch;
        for (QDoubleSpinBox* field : {m_width, m_height}) {
            field->setRange(figureInches.low * m_unitsPerInch, figureInches.high * m_unitsPerInch);
        }
        showSize(before.inches, before.fontPoints);
    });
    auto* sides = new QHBoxLayout;
    sides->addWidget(m_width, 1);
    sides->addWidget(plainLabel(QStringLiteral("×")));
    sides->addWidget(m_height, 1);
    sides->addWidget(m_unit);
    form.addRow(tr("Made for"), m_preset);
    form.addRow(tr("Width × height"), sides);
    form.addRow(m_font->accessibleName(), m_font);
    form.addRow(m_dpi->accessibleName(), m_dpi);
}

void FigureDialog::addOptionRows(QFormLayout& form) {
    for (QCheckBox* box : {m_title, m_legend, m_markers, m_dark}) {
        form.addRow(QString(), box);
    }
}

QLayout* FigureDialog::makeButtons() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_outlets = {buttons->addButton(tr("Copy as Image"), QDialogButtonBox::ActionRole),
                 buttons->addButton(tr("Save as PDF, SVG or PNG…"), QDialogButtonBox::AcceptRole)};
    m_outlets.front()->setObjectName("copy");
    m_outlets.back()->setObjectName("save");
    connect(m_outlets.front(), &QPushButton::clicked, this, &FigureDialog::copy);
    connect(m_outlets.back(), &QPushButton::clicked, this, &FigureDialog::save);
    m_status->setObjectName("status");
    m_status->setFixedHeight(7 * gap);
    auto* row = new QHBoxLayout;
    row->addWidget(m_status, 1);
    row->addWidget(buttons);
    return row;
}

void FigureDialog::listSeries() {
    m_series->clear();
    for (const QString& name : seriesNamesOf(m_limits->chart())) {
        (new QListWidgetItem(name, m_series))->setCheckState(Qt::Checked);
    }
    m_series->setEnabled(m_series->count() > 0);
}

void FigureDialog::showSize(const QSizeF& inches, double fontPoints) {
    m_width->setValue(inches.width() * m_unitsPerInch);
    m_height->setValue(inches.height() * m_unitsPerInch);
    m_font->setValue(fontPoints);
}

void FigureDialog::restore() {
    const QSettings settings;
    const FigureStyle usual;
    m_unit->setCurrentIndex(settings.value(settingOf(*m_unit)).toBool() ? 1 : 0);
    showSize(usual.inches, usual.fontPoints);
    m_dpi->setValue(usual.dpi);
    for (QDoubleSpinBox* field : {m_width, m_height, m_font, m_dpi}) {
        field->setValue(settings.value(settingOf(*field), field->value()).toDouble());
    }
    for (const auto& [box, isOn] : {std::pair{m_title, usual.hasTitle},
                                    {m_legend, usual.hasLegend},
                                    {m_markers, usual.hasMarkers},
                                    {m_dark, usual.isDark}}) {
        box->setChecked(settings.value(settingOf(*box), isOn).toBool());
    }
}

void FigureDialog::remember() const {
    QSettings settings;
    settings.setValue(settingOf(*m_unit), m_unit->currentIndex() == 1);
    for (const QDoubleSpinBox* field : {m_width, m_height, m_font, m_dpi}) {
        settings.setValue(settingOf(*field), field->value());
    }
    for (const QCheckBox* box : {m_title, m_legend, m_markers, m_dark}) {
        settings.setValue(settingOf(*box), box->isChecked());
    }
}

FigureStyle FigureDialog::figureStyle() const {
    return {.inches = QSizeF(m_width->value(), m_height->value()) / m_unitsPerInch,
            .fontPoints = m_font->value(),
            .dpi = qRound(m_dpi->value()),
            .isDark = m_dark->isChecked(),
            .hasTitle = m_title->isChecked(),
            .hasLegend = m_legend->isChecked(),
            .hasMarkers = m_markers->isChecked()};
}

Result<Chart> FigureDialog::figure() const {
    QStringList hidden;
    for (int row = 0; row < m_series->count(); ++row) {
        if (m_series->item(row)->checkState() == Qt::Unchecked) {
            hidden.push_back(m_series->item(row)->text());
        }
    }
    Chart chart = withoutSeries(m_limits->chart(), hidden);
    // The click that picked the plot has also selected a point, which a paper has no use for.
    chart.selection.reset();
    return (chart.series.empty() ? Zoom() : m_limits->zoomOn(chart))
        .and_then([&](const Zoom& zoom) {
            chart.zoom = zoom;
            return checkFigure(chart, figureStyle());
        })
        .map([&chart] { return std::move(chart); });
}

void FigureDialog::showProblem(const Problems& problems) {
    m_status->setText(statusOf(problems));
    setRole(*m_status, "bad");
}

void FigureDialog::showPreview() {
    FigureStyle style = figureStyle();
    const auto preset = std::ranges::find_if(figureSizes(), [&style](const FigureSize& size) {
        const QSizeF difference = size.inches - style.inches;
        return std::abs(difference.width()) + std::abs(difference.height()) < 0.01;
    });
    m_preset->setCurrentIndex(
        preset == figureSizes().end() ? -1 : static_cast<int>(preset - figureSizes().begin()));
    const Result<Chart> chart = figure();
    for (QPushButton* button : m_outlets) {
        button->setEnabled(chart.has_value());
    }
    m_outlets.back()->setDefault(true);
    if (!chart) {
        showProblem(chart.error());
        m_preview->clear();
        return;
    }
    const QSize pixels = (style.inches * style.dpi).toSize();
    m_status->setText(tr("PDF and SVG stay sharp at any size. A PNG has %1 × %2 pixels.")
                          .arg(pixels.width())
                          .arg(pixels.height()));
    setRole(*m_status, "muted");
    style.dpi = static_cast<int>(devicePixelRatio() *
                                 std::min(previewSize.width() / style.inches.width(),
                                          previewSize.height() / style.inches.height()));
    QPixmap preview = QPixmap::fromImage(imageOf(*chart, style));
    preview.setDevicePixelRatio(devicePixelRatio());
    m_preview->setPixmap(preview);
}

void FigureDialog::save() {
    const Result<Chart> chart = figure();
    if (!chart) {
        return;
    }
    const QString last = QSettings().value(lastPathKey).toString();
    std::vector types{FileType::Pdf, FileType::Svg, FileType::Png};
    std::ranges::stable_partition(types,
                                  [&last](FileType type) { return fileTypeOf(last) == type; });
    const QDir folder = last.isEmpty() ? QDir::current() : QFileInfo(last).dir();
    const QString path =
        askSavePath(this, windowTitle(), folder.filePath(fileNameFrom(shown(chart->title))), types);
    if (path.isEmpty()) {
        return;
    }
    const Result<void> saved =
        figureFile(*chart, figureStyle(), *fileTypeOf(path))
            .and_then([&path](const QByteArray& bytes) {
                return writeAgreedExport(path.toStdString(), bytes.toStdString());
            });
    if (!saved) {
        showProblem(saved.error());
        return;
    }
    QSettings().setValue(lastPathKey, path);
    remember();
    accept();
}

void FigureDialog::copy() {
    const Result<QByteArray> png = figure().and_then(
        [this](const Chart& chart) { return figureFile(chart, figureStyle(), FileType::Png); });
    if (!png) {
        showProblem(png.error());
        return;
    }
    QGuiApplication::clipboard()->setImage(QImage::fromData(*png));
    remember();
    accept();
}

} // namespace loadline
