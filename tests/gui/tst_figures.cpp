#include "engine/core/names.h"
#include "tests/support/driver.h"
#include "tests/support/visible_text.h"
#include "widgets/charts/axis_range.h"
#include "widgets/charts/chart_view.h"
#include "widgets/charts/figure.h"
#include "widgets/charts/figure_dialog.h"
#include "widgets/charts/markers.h"
#include "widgets/language.h"
#include "widgets/pages/sheet_page.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QTemporaryDir>

#include <random>

using namespace loadline;
using namespace loadline::test;

namespace {

/// It falls from 11 to about 3.3, and may leap to 16 half way.
double lossAt(int step, bool spikes) {
    const double spike = spikes && step >= 1000 ? 12 * std::exp((1000.0 - step) / 4) : 0;
    return 3 + 8 * std::pow(1 + step / 15.0, -0.65) + spike;
}

QStringList twoLogs(const QString& folder) {
    QStringList paths;
    for (const std::string name : {"adamw", "muon"}) {
        std::string log = "step,loss\n";
        for (int step = 1; step <= 2000; ++step) {
            const double loss = name == "muon" ? lossAt(step, false) - 0.1 : lossAt(step, true);
            log += QString("%1,%2\n").arg(step).arg(loss).toStdString();
        }
        paths.push_back(folder + '/' + name.c_str() + ".csv");
        writeFile(paths.back().toStdString(), log);
    }
    return paths;
}

Series lossLine(const char* name, int colour, bool spikes = false) {
    Series line{name, Mark::Line, colour};
    for (int step = 0; step <= 2000; step += 10) {
        line.points.push_back({1.0 * step, exactly(lossAt(step, spikes))});
    }
    return line;
}

Chart lossChart(std::vector<Series> series) {
    return {"loss", "Loss", {"Step"}, {.label = "nats", .fromZero = false}, std::move(series)};
}

QString textOf(const QString& pdf) {
    return run("pdftotext", {"-raw", pdf, "-"}).out.simplified();
}

void typeInto(QWidget& dialog, const char* name, const QString& text) {
    auto* field = dialog.findChild<QWidget*>(name);
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    QCoreApplication::processEvents();
}

void saveFigure(Driver& ui, const QString& path, const std::function<void(QWidget&)>& choose = {}) {
    ui.onDialog([choose](QWidget& dialog) {
        if (choose) {
            choose(dialog);
        }
        QCoreApplication::processEvents();
        // The file dialog can only be answered once this answer has returned.
        QTimer::singleShot(0, &dialog, [&dialog] { QTest::keyClick(&dialog, Qt::Key_Return); });
    });
    ui.answerFileDialog(path);
    ui.click("saveFigure");
}

using Triple = std::array<double, 3>;
using Vision = std::array<Triple, 3>;

/// Normal vision, then protanopia, deuteranopia and tritanopia as Machado, Oliveira and Fernandes
/// (2009) model them in linear RGB.
constexpr std::array<Vision, 4> visions{
    {{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
     {{{0.1523, 1.0526, -0.2049}, {0.1145, 0.7863, 0.0992}, {-0.0039, -0.0481, 1.052}}},
     {{{0.3673, 0.8606, -0.228}, {0.2801, 0.6725, 0.0474}, {-0.0118, 0.0429, 0.9689}}},
     {{{1.2555, -0.0767, -0.1788}, {-0.0784, 0.9308, 0.1476}, {0.0047, 0.6914, 0.3039}}}}};

Triple times(const Vision& matrix, const Triple& by) {
    Triple product{};
    std::ranges::transform(matrix, product.begin(), [&by](const Triple& row) {
        return std::clamp(row[0] * by[0] + row[1] * by[1] + row[2] * by[2], 0.0, 1.0);
    });
    return product;
}

/// CIE XYZ, each as a share of white's.
Triple xyzOf(const QColor& colour, const Vision& vision = visions[0]) {
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return times(
        {{{0.4124 / 0.9505, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}},
        times(vision, {linear(colour.redF()), linear(colour.greenF()), linear(colour.blueF())}));
}

Triple labOf(const QColor& colour, const Vision& vision = visions[0]) {
    Triple f = xyzOf(colour, vision);
    for (double& value : f) {
        value = value > 0.008856 ? std::cbrt(value) : 7.787 * value + 16.0 / 116;
    }
    return {116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2])};
}

double leastDistance(const QColor& one, const QColor& other) {
    double least = HUGE_VAL;
    for (const Vision& vision : visions) {
        const Triple a = labOf(one, vision);
        const Triple b = labOf(other, vision);
        least = std::min(least, std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]));
    }
    return least;
}

} // namespace

