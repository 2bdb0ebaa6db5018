#include "app/desktop/report/report_dialog.h"

#include "app/desktop/report/contents.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>
#include <QTreeWidget>

namespace loadline {
namespace {

constexpr QSize previewSize(52 * gap, 68 * gap);

bool isTicked(const QTreeWidgetItem* row) {
    return row->checkState(0) == Qt::Checked;
}

void tick(QTreeWidgetItem* row, bool ticked) {
    row->setCheckState(0, ticked ? Qt::Checked : Qt::Unchecked);
}

} // namespace

ReportDialog::ReportDialog(Report whole, int page, std::string section, QWidget* parent)
    : QDialog(parent),
      m_whole(std::move(whole)),
      m_pageInView(page),
      m_sectionInView(std::move(section)),
      m_sections(new QTreeWidget),
      m_onePage(new QCheckBox(tr("&One page: the summary and the tab in view"))),
      m_paper(new QComboBox),
      m_preview(new QLabel),
      m_turner(new QScrollBar),
      m_status(paragraph()) {
    setWindowTitle(tr("Export Report"));
    m_onePage->setObjectName("onePage");
    m_paper->setObjectName("paper");
    m_paper->setAccessibleName(tr("Paper"));
    m_paper->addItems({tr("A4 paper"), tr("Letter paper")});
    m_paper->setCurrentIndex(static_cast<int>(usualPaper()));
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->setFixedSize(previewSize);
    m_preview->setAlignment(Qt::AlignCenter);
    m_turner->setAccessibleName(tr("Page"));
    m_turner->setFocusPolicy(Qt::StrongFocus);
    m_turner->setPageStep(1);
    m_status->setObjectName("pageCount");
    listSections();

    auto* choices = new QVBoxLayout;
    choices->addWidget(m_sections, 1);
    choices->addWidget(m_onePage);
    choices->addWidget(m_paper);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(2 * gap, 2 * gap, 2 * gap, 2 * gap);
    layout->setSpacing(gap);
    layout->addLayout(choices, 0, 0);
    layout->addWidget(m_preview, 0, 1);
    layout->addWidget(m_turner, 0, 2);
    layout->addLayout(makeButtons(), 1, 0, 1, 3);

    // One click may tick many rows.
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &ReportDialog::paginate);
    connect(m_sections, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* row) {
        for (int index = 0; index < row->childCount(); ++index) {
            row->child(index)->setDisabled(!isTicked(row));
        }
        m_pause.start();
    });
    connect(m_onePage, &QCheckBox::toggled, this, &ReportDialog::tickFor);
    connect(m_paper, &QComboBox::activated, this, [this](int index) {
        setUsualPaper(static_cast<Paper>(index));
        m_pause.start();
    });
    connect(m_turner, &QScrollBar::valueChanged, this, &ReportDialog::showPage);
    m_pause.start();
}

void ReportDialog::listSections() {
    m_sections->setAccessibleName(tr("Sections"));
    m_sections->setHeaderHidden(true);
    m_sections->setMinimumWidth(40 * gap);
    for (const Sheet& sheet : m_whole.sheets) {
        auto* top = new QTreeWidgetItem(m_sections, {shown(sheet.title)});
        top->setFont(0, uiFont(13, QFont::DemiBold));
        tick(top, true);
        for (const Section& section : sheet.sections) {
            auto* row = new QTreeWidgetItem(
                top, {section.title.empty() ? tr("Details") : shown(section.title)});
            tick(row, !m_whole.inBrief.contains(sheet.item));
            row->setHidden(!report::isPrinted(section));
        }
    }
    m_sections->expandAll();
}

QLayout* ReportDialog::makeButtons() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (const FileType type : {FileType::Pdf, FileType::Png}) {
        QPushButton* button =
            buttons->addButton(type == FileType::Pdf ? tr("Export &PDF…") : tr("Export P&NG…"),
                               QDialogButtonBox::ActionRole);
        button->setObjectName(type == FileType::Pdf ? "pdf" : "png");
        connect(button, &QPushButton::clicked, this, [this, type] {
            m_fileType = type;
            accept();
        });
        m_exports.push_back(button);
    }
    auto* row = new QHBoxLayout;
    row->addWidget(m_status, 1);
    row->addWidget(buttons);
    return row;
}

void ReportDialog::tickFor(bool onePage) {
    for (int sheet = 0; sheet < m_sections->topLevelItemCount(); ++sheet) {
        QTreeWidgetItem* top = m_sections->topLevelItem(sheet);
        tick(top, !onePage || sheet == m_pageInView);
        for (int index = 0; index < top->childCount(); ++index) {
            const Sheet& listed = m_whole.sheets[sheet];
            tick(top->child(index),
                 onePage ? top->childCount() == 1 || listed.sections[index].key == m_sectionInView
                         : !m_whole.inBrief.contains(listed.item));
        }
    }
    m_pause.start();
}

Report ReportDialog::report() const {
    Report chosen{
        m_whole.title, {}, static_cast<Paper>(m_paper->currentIndex()), m_onePage->isChecked()};
    for (int index = 0; index < countOf(m_whole.sheets); ++index) {
        const QTreeWidgetItem* top = m_sections->topLevelItem(index);
        if (!isTicked(top)) {
            continue;
        }
        std::vector<Section>& sections = chosen.sheets.emplace_back(m_whole.sheets[index]).sections;
        for (int section = countOf(sections) - 1; section >= 0; --section) {
            if (!isTicked(top->child(section))) {
                sections.erase(sections.begin() + section);
            }
        }
    }
    return chosen;
}

void ReportDialog::paginate() {
    const Report chosen = report();
    m_pages.emplace(chosen);
    m_turner->setMaximum(m_pages->count() - 1);
    m_turner->setEnabled(m_pages->count() > 1);
    for (QPushButton* button : m_exports) {
        button->setEnabled(!chosen.sheets.empty() && m_pages->checkLegible());
    }
    m_exports.front()->setDefault(true);
    showPage();
}

void ReportDialog::showPage() {
    if (!m_pages) {
        return;
    }
    const Result<void> legible = m_pages->checkLegible();
    setRole(*m_status, legible ? "muted" : "bad");
    if (!legible) {
        m_status->setText(
            shown(sentences({legible.error().front().message, legible.error().front().fix})));
        m_preview->clear();
        return;
    }
    m_status->setText(m_pages->scale() < 1 && m_pages->count() == 1
                          ? tr("One page, shrunk to %1")
                                .arg(shown(percent(std::floor(100 * m_pages->scale()) / 100)))
                          : tr("Page %1 of %2").arg(m_turner->value() + 1).arg(m_pages->count()));

    // Text that is painted large and then reduced stays even.
    QImage page(m_pages->size().toSize(), QImage::Format_RGB32);
    page.fill(Qt::white);
    QPainter painter(&page);
    painter.setRenderHint(QPainter::Antialiasing);
    m_pages->paint(painter, m_turner->value());
    painter.setPen(QPen(lightTheme().border, 4));
    painter.drawRect(page.rect());
    painter.end();
    QPixmap preview = QPixmap::fromImage(page.scaled(
        previewSize * devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation));
    preview.setDevicePixelRatio(devicePixelRatio());
    m_preview->setPixmap(preview);
}

} // namespace loadline
