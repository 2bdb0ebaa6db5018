#include "app/desktop/batch_figure.h"

#include "app/desktop/batch_export.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "widgets/charts/axis_limits.h"
#include "widgets/charts/figure.h"
#include "widgets/labels.h"

#include <QRegularExpression>

namespace loadline {
namespace {

Problem noSuch(const char* option, const QString& name, const QStringList& known) {
    return fieldError(option, phrase("There is no “%1”.", name.toStdString()),
                      known.isEmpty() ? Text()
                                      : phrase("Use one of: %1.", known.join("; ").toStdString()));
}

/// The first chart of this key or title, or without a name the first of all.
Result<Chart> chartCalled(const std::vector<Sheet>& sheets, const QString& name) {
    QStringList known;
    for (const Sheet& sheet : sheets) {
        for (const Section& section : sheet.sections) {
            for (const Chart& chart : section.charts) {
                if (name.isEmpty() || isCalled(chart.key, name) || isCalled(chart.title, name)) {
                    return chart;
                }
                known.push_back(shown(phrase("%1 (%2)", chart.title, chart.key)));
            }
        }
    }
    known.removeDuplicates();
    return failure(known.isEmpty() ? errorAt({}, phrase("There is no plot to save."),
                                             phrase("Choose another --page or --section."))
                                   : noSuch("--plot", name, known));
}

Result<Chart> hideSeries(const Chart& chart, const QStringList& hidden) {
    const QStringList known = seriesNamesOf(chart);
    for (const QString& name : hidden) {
        if (!known.contains(name)) {
            return failure(noSuch("--hide", name, known));
        }
    }
    return withoutSeries(chart, hidden);
}

Result<Chart> limitAxes(Chart chart, const QCommandLineParser& parser) {
    for (const bool isX : {true, false}) {
        const QString option = isX ? "x-limits" : "y-limits";
        if (!parser.isSet(option)) {
            continue;
        }
        const std::string flag = "--" + option.toStdString();
        const QStringList ends = parser.value(option).split(u':');
        if (chart.isDiagram || (!isX && !chart.y.categories.empty())) {
            return failure(fieldError(flag, phrase("This axis of the plot has no numbers.")));
        }
        if (ends.size() != 2) {
            return failure(fieldError(flag, phrase("Limits are written as LOW:HIGH."),
                                      phrase("Either may be left out, as in :4.5.")));
        }
        const Result<Zoom> zoom =
            zoomFrom(isX ? TypedLimits{ends[0], ends[1]} : TypedLimits{"", "", ends[0], ends[1]},
                     chart, '.');
        if (!zoom) {
            return failure(
                fieldError(flag, zoom.error().front().message, zoom.error().front().fix));
        }
        (isX ? chart.zoom.x : chart.zoom.y) = isX ? zoom->x : zoom->y;
    }
    return chart;
}

bool isWithin(double value, const AxisSpan& range) {
    return value >= range.low && value <= range.high;
}

Result<FigureStyle> styleOfSize(const QString& text) {
    QStringList keys;
    for (const FigureSize& size : figureSizes()) {
        if (text.isEmpty() || isCalled(size.key, text)) {
            return FigureStyle{size.inches, size.fontPoints};
        }
        keys.push_back(size.key);
    }
    static const QRegularExpression sides(R"(^\s*([\d.]+)\s*[x×]\s*([\d.]+)\s*(in|cm)\s*$)");
    const QRegularExpressionMatch match = sides.match(text.toLower());
    const QSizeF inches = QSizeF(match.captured(1).toDouble(), match.captured(2).toDouble()) /
                          (match.captured(3) == u"cm" ? centimetresPerInch : 1);
    if (isWithin(inches.width(), figureInches) && isWithin(inches.height(), figureInches)) {
        return FigureStyle{inches};
    }
    return failure(fieldError(
        "--size",
        phrase("“%1” is not a size with sides of %2 to %3 inches.", text.toStdString(),
               plain(figureInches.low), plain(figureInches.high)),
        phrase("Use one of: %1.", (keys << "5x3in" << "8.5x6cm").join(", ").toStdString())));
}

Result<double> numberOf(const QCommandLineParser& parser, const QString& option,
                        const AxisSpan& range, double usual) {
    const std::optional<double> value =
        parser.isSet(option) ? parseNumber(parser.value(option).toStdString()) : usual;
    if (value && isWithin(*value, range)) {
        return *value;
    }
    return failure(
        fieldError("--" + option.toStdString(),
                   phrase("Write a number from %1 to %2.", plain(range.low), plain(range.high))));
}

Result<FigureStyle> styleFrom(const QCommandLineParser& parser) {
    return styleOfSize(parser.value("size")).and_then([&parser](FigureStyle style) {
        style.isDark = parser.isSet("dark");
        style.hasTitle = !parser.isSet("no-title");
        style.hasLegend = !parser.isSet("no-legend");
        style.hasMarkers = !parser.isSet("no-markers");
        return numberOf(parser, "font-size", figureFontPoints, style.fontPoints)
            .and_then([&](double points) {
                style.fontPoints = points;
                return numberOf(parser, "dpi", figureDpi, style.dpi);
            })
            .map([&style](double dpi) {
                style.dpi = qRound(dpi);
                return style;
            });
    });
}

} // namespace

QList<QCommandLineOption> figureOptions() {
    return {
        {"plot", shown(phrase("With --export: save the plot with this key or title as a figure.")),
         "NAME"},
        {"size",
         shown(phrase("The figure's size: one-column, two-columns, slide, 5x3in or 8.5x6cm.")),
         "SIZE"},
        {"font-size", shown(phrase("The size of the figure's text, in points.")), "POINTS"},
        {"dpi", shown(phrase("The resolution of a PNG figure. The default is 300.")), "DPI"},
        {"x-limits", shown(phrase("The ends of the figure's x-axis.")), "LOW:HIGH"},
        {"y-limits", shown(phrase("The ends of the figure's y-axis.")), "LOW:HIGH"},
        {"hide", shown(phrase("Leave this series out of the figure. May be repeated.")), "SERIES"},
        {"dark", shown(phrase("Give the figure a dark background."))},
        {"no-title", shown(phrase("Leave out the figure's title."))},
        {"no-legend", shown(phrase("Leave out the figure's legend."))},
        {"no-markers", shown(phrase("Tell the figure's series apart by colour alone."))}};
}

bool hasFigureOptions(const QCommandLineParser& parser) {
    return std::ranges::any_of(figureOptions(), [&parser](const QCommandLineOption& option) {
        return parser.isSet(option);
    });
}

Result<QByteArray> figureFrom(const std::vector<Sheet>& sheets, const QCommandLineParser& parser,
                              FileType type) {
    return styleFrom(parser).and_then([&](const FigureStyle& style) {
        return chartCalled(sheets, parser.value("plot"))
            .and_then([&](const Chart& chart) { return hideSeries(chart, parser.values("hide")); })
            .and_then([&](Chart chart) { return limitAxes(std::move(chart), parser); })
            .and_then([&](const Chart& chart) { return figureFile(chart, style, type); });
    });
}

} // namespace loadline
