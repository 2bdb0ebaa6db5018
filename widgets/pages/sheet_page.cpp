#include "widgets/pages/sheet_page.h"

#include "engine/core/names.h"
#include "widgets/flow_layout.h"
#include "widgets/hold_still.h"
#include "widgets/labels.h"
#include "widgets/pages/section_view.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollBar>
#include <QTabBar>

namespace loadline {
namespace {

// More would push the plots off the screen; the problem list has them all.
constexpr int mostFindings = 4;

/// Whether one finding's icon and buttons would serve the other.
bool hasSameControls(const Finding& one, const Finding& other) {
    return one.tone == other.tone &&
           std::ranges::equal(one.fixes, other.fixes, {}, &Fix::label, &Fix::label);
}

} // namespace

SheetPage::SheetPage()
    : m_title(paragraph()),
      m_subtitle(paragraph({}, "muted")),
      m_badge(plainLabel({}, "badge")),
      m_findings(new QVBoxLayout),
      m_moreFindings(paragraph({}, "muted")),
      m_figures(new QHBoxLayout),
      m_tabs(new QTabBar),
      m_section(new SectionView) {
    m_title->setFont(uiFont(18, QFont::DemiBold));
    m_subtitle->setFont(uiFont(12));
    m_badge->setFont(uiFont(12));
    m_badge->setObjectName("basis");
    m_tabs->setAccessibleName(tr("Sections"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);

    auto* heading = new QGridLayout;
    heading->setVerticalSpacing(0);
    heading->addWidget(m_title, 0, 0);
    heading->addWidget(m_badge, 0, 1, Qt::AlignTop);
    heading->addWidget(m_subtitle, 1, 0, 1, 2);
    heading->setColumnStretch(0, 1);

    auto* content = new QWidget;
    content->setProperty("role", "page");
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(2 * gap, gap + gap / 2, 2 * gap, 2 * gap);
    layout->setSpacing(gap);
    layout->addLayout(heading);
    layout->addLayout(m_findings);
    layout->addWidget(m_moreFindings);
    layout->addLayout(m_figures);
    layout->addWidget(m_tabs);
    layout->addWidget(m_section);
    layout->addStretch(1);
    m_findings->setSpacing(gap / 2);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setProperty("role", "page");
    // A scroll bar that came and went would resize every plot.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_view.section = m_tabs->tabData(index).toString().toStdString();
        m_isEditedInTab = false;
        showSheet();
        emit viewChanged();
    });
    connect(m_section, &SectionView::selected, this, [this](std::optional<double> key) {
        changeView([&](View& view) { view.select(m_section->section(), key); });
    });
    connect(m_section, &SectionView::zoomed, this, [this](const Chart& chart, const Zoom& zoom) {
        changeView([&](View& view) { view.setZoom(m_section->section(), chart, zoom); });
    });
    connect(
        m_section, &SectionView::dragEnded, this,
        [this] {
            if (m_isSheetWaiting && !m_section->isDragging()) {
                showSheet();
            }
        },
        Qt::QueuedConnection);
    connect(m_section, &SectionView::fixChosen, this, [this](const Fix& fix) {
        if (m_standing != Standing::Stale) {
            emit fixChosen(fix);
        }
    });
    connect(m_section, &SectionView::itemChosen, this, &SheetPage::itemChosen);
    connect(m_section, &SectionView::entered, this, [this] { m_isEditedInTab = true; });
    connect(m_section, &SectionView::entered, this, &SheetPage::entered);
}

void SheetPage::setSheet(Sheet sheet) {
    const bool isOtherItem = sheet.item != m_view.item;
    // The parts of some items share their owner's page.
    if (isOtherItem && sheet.title != m_sheet->title) {
        verticalScrollBar()->setValue(0);
    }
    if (isOtherItem) {
        m_view = {m_view.section, sheet.item};
    }
    m_sheet = std::make_shared<const Sheet>(std::move(sheet));
    m_standing = Standing::Current;
    m_isSheetWaiting = !isOtherItem && m_section->isDragging();
    if (m_isSheetWaiting) {
        return;
    }
    // The new verdict may take more or fewer lines, which must not move the table being typed in.
    m_isEditedInTab = m_isEditedInTab && !isOtherItem && isAncestorOf(window()->focusWidget());
    if (m_isEditedInTab) {
        holdStill(*this, *m_section, [this] { showSheet(); });
    } else {
        closeGaps(*this);
        showSheet();
    }
}

