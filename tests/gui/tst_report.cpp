#include "app/desktop/report/contents.h"
#include "app/desktop/report/pages.h"
#include "engine/core/names.h"
#include "tests/support/support.h"
#include "widgets/charts/figure.h"
#include "widgets/charts/svg.h"
#include "widgets/labels.h"

#include <QImage>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace loadline;
using namespace loadline::test;

namespace {

QString example() {
    return QString::fromStdString(sourceFile("resources/examples/five-model-fleet.loadline"));
}

bool isBlank(const QImage& image) {
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (qGray(image.pixel(x, y)) < 250) {
                return false;
            }
        }
    }
    return true;
}

/// The first two words that are printed over one another, if any.
QString overlappingWords(const QString& pdf) {
    static const QRegularExpression word(
        R"re(xMin="([\d.]+)" yMin="([\d.]+)" xMax="([\d.]+)" yMax="([\d.]+)">([^<]*)<)re");
    for (const QString& page : run("pdftotext", {"-bbox", pdf, "-"}).out.split("<page")) {
        std::vector<std::pair<QRectF, QString>> words;
        for (const QRegularExpressionMatch& match : word.globalMatch(page)) {
            const auto at = [&](int group) { return match.captured(group).toDouble(); };
            // A word's box includes the space above and below its letters.
            const QRectF box =
                QRectF(QPointF(at(1), at(2)), QPointF(at(3), at(4))).adjusted(1, 1.5, -1, -1.5);
            for (const auto& [other, text] : words) {
                if (box.isValid() && other.isValid() && other.intersects(box)) {
                    return text + " / " + match.captured(5);
                }
            }
            words.emplace_back(box, match.captured(5));
        }
    }
    return {};
}

/// The text of a page in the order of printing, without any white space.
QString lettersOn(const report::Pages& pages, int index) {
    const QString svg =
        svgOf(pages.size(), {}, [&](QPainter& painter) { pages.paint(painter, index); });
    static const QRegularExpression markup(R"(<[^>]*>|\s)");
    return QString(svg).remove(markup);
}

QString lettersOf(const Text& text) {
    static const QRegularExpression space(R"(\s)");
    return shown(text).toHtmlEscaped().remove(space);
}

/// What is wrong with the way that the report breaks into pages, on either paper.
QString breakFaultOf(Report whole) {
    for (const Paper paper : {Paper::A4, Paper::Letter}) {
        whole.paper = paper;
        const report::Pages pages(whole);
        for (int index = 0; index < pages.count() && pages.count() > 1; ++index) {
            const auto& [top, last] = pages.blocksOn(index).back();
            const double share = pages.scale() * (top + last.height) / pages.size().height();
            if (last.keepWithNext || share < 0.2 || share > 0.905) {
                return QString("%1, page %2 of %3: filled to %4%5")
                    .arg(whole.title)
                    .arg(index + 1)
                    .arg(pages.count())
                    .arg(share)
                    .arg(last.keepWithNext ? ", with a heading at its foot" : "");
            }
        }
    }
    return {};
}