class FiguresTest : public QObject {
    Q_OBJECT

private slots:
    static void cleanup() { useLanguage("en"); }

    static void aFigureHasTheLimitsAndSeriesThatAreChosen() {
        Driver ui;
        ui.drop(twoLogs(ui.scratch("")));
        ui.window().setTheme(darkTheme());
        ui.onDialog([](QWidget& dialog) {
            typeInto(dialog, "xFrom", "1.5k");
            typeInto(dialog, "yFrom", "3.1");
            typeInto(dialog, "yTo", "3");
            VERIFY_HAS(dialog.findChild<QLabel*>("status")->text(), "from 3.1 to 3");
            QTest::keyClick(&dialog, Qt::Key_Return);
            QVERIFY(dialog.isVisible());
            typeInto(dialog, "yTo", "3.5");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        ui.click("axisLimits");
        const Zoom zoom = ui.window().page().sheet().sections.at(0).charts.at(0).zoom;
        QVERIFY(zoom.x && zoom.x->low == 1500 && zoom.x->high >= 2000);
        QVERIFY(zoom.y == (AxisSpan{3.1, 3.5}));

        const QString pdf = ui.scratch("fig.pdf");
        saveFigure(ui, pdf);
        VERIFY_HAS(run("pdfinfo", {pdf}).out, "234 x 180 pts");
        QCOMPARE(run("pdfimages", {"-list", pdf}).out.count('\n'), 2);
        for (const char* words : {"Loss", "adamw", "muon", "3.5", "1.6k"}) {
            VERIFY_HAS(textOf(pdf), words);
        }
        QVERIFY(!textOf(pdf).contains("500") && !textOf(pdf).contains("Zoomed"));

        const QString png = ui.scratch("fig.PNG");
        saveFigure(ui, png, [](QWidget& dialog) {
            QTest::keyClick(dialog.findChild<QComboBox*>("unit"), Qt::Key_Down);
            typeInto(dialog, "width", "12.7");
            typeInto(dialog, "dpi", "200");
        });
        const QImage image(png);
        QCOMPARE(image.size(), QSize(1000, 500));
        QCOMPARE(image.dotsPerMeterX(), 7874);
        QCOMPARE(image.pixelColor(0, 0), lightTheme().page);

        const QString svg = ui.scratch("fig.svg");
        saveFigure(ui, svg, [](QWidget& dialog) {
            auto* series = dialog.findChild<QListWidget*>("series");
            series->setCurrentRow(0);
            QTest::keyClick(series, Qt::Key_Space);
        });
        const QString drawing = QString::fromStdString(contentOf(svg.toStdString()));
        QVERIFY(QSvgRenderer(svg).isValid());
        VERIFY_HAS(drawing, R"(width="360pt" height="180pt")");
        QVERIFY(drawing.contains(">muon</text>") && !drawing.contains("adamw"));
        QVERIFY(!drawing.contains(lightTheme().series[0].name()));

        // A name without an ending gets that of the last figure.
        saveFigure(ui, ui.scratch("Llama-3.1"));
        QCOMPARE(QDir(ui.scratch("")).entryList({"fig*", "Llama*"}),
                 QStringList({"fig.pdf", "fig.PNG", "fig.svg", "Llama-3.1.svg"}));
    }

    static void textHasItsSizeInPrintAndLinesAreClipped() {
        const QTemporaryDir folder;
        Chart chart = lossChart({lossLine("a <b> & \x01", 0), lossLine("b", 1)});
        chart.zoom = {AxisSpan{500, 1500}};
        const auto widthOfStep = [&](const FigureStyle& style) {
            const QString pdf = folder.filePath("a.pdf");
            writeFile(pdf.toStdString(), figureFile(chart, style, FileType::Pdf)->toStdString());
            const QRegularExpressionMatch box =
                QRegularExpression(R"re(xMin="([\d.]+)"[^<]*xMax="([\d.]+)"[^<]*>Step<)re")
                    .match(run("pdftotext", {"-bbox", pdf, "-"}).out);
            return box.captured(2).toDouble() - box.captured(1).toDouble();
        };
        const double ems = QFontMetricsF(uiFont(11)).horizontalAdvance("Step") / 11;
        VERIFY_NEAR(widthOfStep({{3.25, 2.5}, 8}), 8 * ems, 0.02);
        VERIFY_NEAR(widthOfStep({{12, 6}, 8}), 8 * ems, 0.02);
        VERIFY_NEAR(widthOfStep({{12, 6}, 20}), 20 * ems, 0.02);

        const QByteArray svg = figureFile(chart, {}, FileType::Svg).value();
        QVERIFY(QSvgRenderer(svg).isValid());
        VERIFY_HAS(svg, "a &lt;b&gt; &amp;");
        // The plot's own area is the only clip that starts right of the page's edge.
        const qsizetype line = svg.indexOf(lightTheme().series[0].name().toLatin1());
        VERIFY_HAS(svg.mid(svg.lastIndexOf("<g ", line), 40), "url(#clip-2");

        VERIFY_HAS(errorsOf(figureFile(chart, {{1, 1}, 20}, FileType::Pdf)), "no room");
        VERIFY_HAS(errorsOf(figureFile(chart, {{40, 40}, 20, 1200}, FileType::Png)), "at most");
        chart.zoom = {AxisSpan{3000, 4000}};
        VERIFY_HAS(errorsOf(figureFile(chart, {}, FileType::Pdf)), "empty");
    }

    static void theLegendNamesEachForecastAndNothingOutOfView() {
        const auto forecast = [](const char* of, int colour, double loss) {
            return Series{"Forecast",
                          Mark::Forecast,
                          colour,
                          {{2000, exactly(loss), {}, of}, {4000, exactly(loss), {}, of}}};
        };
        Chart chart = lossChart({lossLine("a", 0), forecast("a", 0, 3.2), forecast("b", 1, 3.1)});
        QCOMPARE(seriesNamesOf(chart), QStringList({"a", "Forecast · a", "Forecast · b"}));
        QCOMPARE(figureFile(chart, {}, FileType::Svg)->count("Forecast"), 2);
        chart.zoom.x = {0, 1000};
        QCOMPARE(figureFile(chart, {}, FileType::Svg)->count("Forecast"), 0);
    }

    static void typedLimitsAreLabelled() {
        Chart chart = lossChart({lossLine("a", 0)});
        chart.zoom.y = {3.1, 3.9};
        const QByteArray svg = figureFile(chart, {}, FileType::Svg).value();
        QVERIFY(svg.contains(">3.1</text>") && svg.contains(">3.9</text>"));
    }

    static void axesIgnoreOutliersButNothingThatMatters() {
        const Chart spiked = lossChart({lossLine("a", 0, true), lossLine("b", 1)});
        QCOMPARE_LT(rangeOfY(spiked).upper, 5.5);
        QCOMPARE_LT(rangeOfY(spiked).lower, lossAt(2000, false));
        QCOMPARE_GT(wholeRangeOfY(spiked).upper, 15);

        const auto topWith = [&spiked](const std::function<void(Chart&)>& change) {
            Chart chart = spiked;
            change(chart);
            return rangeOfY(chart).upper;
        };
        QCOMPARE_GT(topWith([](Chart& chart) { chart.limits = {{"Cap", 4}}; }), 15);
        QCOMPARE_GT(
            topWith([](Chart& chart) { chart.limits = {{"Target", 7, false, true, true}}; }), 7);
        QCOMPARE_GT(topWith([](Chart& chart) { chart.x.isLinked = true; }), 15);
        QCOMPARE_GT(topWith([](Chart& chart) {
                        chart.series.push_back(
                            {"Chosen", Mark::Ring, inkColour, {{9, exactly(8)}}});
                    }),
                    8);
        QCOMPARE_GT(topWith([](Chart& chart) {
                        chart.series.push_back(
                            {"Worse", Mark::Line, 2, {{0, exactly(8)}, {9, exactly(8)}}});
                    }),
                    8);
    }

    static void anyCurveKeepsItsLowestPointAndMostOfItself() {
        std::mt19937 random(5);
        for (int trial = 0; trial < 200; ++trial) {
            std::lognormal_distribution noise(0.0, 0.01 * trial + 0.001);
            Series line;
            for (int step = 0; step < 5 + trial; ++step) {
                line.points.push_back({1.0 * step, exactly(noise(random))});
            }
            const AxisRange range = rangeOfY(lossChart({line}));
            int above = 0;
            for (const ChartPoint& point : line.points) {
                QCOMPARE_GE(point.y.value, range.lower);
                above += point.y.value > range.upper ? 1 : 0;
            }
            QCOMPARE_LE(4 * above, countOf(line.points));
        }
    }

    static void outliersAreOneClickAway() {
        Driver ui;
        ui.drop(twoLogs(ui.scratch("")));
        const auto* view = ui.find<ChartView>();
        QCOMPARE_LT(view->pixelOf(1000, 6).y(), 0);
        ui.onDialog([](QWidget& dialog) {
            dialog.findChild<QPushButton*>("showOutliers")->click();
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        ui.click("axisLimits");
        QCOMPARE_GT(view->pixelOf(1000, 15).y(), 0);
    }

    static void seriesStayApartForEveryReader() {
        for (const Theme* theme : {&lightTheme(), &darkTheme()}) {
            const double ground = xyzOf(theme->page)[1] + 0.05;
            for (int one = 0; one < countOf(theme->series); ++one) {
                const QColor colour = theme->seriesColour(one);
                // WCAG asks a contrast of 3 of graphics.
                const double contrast = (xyzOf(colour)[1] + 0.05) / ground;
                QCOMPARE_GE(std::max(contrast, 1 / contrast), 3.0);
                for (int other = 0; other < one; ++other) {
                    QCOMPARE_GE(leastDistance(colour, theme->seriesColour(other)), 20.0);
                    const double inGrey = labOf(colour)[0] - labOf(theme->seriesColour(other))[0];
                    QVERIFY(other < one - 1 || std::abs(inGrey) >= 10);
                    QVERIFY(markerOf(one) != markerOf(other));
                }
                QVERIFY(markerOf(one) != markerOf(one + countOf(theme->series)));
            }
        }
        const Chart chart = lossChart({lossLine("a", 0), lossLine("b", 1), lossLine("i", 8)});
        QVERIFY(markedSeries(chart, Markers::WhereColoursRepeat) == std::set{&chart.series[2]});
        QCOMPARE(markedSeries(chart, Markers::OnAll).size(), 3U);
        QVERIFY(imageOf(chart, {.dpi = 50}) != imageOf(chart, {.dpi = 50, .hasMarkers = false}));
    }

    static void theDialogCutsNoTextInAnyLanguage() {
        Driver ui;
        for (const Language& language : languages()) {
            useLanguage(language.code);
            FigureDialog dialog({lossChart({lossLine("a", 0)})}, 0, &ui.window());
            dialog.show();
            QCoreApplication::processEvents();
            QCOMPARE(layoutFaultsIn(dialog).join('\n'), "");
            QVERIFY(!dialog.findChild<QLabel*>("preview")->pixmap().isNull());
        }
    }

    static void figuresCanBeScripted() {
        const QTemporaryDir folder;
        const QStringList logs = twoLogs(folder.path());
        const auto exported = [&](const QString& name, const QStringList& options) {
            return run(program("loadline"), logs + options << "--export" << folder.filePath(name));
        };
        QCOMPARE(
            exported("a.pdf", {"--size", "12.7x7.62cm", "--hide", "adamw", "--y-limits", ":3.5"})
                .status,
            0);
        VERIFY_HAS(run("pdfinfo", {folder.filePath("a.pdf")}).out, "360 x 216 pts");
        const QString text = textOf(folder.filePath("a.pdf"));
        QVERIFY2(text.contains("muon") && text.contains("3.3") && !text.contains("adamw"),
                 qPrintable(text));
        QCOMPARE(exported("a.png", {"--plot", "LOSS", "--size", "slide", "--dpi", "80", "--dark"})
                     .status,
                 0);
        QCOMPARE(QImage(folder.filePath("a.png")).size(), QSize(960, 480));
        QCOMPARE(QImage(folder.filePath("a.png")).pixelColor(0, 0), darkTheme().page);
        // A script that is run again replaces its figure, but nothing replaces a drawing of the
        // user's.
        QCOMPARE(exported("a.svg", {}).status, 0);
        QCOMPARE(exported("a.svg", {"--no-title"}).status, 0);
        writeFile(folder.filePath("own.svg").toStdString(), "<svg/>");
        QCOMPARE(exported("own.svg", {}).status, 2);

        using Mistake = std::pair<QStringList, const char*>;
        for (const auto& [options, message] : {Mistake{{"--plot", "x"}, "Loss (loss)"},
                                               {{"--size", "5x3"}, "8.5x6cm"},
                                               {{"--dpi", "9999"}, "50 to 1200"},
                                               {{"--hide", "x"}, "adamw; muon"},
                                               {{"--x-limits", "5"}, "LOW:HIGH"},
                                               {{"--x-limits", "5:abc"}, "“abc”"}}) {
            const Finished done = exported("none.pdf", options);
            VERIFY_HAS(done.err, message);
            QCOMPARE(done.status, 2);
        }
        QVERIFY(!QFile::exists(folder.filePath("none.pdf")));
    }
};

QTEST_MAIN(FiguresTest)
#include "tst_figures.moc"
