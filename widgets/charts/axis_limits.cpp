#include "widgets/charts/axis_limits.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "widgets/charts/axis_range.h"
#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace loadline {
namespace {

QString typedForm(double value, int digits) {
    // Rounded to the digits, but 20,000 steps are not written with an exponent.
    const double rounded = QString::number(value, 'g', digits).toDouble();
    return QString::number(rounded, 'g', 12).replace(u'.', QLocale().decimalPoint());
}

/// Enough digits to tell the ends of a span well apart.
int digitsFor(const AxisSpan& span) {
    const double ratio = std::max(std::abs(span.low), std::abs(span.high)) / (span.high - span.low);
    return 4 + static_cast<int>(std::clamp(std::log10(ratio), 0.0, 8.0));
}

Result<std::optional<AxisSpan>> spanFrom(const std::array<QString, 2>& typed, const Axis& axis,
                                         const AxisRange& usual, char decimalMark) {
    // Beyond these, a plot cannot work out its pixels.
    constexpr double largest = 1e100;
    constexpr double narrowest = 1e-12;
    if (typed[0].trimmed().isEmpty() && typed[1].trimmed().isEmpty()) {
        return std::nullopt;
    }
    std::array ends{usual.lower, usual.upper};
    for (std::size_t end = 0; end < ends.size(); ++end) {
        const std::string text = typed.at(end).trimmed().toStdString();
        const std::optional<double> value =
            text.empty() ? ends.at(end) : parseNumber(text, decimalMark);
        if (!value || !std::isfinite(*value) || std::abs(*value) > largest) {
            return failure(errorAt({},
                                   phrase("“%1” is not a number that an axis can end at.", text),
                                   phrase("Write a number such as 2.5 or 20k.")));
        }
        ends.at(end) = *value;
    }
    const auto [low, high] = ends;
    if (high - low <= narrowest * std::max(std::abs(high), 1 / largest)) {
        return failure(
            errorAt({},
                    phrase("An axis cannot run from %1 to %2.", typedForm(low, 4).toStdString(),
                           typedForm(high, 4).toStdString()),
                    phrase("Put the lower limit below the upper one.")));
    }
    if (axis.scale != Scale::Linear && low < 1 / largest) {
        return failure(errorAt({}, phrase("A logarithmic axis has no place for zero or less."),
                               phrase("Raise the lower limit.")));
    }
    return AxisSpan{low, high};
}

} // namespace

Result<Zoom> zoomFrom(const TypedLimits& typed, const Chart& chart, char decimalMark) {
    return spanFrom({typed[0], typed[1]}, chart.x, rangeOfX(chart), decimalMark)
        .and_then([&](const std::optional<AxisSpan>& x) {
            return spanFrom({typed[2], typed[3]}, chart.y, rangeOfY(chart), decimalMark)
                .map([&x](const std::optional<AxisSpan>& y) { return Zoom{x, y}; });
        });
}

QString statusOf(const Problems& problems) {
    return shown(sentences({problems.front().message, problems.front().fix}));
}

AxisLimitsRows::AxisLimitsRows(std::vector<Chart> charts, int index, QFormLayout& form)
    : QObject(&form),
      m_charts(std::move(charts)),
      m_picker(new QComboBox),
      m_showAll(new QPushButton(tr("Show Outliers"))) {
    m_picker->setObjectName("plot");
    m_picker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Chart& each : m_charts) {
        m_picker->addItem(shown(each.title));
    }
    m_picker->setCurrentIndex(index);
    m_picker->setEnabled(m_charts.size() > 1);
    form.addRow(tr("Plot"), m_picker);

    const std::array names{"xFrom", "xTo", "yFrom", "yTo"};
    const QStringList spoken{tr("Lower limit of x"), tr("Upper limit of x"), tr("Lower limit of y"),
                             tr("Upper limit of y")};
    for (int end = 0; end < countOf(m_ends); ++end) {
        QLineEdit* field = m_ends.at(end) = new QLineEdit;
        field->setObjectName(names.at(end));
        field->setAccessibleName(spoken[end]);
        connect(field, &QLineEdit::textChanged, this, &AxisLimitsRows::edited);
    }
    for (const int first : {0, 2}) {
        auto* row = new QHBoxLayout;
        row->addWidget(m_ends.at(first));
        row->addWidget(plainLabel(QStringLiteral("–")));
        row->addWidget(m_ends.at(first + 1));
        form.addRow(first == 0 ? tr("x-axis") : tr("y-axis"), row);
    }
    m_showAll->setObjectName("showOutliers");
    m_showAll->setAutoDefault(false);
    form.addRow(QString(), m_showAll);

    showChart();
    connect(m_showAll, &QPushButton::clicked, this, &AxisLimitsRows::showAll);
    connect(m_picker, &QComboBox::currentIndexChanged, this, [this] {
        showChart();
        emit chartPicked();
        emit edited();
    });
}