void SheetPage::forgetItem() {
    m_view = {m_view.section, m_view.item};
    m_section->setView(m_view);
    verticalScrollBar()->setValue(0);
}

void SheetPage::changeView(const std::function<void(View&)>& change) {
    const View before = m_view;
    change(m_view);
    m_section->setView(m_view);
    if (m_view != before) {
        emit viewChanged();
    }
}

void SheetPage::showSheet() {
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    m_isSheetWaiting = false;
    // Each part that is shown would otherwise lay out the whole page again.
    widget()->layout()->setEnabled(false);
    m_title->setText(shown(m_sheet->title));
    setAccessibleName(m_title->text());
    setAccessibleDescription(m_sheet->findings.empty() ? QString()
                                                       : shown(m_sheet->findings.front().text));
    m_subtitle->setText(shown(m_sheet->subtitle));
    m_subtitle->setVisible(!m_sheet->subtitle.empty());
    showBadge();
    showFindings();
    showFigures();
    showTabs();
    showSection();
    widget()->layout()->setEnabled(true);
    widget()->layout()->activate();
    // A button that has gone must not hand the focus to the first field of the form.
    if (hadFocus && !isAncestorOf(window()->focusWidget())) {
        setFocus();
    }
}

void SheetPage::setStanding(Standing standing) {
    m_standing = standing;
    showBadge();
}

void SheetPage::stepTab(int direction) {
    if (const int count = m_tabs->count(); count > 1) {
        m_tabs->setCurrentIndex((m_tabs->currentIndex() + direction + count) % count);
    }
}

void SheetPage::showBadge() {
    m_badge->setVisible(m_standing != Standing::Current || m_sheet->basis);
    if (m_standing == Standing::Unfinished) {
        m_badge->setText(tr("Unfinished"));
        m_badge->setToolTip(tr("This was cancelled. The status bar can run it again."));
    } else if (m_standing == Standing::Stale) {
        m_badge->setText(tr("Out of date"));
        m_badge->setToolTip(tr("This is the answer before your last change."));
    } else if (m_sheet->basis) {
        m_badge->setText(shown(labelOf(*m_sheet->basis)));
        m_badge->setToolTip(asToolTip(shown(explanationOf(*m_sheet->basis))));
    }
}

void SheetPage::showFindings() {
    const int count = std::min(mostFindings, countOf(m_sheet->findings));
    const std::vector<Finding> before = std::exchange(
        m_shownFindings, {m_sheet->findings.begin(), m_sheet->findings.begin() + count});
    if (!std::ranges::equal(before, m_shownFindings, hasSameControls)) {
        clearLayout(*m_findings);
        m_findingTexts.clear();
        for (int index = 0; index < count; ++index) {
            addFinding(index);
        }
    }
    for (int index = 0; index < count; ++index) {
        m_findingTexts[index]->setText(shown(m_shownFindings[index].text));
    }
    const int more = countOf(m_sheet->findings) - count;
    m_moreFindings->setText(tr("%1 more: see the problem list in the status bar.").arg(more));
    m_moreFindings->setVisible(more > 0);
}