/// The plots that the default figure has no room for. A long list may need a taller one.
QStringList plotsTooLargeIn(const Sheet& sheet) {
    QStringList titles;
    for (const Section& section : sheet.sections) {
        for (const Chart& chart : section.charts) {
            if (chart.y.categories.size() <= 12 && !checkFigure(chart, {})) {
                titles.push_back(shown(chart.title));
            }
        }
    }
    return titles;
}

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        const Finished done = run(program("loadline"), {example(), "--export", pdf()});
        QVERIFY2(done.status == 0, qPrintable(done.err));
    }

    void findingsAndPlotsAreSearchable() const {
        const QString text = run("pdftotext", {"-raw", pdf(), "-"}).out.simplified();
        for (const char* words :
             {"the fleet meets every TPOT SLO",
              "Qwen3-235B-A22B: The configured batch of 128 is too large for the KV cache",
              "Batch 256 is the best that meets the TPOT SLO of 120 ms", "KV limit",
              "Throughput per replica", "--tensor-parallel-size 4", "4 × H100", "is a list price",
              "ML.ENERGY Benchmark", "Page 2 of"}) {
            QVERIFY2(text.contains(QString(words)), words);
        }
    }

    static void everyExampleOpensWithItsDecisionsAndBreaksWell() {
        for (const Example& each : examples()) {
            const Project project =
                importFiles({sourceFile("resources/examples/" + each.key + ".loadline")}, {})
                    ->project;
            Report whole{each.key.c_str(), workbenchOf(project).report()};
            const std::set<ItemId> support = report::putSupportLast(whole.sheets, project);
            QCOMPARE(breakFaultOf(whole), "");
            for (Sheet& sheet : whole.sheets) {
                QCOMPARE(breakFaultOf({shown(sheet.title), {sheet}}), "");
                QCOMPARE(plotsTooLargeIn(sheet).join("; "), "");
                sheet.sections.resize(support.contains(sheet.item) ? 0 : sheet.sections.size());
            }
            QCOMPARE(breakFaultOf(whole), "");
            const QString opening = lettersOn(report::Pages(whole), 0);
            for (const Sheet& sheet : whole.sheets) {
                if (!sheet.figures.empty() && !sheet.item.is<Model>()) {
                    VERIFY_HAS(opening, lettersOf(sheet.findings.front().text));
                }
            }
        }
    }

    static void theWorstDecisionComesFirst() {
        const Report whole{
            "Plan",
            {{.title = "A", .findings = {{Tone::Good, "Rent two."}}},
             {.title = "B", .findings = {{Tone::Good, "Go."}, {Tone::Warning, "Tight."}}},
             {.title = "C", .findings = {{Tone::Bad, "Too slow.", {{"Use 4"}}}}},
             {.title = "D", .findings = {{Tone::Good, "Stay."}, {Tone::Warning, "Tight."}}},
             {.title = "E", .findings = {{Tone::Plain, "A list."}, {Tone::Warning, "Long."}}}}};
        VERIFY_HAS(lettersOn(report::Pages(whole), 0),
                   "PlanDecisionsCTooslow.Thisfixesit:Use4.BGo.Tight.ARenttwo.DStay.ARenttwo.");
    }

    static void noLengthLeavesAPageNearlyEmpty() {
        Section section{"rows", "Rows", {}, {}, {{"Table", {"Number"}}}, {{"Script"}}};
        for (int length = 0; length < 130; ++length) {
            section.tables[0].rows.push_back({{{length}}});
            section.snippets[0].code += "line\n";
            QCOMPARE(breakFaultOf({"Plan", {{.sections = {section}, .assumptions = {"One."}}}}),
                     "");
        }
    }

    static void plotsWithoutDataAreLeftOut() {
        const auto chart = [](const char* title, std::vector<ChartPoint> points) {
            return Chart{.title = title, .series = {{title, Mark::Line, 0, std::move(points)}}};
        };
        const Sheet sheet{
            .sections = {
                {.title = "Bare", .charts = {chart("None", {})}, .tables = {{"Rowless", {"A"}}}},
                {.title = "Mixed",
                 .charts = {chart("Upright", {{0, exactly(100)}, {0, exactly(0)}}),
                            chart("Flat", {{0, exactly(0)}, {9, exactly(0)}}),
                            chart("Rising", {{0, exactly(0)}, {9, exactly(3)}})}}}};
        const QString page = lettersOn(report::Pages({"Plan", {sheet}}), 0);
        VERIFY_HAS(page, "MixedRising");
        QVERIFY2(!page.contains(QRegularExpression("Bare|None|Rowless|Upright|Flat")),
                 qPrintable(page));
    }

    void jobsThatServeACampaignAreBriefUnlessAskedFor() const {
        const QString path = m_folder.filePath("grant.pdf");
        QStringList arguments{sourceFile("resources/examples/grant.loadline").c_str(), "--export",
                              path};
        QCOMPARE(run(program("loadline"), arguments).status, 0);
        const QString brief = run("pdftotext", {path, "-"}).out;
        QVERIFY(brief.contains("Qwen3-4B GRPO") && !brief.contains("torchrun"));
        QCOMPARE_LE(brief.count('\f'), 5);
        QCOMPARE(run(program("loadline"), arguments << "--all-sections").status, 0);
        VERIFY_HAS(run("pdftotext", {path, "-"}).out, "torchrun");
    }

    void aSectionWithAButtonIsPrintedUnlessItIsEmpty() const {
        const auto printed = [this](const char* name) {
            const QString path = m_folder.filePath(name) + ".pdf";
            run(program("loadline"),
                {sourceFile("resources/examples/").c_str() + QString(name) + ".loadline",
                 "--all-sections", "--export", path});
            return run("pdftotext", {"-raw", path, "-"}).out.simplified();
        };
        const QString study = printed("grpo-study");
        for (const char* words :
             {"Scored on 6 of 12", "Predictions", "sbatch study.sbatch", "One step"}) {
            QVERIFY2(study.contains(words), words);
        }
        const QString training = printed("lora-8b");
        QVERIFY(training.contains("LoRA") && !training.contains("The same job on other GPUs"));
    }

    void plotsAreVectorsAndFontsAreEmbedded() const {
        const Finished images = run("pdfimages", {"-list", pdf()});
        QCOMPARE(images.status, 0);
        // Only the two lines of its heading.
        QCOMPARE(images.out.count('\n'), 2);
        const QString fonts = run("pdffonts", {pdf()}).out;
        QCOMPARE(fonts.count(QRegularExpression("yes +(yes|no) +yes")), fonts.count('\n') - 2);
    }

    void nothingIsClippedOrOverprinted_data() const {
        QTest::addColumn<QString>("report");
        const std::string wide = replaced(contentOf(fixture("version-1.loadline")), "\"chat\"",
                                          '"' + std::string(150, 'W') + " <b>x</b>\"");
        writeFile(m_folder.filePath("wide.loadline").toStdString(), wide);
        QCOMPARE(run(program("loadline"), {m_folder.filePath("wide.loadline"), "--export",
                                           m_folder.filePath("wide.pdf")})
                     .status,
                 0);
        QCOMPARE(run(program("loadline"), {example(), "--page", "Llama-3.1-70B", "--export",
                                           m_folder.filePath("page.pdf")})
                     .status,
                 0);
        for (const char* name : {"all.pdf", "wide.pdf", "page.pdf"}) {
            QTest::newRow(name) << m_folder.filePath(name);
        }
    }

    static void nothingIsClippedOrOverprinted() {
        QFETCH(QString, report);
        const QTemporaryDir pages;
        QCOMPARE(run("pdftoppm", {"-r", "48", "-png", report, pages.filePath("p")}).status, 0);
        const QFileInfoList files = QDir(pages.path()).entryInfoList(QDir::Files);
        QVERIFY(files.size() >= 2);
        for (const QFileInfo& file : files) {
            const QImage page(file.filePath());
            const int width = page.width();
            const int height = page.height();
            QVERIFY(!isBlank(page.copy(0, 0, width, height / 2)));
            // The four margins, and the strip between the text and the footer.
            for (const QRect& margin :
                 {QRect(0, 0, 26, height), QRect(width - 25, 0, 25, height), QRect(0, 0, width, 26),
                  QRect(0, height - 10, width, 10), QRect(0, height - 26, width, 5)}) {
                QVERIFY2(isBlank(page.copy(margin)), qPrintable(file.fileName()));
            }
        }
        QCOMPARE(overlappingWords(report), "");
    }

    void theScreensResolutionDoesNotChangeTheReport() const {
        const QString dense = m_folder.filePath("dense.pdf");
        QCOMPARE(run("env", {"QT_FONT_DPI=144", "QT_ENABLE_HIGHDPI_SCALING=0", program("loadline"),
                             example(), "--export", dense})
                     .status,
                 0);
        QCOMPARE(run("pdftotext", {"-layout", dense, "-"}).out,
                 run("pdftotext", {"-layout", pdf(), "-"}).out);
    }

    void aPngHoldsTheWholeReport() const {
        const QString path = m_folder.filePath("all.PNG");
        QCOMPARE(run(program("loadline"), {example(), "--export", path}).status, 0);
        const QImage image(path);
        QVERIFY(image.height() > 8 * image.width());
        QVERIFY(!isBlank(image.copy(0, image.height() - 400, image.width(), 400)));
    }

    void sectionsAndPaperAreChosen() const {
        const QString path = m_folder.filePath("chosen.pdf");
        const QString job =
            QString::fromStdString(sourceFile("resources/examples/lora-8b.loadline"));
        QCOMPARE(run(program("loadline"),
                     {job, "--section", "gpu COUNT", "--paper", "Letter", "--export", path})
                     .status,
                 0);
        VERIFY_HAS(run("pdfinfo", {path}).out, "612 x 792");
        const QString text = run("pdftotext", {path, "-"}).out;
        VERIFY_HAS(text, "GPU count");
        QVERIFY(!text.contains("Memory and time"));
        QCOMPARE(overlappingWords(path), "");
        QCOMPARE(run(program("loadline"),
                     {job, "--section", "gpu_count", "--paper", "Letter", "--export", path})
                     .status,
                 0);
        QCOMPARE(run("pdftotext", {path, "-"}).out, text);
    }

    void everyExampleHasAOnePageSummary() const {
        const QString path = m_folder.filePath("one.pdf");
        QCOMPARE(run(program("loadline"),
                     {example(), "--one-page", "--section", "Launch", "--export", path})
                     .status,
                 0);
        VERIFY_HAS(run("pdftotext", {path, "-"}).out, "vllm serve");
        for (const Example& each : examples()) {
            const QString file = sourceFile("resources/examples/" + each.key + ".loadline").c_str();
            const Finished done = run(program("loadline"), {file, "--one-page", "--export", path});
            QVERIFY2(done.status == 0, qPrintable(file + done.err));
            VERIFY_HAS(run("pdftotext", {path, "-"}).out, "Page 1 of 1");
            QCOMPARE(overlappingWords(path), "");
        }
    }

    void mistakesHaveAMessageAndAStatus() const {
        const QString out = m_folder.filePath("none.pdf");
        using Mistake = std::tuple<QStringList, int, const char*>;
        for (const auto& [arguments, status, message] :
             {Mistake{{"missing.json", "--export", out}, 2, "no such file"},
              {{example(), "--export", "a.doc"}, 2, ".pdf or .png"},
              {{"--export", out}, 2, "loadline FILE --export"},
              {{example(), "--page", "x", "--export", out}, 2, "Llama-3.1-8B"},
              {{example(), "--section", "x", "--export", out}, 2, "has no section"},
              {{example(), "--paper", "a5", "--export", out}, 2, "a4, letter"},
              {{"--language", "fr"}, 2, "en, de, zh_CN"},
              {{example(), "--one-page"}, 2, "loadline FILE --export"},
              {{"--colour"}, 2, "--help"},
              {{example(), "--export", m_folder.filePath("no/a.pdf")}, 1, "cannot be written"},
              {{example()}, 1, "no display"}}) {
            const Finished done = run(program("loadline"), arguments);
            VERIFY_HAS(done.err, message);
            QCOMPARE(done.status, status);
        }
        QVERIFY(!QFile::exists(out));
    }

private:
    QString pdf() const { return m_folder.filePath("all.pdf"); }

    QTemporaryDir m_folder;
};

QTEST_MAIN(ReportTest)
#include "tst_report.moc"