int AxisLimitsRows::index() const {
    return m_picker->currentIndex();
}

void AxisLimitsRows::showChart() {
    const auto show = [this](int first, const AxisRange& usual, const std::optional<AxisSpan>& span,
                             bool hasNumbers) {
        for (const int end : {0, 1}) {
            const auto textOf = [end](const AxisSpan& of) {
                return typedForm(end == 0 ? of.low : of.high, digitsFor(of));
            };
            QLineEdit* field = m_ends.at(first + end);
            field->setEnabled(hasNumbers);
            field->setPlaceholderText(hasNumbers ? textOf({usual.lower, usual.upper}) : QString());
            field->setText(span && hasNumbers ? textOf(*span) : QString());
        }
    };
    const AxisRange usualY = rangeOfY(chart());
    show(0, rangeOfX(chart()), chart().zoom.x, !chart().isDiagram);
    show(2, usualY, chart().zoom.y, !chart().isDiagram && chart().y.categories.empty());
    m_showAll->setEnabled(wholeRangeOfY(chart()).upper > usualY.upper);
}

void AxisLimitsRows::showAll() {
    const AxisRange whole = wholeRangeOfY(chart());
    const int digits = digitsFor({whole.lower, whole.upper});
    m_ends[2]->setText(typedForm(whole.lower, digits));
    m_ends[3]->setText(typedForm(whole.upper, digits));
}

Result<Zoom> AxisLimitsRows::zoomOn(const Chart& drawn) const {
    TypedLimits typed;
    std::ranges::transform(m_ends, typed.begin(), &QLineEdit::text);
    return zoomFrom(typed, drawn, QLocale().decimalPoint() == u',' ? ',' : '.')
        .map([this](const Zoom& zoom) {
            // An axis without numbers keeps the zoom that it was dragged to.
            return Zoom{m_ends[0]->isEnabled() ? zoom.x : chart().zoom.x,
                        m_ends[2]->isEnabled() ? zoom.y : chart().zoom.y};
        });
}

AxisLimitsDialog::AxisLimitsDialog(std::vector<Chart> charts, int index, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Axis Limits"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2 * gap, 2 * gap, 2 * gap, 2 * gap);
    auto* form = new QFormLayout;
    layout->addLayout(form);
    m_rows = new AxisLimitsRows(std::move(charts), index, *form);
    QLabel* status = paragraph();
    status->setObjectName("status");
    status->setAlignment(Qt::AlignTop);
    status->setMinimumSize(48 * gap, 7 * gap);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    layout->addWidget(status);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto check = [=, this] {
        const Result<Zoom> zoom = m_rows->zoomOn(m_rows->chart());
        status->setText(zoom
                            ? tr("An empty limit is automatic. Figures and reports keep the limits "
                                 "while this item is in view.")
                            : statusOf(zoom.error()));
        setRole(*status, zoom ? "muted" : "bad");
        buttons->button(QDialogButtonBox::Ok)->setEnabled(zoom.has_value());
    };
    connect(m_rows, &AxisLimitsRows::edited, this, check);
    check();
}

Chart AxisLimitsDialog::chart() const {
    Chart chosen = m_rows->chart();
    chosen.zoom = m_rows->zoomOn(chosen).value_or(chosen.zoom);
    return chosen;
}

} // namespace loadline