void SheetPage::addFinding(int index) {
    const Finding& finding = m_shownFindings[index];
    QLabel* text = m_findingTexts.emplace_back(paragraph());
    text->setObjectName(index == 0 ? "verdict" : "finding");
    text->setFont(index == 0 ? uiFont(14, QFont::Medium) : uiFont(13));
    auto* row = new QGridLayout;
    m_findings->addLayout(row);
    row->setHorizontalSpacing(gap);
    row->addWidget(toneMark(finding.tone), 0, 0, Qt::AlignTop);
    row->addWidget(text, 0, 1);
    row->setColumnStretch(1, 1);
    auto* fixes = new FlowLayout;
    row->addLayout(fixes, 1, 1);
    for (int place = 0; place < countOf(finding.fixes); ++place) {
        auto* button = new QPushButton(asButtonText(shown(finding.fixes[place].label)));
        button->setProperty("role", "cure");
        button->setAutoDefault(true);
        button->setFont(uiFont(12));
        // The button outlives this sheet, so it looks its fix up when it is clicked.
        connect(button, &QPushButton::clicked, m_section, [this, index, place] {
            emit m_section->fixChosen(Fix(m_shownFindings.at(index).fixes.at(place)));
        });
        if (finding.fixes.size() == 1) {
            row->addWidget(button, 0, 2, Qt::AlignTop);
        } else {
            fixes->addWidget(button);
        }
    }
}

void SheetPage::showFigures() {
    while (m_tiles.size() < m_sheet->figures.size()) {
        const Tile& tile = m_tiles.emplace_back(
            Tile{new QFrame, paragraph({}, "muted"), paragraph(), paragraph({}, "muted")});
        tile.card->setProperty("role", "card");
        tile.label->setFont(uiFont(11));
        tile.value->setFont(uiFont(20, QFont::DemiBold));
        tile.detail->setFont(uiFont(11));
        auto* layout = new QVBoxLayout(tile.card);
        layout->setContentsMargins(gap + 2, gap - 2, gap / 2, gap - 2);
        layout->setSpacing(0);
        for (QLabel* part : {tile.label, tile.value, tile.detail}) {
            layout->addWidget(part);
        }
        layout->addStretch();
        m_figures->addWidget(tile.card, 1);
    }
    for (std::size_t i = 0; i < m_tiles.size(); ++i) {
        const Tile& tile = m_tiles[i];
        tile.card->setVisible(i < m_sheet->figures.size());
        if (i >= m_sheet->figures.size()) {
            continue;
        }
        const Figure& figure = m_sheet->figures[i];
        tile.label->setText(shown(figure.label));
        tile.value->setText(shown(figure.value));
        tile.detail->setText(shown(figure.detail));
        setRole(*tile.value, figure.tone == Tone::Bad ? "bad" : "");
        setRole(*tile.detail, figure.tone == Tone::Bad ? "bad" : "muted");
    }
}

void SheetPage::showTabs() {
    QStringList titles;
    std::vector<std::string> keys;
    for (const Section& section : m_sheet->sections) {
        keys.push_back(section.key);
        titles.push_back(shown(section.title));
    }
    if (!m_sheet->assumptions.empty()) {
        keys.emplace_back(assumptionsKey);
        titles.push_back(tr("Assumptions"));
    }
    const QSignalBlocker quiet(m_tabs);
    while (m_tabs->count() > countOf(titles)) {
        m_tabs->removeTab(m_tabs->count() - 1);
    }
    for (int index = 0; index < countOf(titles); ++index) {
        if (index == m_tabs->count()) {
            m_tabs->addTab({});
        }
        m_tabs->setTabData(index, QString::fromStdString(keys[index]));
        if (m_tabs->tabText(index) != titles[index]) {
            m_tabs->setTabText(index, titles[index]);
        }
    }
    const auto open = std::ranges::find(keys, *m_view.section);
    m_tabs->setCurrentIndex(open == keys.end() ? 0 : static_cast<int>(open - keys.begin()));
    m_tabs->setVisible(titles.size() > 1);
}

void SheetPage::showSection() {
    const int index = std::max(0, m_tabs->currentIndex());
    m_section->setSection(index < countOf(m_sheet->sections)
                              ? std::shared_ptr<const Section>(m_sheet, &m_sheet->sections[index])
                              : std::make_shared<const Section>(
                                    Section{.key = assumptionsKey, .notes = m_sheet->assumptions}),
                          m_view);
}

} // namespace loadline
