#include "app/desktop/report/blocks.h"

#include "app/desktop/report/contents.h"
#include "engine/core/names.h"
#include "engine/core/resources.h"
#include "widgets/charts/axis_range.h"
#include "widgets/charts/legend.h"
#include "widgets/charts/plot.h"
#include "widgets/labels.h"

#include <QCoreApplication>
#include <QDate>
#include <QLocale>
#include <QPainter>

namespace loadline::report {
namespace {

Block heading(const QString& text, int pixels, double spaceAbove) {
    Block block =
        textBlock(text, reportFont(pixels, QFont::DemiBold), lightTheme().text, spaceAbove);
    block.keepWithNext = true;
    return block;
}

Block remark(const QString& text, double spaceAbove) {
    Block block = textBlock(text, reportFont(11), lightTheme().muted, spaceAbove);
    block.keepWithNext = true;
    return block;
}

Block findingBlock(const Finding& finding, bool isVerdict, double width = textWidth) {
    constexpr double indent = 20;
    const Lines text(shown(finding.text),
                     reportFont(12, isVerdict ? QFont::DemiBold : QFont::Normal), width - indent);
    std::vector<Text> labels;
    labels.reserve(finding.fixes.size());
    for (const Fix& fix : finding.fixes) {
        labels.push_back(fix.label);
    }
    const bool hasFixes = finding.tone >= Tone::Warning && !labels.empty();
    const Text remedy = labels.size() == 1
                            ? phrase("This fixes it: %1.", labels.front())
                            : phrase("Any one of these fixes it: %1.", Text::join(labels, "; "));
    const Lines fixes(shown(remedy), reportFont(11), width - indent);
    return {text.height() + (hasFixes ? fixes.height() : 0),
            [=, tone = finding.tone](QPainter& painter) {
                paintToneIcon(painter, {0, 2, 13, 13}, tone, lightTheme());
                text.paint(painter, {indent, 0}, lightTheme().text);
                if (hasFixes) {
                    fixes.paint(painter, {indent, text.height()}, lightTheme().muted);
                }
            },
            isVerdict ? gap : gap / 2.0};
}

/// A thin line, which parts one item from the one above.
Block rule(double spaceAbove) {
    return {0.75,
            [](QPainter& painter) {
                painter.fillRect(QRectF(0, 0, textWidth, 0.75), lightTheme().border);
            },
            spaceAbove, true};
}

Block conclusionBlock(const Conclusion& conclusion) {
    constexpr double nameWidth = 150;
    const Lines name(shown(conclusion.sheet->title), reportFont(12, QFont::DemiBold),
                     nameWidth - gap);
    Blocks findings;
    double height = -gap / 2.0;
    for (const Finding& finding : conclusion.findings) {
        height +=
            findings.emplace_back(findingBlock(finding, false, textWidth - nameWidth)).height +
            gap / 2.0;
    }
    return {std::max(height, name.height()),
            [=](QPainter& painter) {
                name.paint(painter, {}, lightTheme().text);
                painter.translate(nameWidth, 0);
                for (const Block& finding : findings) {
                    finding.paint(painter);
                    painter.translate(0, finding.height + gap / 2.0);
                }
            },
            gap / 2.0};
}

void addConclusions(Blocks& blocks, const std::vector<Conclusion>& conclusions) {
    blocks.push_back(heading(QCoreApplication::translate("Report", "Decisions"), 18, 2 * gap));
    for (const Conclusion& conclusion : conclusions) {
        blocks.push_back(rule(gap / 2.0));
        blocks.push_back(conclusionBlock(conclusion));
    }
}

Block figuresBlock(const std::vector<Figure>& figures) {
    const double pitch = (textWidth + gap) / countOf(figures);
    std::vector<std::array<Lines, 3>> tiles;
    double height = 0;
    for (const Figure& figure : figures) {
        const double width = pitch - 3 * gap;
        const auto& tile = tiles.emplace_back(
            std::array{Lines(shown(figure.label), reportFont(10), width),
                       Lines(shown(figure.value), reportFont(17, QFont::DemiBold), width),
                       Lines(shown(figure.detail), reportFont(9), width)});
        height = std::max(height, tile[0].height() + tile[1].height() + tile[2].height() + gap + 2);
    }
    return {height,
            [=](QPainter& painter) {
                const Theme& theme = lightTheme();
                for (int index = 0; index < countOf(tiles); ++index) {
                    painter.fillRect(QRectF(index * pitch, 0, pitch - gap, height), theme.panel);
                    QPointF at(index * pitch + gap, gap / 2.0 + 1);
                    for (int line = 0; line < 3; ++line) {
                        tiles[index][line].paint(painter, at,
                                                 line == 1 ? theme.colourOf(figures[index].tone)
                                                           : theme.muted);
                        at.ry() += tiles[index][line].height();
                    }
                }
            },
            gap};
}

/// A row of a list needs less room on paper, and no plot is taller than a page can hold.
int printedHeightOf(const Chart& chart) {
    return std::min(720, heightOf(chart) - 4 * countOf(chart.y.categories));
}

void addCharts(Blocks& blocks, std::vector<Chart> charts, int mostColumns) {
    std::erase_if(charts, std::not_fn(hasData));
    if (charts.empty()) {
        return;
    }
    const Legend legend(charts, Markers::OnAll);
    const QRectF key(0, 0, textWidth, legend.heightAt(textWidth));
    blocks.push_back(
        {key.height(),
         [=](QPainter& painter) { legend.paint(painter, key, lightTheme(), lightTheme().muted); },
         gap / 2.0, true});
    const auto repeated = std::make_shared<const Block>(blocks.back());
    const int columns = std::min(mostColumns, countOf(charts));
    const int width = static_cast<int>(textWidth) / columns;
    for (int first = 0; first < countOf(charts); first += columns) {
        // Blocks are copied onto their pages, and share their charts.
        const auto row = std::make_shared<const std::vector<Chart>>(
            charts.begin() + first, charts.begin() + std::min(first + columns, countOf(charts)));
        const int height = printedHeightOf(std::ranges::max(*row, {}, printedHeightOf));
        blocks.push_back({1.0 * height,
                          [=](QPainter& painter) {
                              for (int index = 0; index < countOf(*row); ++index) {
                                  paintChart(painter, {index * width, 0, width, height},
                                             (*row)[index], lightTheme(), {Markers::OnAll});
                              }
                          },
                          gap / 2.0, false, first > 0 ? repeated : nullptr});
    }
}

/// A long script goes on over the page, but leaves no few lines by themselves.
void addSnippet(Blocks& blocks, const Snippet& snippet) {
    constexpr int fewLines = 6;
    blocks.push_back(remark(shown(snippet.title), gap / 2.0));
    const QStringList lines = QString::fromStdString(snippet.code).trimmed().split(u'\n');
    for (int index = 0; index < lines.size(); ++index) {
        const qsizetype after = lines.size() - index - 1;
        blocks.push_back(
            textBlock(lines[index], codeFont(10), lightTheme().text, index == 0 ? 2 : 0));
        blocks.back().keepWithNext = after > 0 && (index < fewLines || after < fewLines);
    }
}

/// A reader of the report cannot see how the page was zoomed, or what its marks mean.
Text viewNote(const Section& section) {
    std::vector<Text> zoomed;
    bool hasSelection = false;
    for (const Chart& chart : section.charts) {
        if (!chart.zoom.empty()) {
            zoomed.push_back(phrase("“%1”", chart.title));
        }
        hasSelection = hasSelection || chart.selection;
    }
    for (const Table& table : section.tables) {
        hasSelection = hasSelection || std::ranges::any_of(table.rows, &Row::isSelected);
    }
    return sentences({zoomed.empty()
                          ? Text()
                          : phrase("Zoomed to a part of the data: %1.", Text::join(zoomed, ", ")),
                      hasSelection ? phrase("The selection is highlighted.") : Text()});
}

void addSection(Blocks& blocks, const Section& section) {
    if (!isPrinted(section)) {
        return;
    }
    if (!section.title.empty()) {
        blocks.push_back(heading(shown(section.title), 14, 2 * gap));
    }
    for (const Text& note : section.notes) {
        blocks.push_back(remark(shown(note), 2));
    }
    if (const Text note = viewNote(section); !note.empty()) {
        blocks.push_back(remark(shown(note), 2));
    }
    addCharts(blocks, section.charts, section.chartColumns);
    for (const Table& whole : section.tables) {
        if (whole.rows.empty()) {
            continue;
        }
        const Table table = abridged(whole, section.reportRows);
        if (!table.title.empty()) {
            blocks.push_back(heading(shown(table.title), 11, gap));
        }
        std::ranges::copy(tableBlocks(table), std::back_inserter(blocks));
    }
    for (const Snippet& snippet : section.snippets) {
        addSnippet(blocks, snippet);
    }
    if (!blocks.empty()) {
        blocks.back().keepWithNext = false;
    }
}

/// Everything of a sheet but its title.
void addSheet(Blocks& blocks, const Sheet& sheet) {
    const Text subtitle =
        Text::join({sheet.subtitle, sheet.basis ? labelOf(*sheet.basis) : Text()}, " · ");
    if (!subtitle.empty()) {
        blocks.push_back(remark(shown(subtitle), 0));
    }
    for (const Finding& finding : sheet.findings) {
        blocks.push_back(findingBlock(finding, &finding == sheet.findings.data()));
        // The head of a sheet stays on one page, unless it has very many findings.
        blocks.back().keepWithNext = !sheet.figures.empty() && &finding - sheet.findings.data() < 5;
    }
    if (!sheet.figures.empty()) {
        blocks.back().keepWithNext = true;
        blocks.push_back(figuresBlock(sheet.figures));
    }
    for (const Section& section : sheet.sections) {
        addSection(blocks, section);
    }
}

void addAssumptions(Blocks& blocks, const std::vector<Sheet>& sheets, bool inSmallPrint) {
    QStringList notes;
    for (const Sheet& sheet : sheets) {
        if (sheet.basis) {
            notes.push_back(shown(explanationOf(*sheet.basis)));
        }
    }
    for (const Sheet& sheet : sheets) {
        for (const Text& assumption : sheet.assumptions) {
            notes.push_back(shown(assumption));
        }
    }
    notes.removeDuplicates();
    if (inSmallPrint) {
        blocks.push_back(textBlock(notes.join(u' '), reportFont(8), lightTheme().muted, 2 * gap));
        return;
    }
    if (!notes.isEmpty()) {
        blocks.push_back(rule(3 * gap));
        blocks.push_back(heading(
            QCoreApplication::translate("Report", "Assumptions and data credits"), 18, gap));
    }
    for (const QString& note : notes) {
        blocks.push_back(textBlock(note, reportFont(10), lightTheme().text, 3));
    }
}

} // namespace

Blocks layOut(const QString& title, const std::vector<Sheet>& sheets, bool hasSmallPrint) {
    const QString byline =
        QCoreApplication::translate("Report", "Loadline %1 report · %2")
            .arg(shown(programVersion()), QDate::currentDate().toString(Qt::ISODate));
    const std::vector<Conclusion> conclusions = conclusionsOf(sheets);
    const bool listsConclusions =
        std::ranges::any_of(conclusions, [&sheets](const Conclusion& conclusion) {
            return conclusion.sheet != sheets.data();
        });
    // A first sheet of the same name is its own title.
    const bool sharesTitle =
        !listsConclusions && !sheets.empty() &&
        folded(shown(sheets.front().title).toStdString()) == folded(title.toStdString());
    Blocks blocks{remark(byline, 0),
                  heading(sharesTitle ? shown(sheets.front().title) : title, 24, 0)};
    if (listsConclusions) {
        addConclusions(blocks, conclusions);
    }
    for (const Sheet& sheet : sheets) {
        if (!sharesTitle || &sheet != sheets.data()) {
            blocks.push_back(rule(blocks.size() > 2 ? 3 * gap : gap));
            blocks.push_back(heading(shown(sheet.title), 18, gap));
        }
        addSheet(blocks, sheet);
    }
    addAssumptions(blocks, sheets, hasSmallPrint);
    return blocks;
}

} // namespace loadline::report
