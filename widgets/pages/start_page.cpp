#include "widgets/pages/start_page.h"

#include "engine/project/registry.h"
#include "engine/workbench/examples.h"
#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QDir>
#include <QPushButton>

namespace loadline {
namespace {

constexpr int columnWidth = 152 * gap;

QLabel* heading(const QString& text) {
    QLabel* label = plainLabel(text, "muted");
    label->setFont(uiFont(12, QFont::DemiBold));
    label->setContentsMargins(0, 2 * gap, 0, 0);
    return label;
}

} // namespace

StartPage::StartPage(const std::vector<Starter>& starters) : m_recent(new QVBoxLayout) {
    setAttribute(Qt::WA_StyledBackground);
    setProperty("role", "page");
    // It has the whole window, so its width must not squeeze the panels beside other pages.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(QStringLiteral(":/icons/loadline.svg")).pixmap(40));
    QLabel* name = plainLabel(QStringLiteral("Loadline"));
    name->setFont(uiFont(28, QFont::DemiBold));
    auto* title = new QHBoxLayout;
    title->addWidget(logo);
    title->addWidget(name, 1);

    auto* column = new QWidget;
    column->setMaximumWidth(columnWidth);
    auto* layout = new QVBoxLayout(column);
    layout->setSpacing(gap);
    layout->addStretch(2);
    layout->addLayout(title);
    layout->addWidget(paragraph(
        tr("Before you book GPUs: will it fit, how fast will it run, and what will it cost?"),
        "muted"));
    layout->addWidget(heading(tr("Examples")));
    layout->addLayout(makeExamples());
    layout->addWidget(heading(tr("Your own")));
    layout->addWidget(makeDropZone(starters));
    m_recent->setSpacing(0);
    layout->addLayout(m_recent);
    layout->addStretch(3);
    auto* outer = new QHBoxLayout(this);
    outer->addStretch(1);
    outer->addWidget(column, 100);
    outer->addStretch(1);
    // So that Return presses the one that has the focus.
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(true);
    }
}

QLayout* StartPage::makeExamples() {
    constexpr int columns = 4;
    auto* grid = new QGridLayout;
    for (const Example& example : examples()) {
        const QString key = QString::fromStdString(example.key);
        auto* card = new QPushButton;
        card->setObjectName(key);
        card->setProperty("role", "example");
        card->setAccessibleName(shown(example.title));
        card->setCursor(Qt::PointingHandCursor);
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        card->setAccessibleDescription(shown(example.description));
        auto* inside = new QVBoxLayout(card);
        inside->setContentsMargins(2 * gap, gap + gap / 2, 2 * gap, gap);
        QLabel* title = paragraph(shown(example.title));
        title->setFont(uiFont(14, QFont::DemiBold));
        for (QLabel* label : {title, paragraph(shown(example.description), "muted")}) {
            label->setAttribute(Qt::WA_TransparentForMouseEvents);
            inside->addWidget(label);
        }
        inside->addStretch();
        connect(card, &QPushButton::clicked, this, [this, key] { emit exampleChosen(key); });
        const int place = grid->count();
        grid->addWidget(card, place / columns, place % columns);
        grid->setColumnStretch(place % columns, 1);
    }
    return grid;
}

QWidget* StartPage::makeDropZone(const std::vector<Starter>& starters) {
    auto* zone = new QFrame;
    zone->setProperty("role", "drop");
    QLabel* invitation = plainLabel(tr("Drop a file here"));
    invitation->setFont(uiFont(14, QFont::DemiBold));
    QLabel* kinds = paragraph(
        tr("A Loadline project, a Hugging Face config.json, an OpenG2G fleet config, an OpenDSS "
           "feeder, a serving benchmark, a power trace, or training logs, runs and profiles."),
        "muted");
    kinds->setAlignment(Qt::AlignCenter);
    auto* open = new QPushButton(tr("Open a File…"));
    connect(open, &QPushButton::clicked, this, &StartPage::openRequested);
    constexpr int columns = 4;
    auto* buttons = new QGridLayout;
    buttons->addWidget(open, 0, 0);
    for (const Starter& starter : starters) {
        auto* start = new QPushButton(shown(starter.onStartPage));
        connect(start, &QPushButton::clicked, this,
                [this, wanted = starter.kind] { emit itemRequested(wanted); });
        const int place = buttons->count();
        buttons->addWidget(start, place / columns, place % columns);
    }
    auto* layout = new QVBoxLayout(zone);
    layout->setContentsMargins(8 * gap, 2 * gap, 8 * gap, 2 * gap);
    layout->addWidget(invitation, 0, Qt::AlignCenter);
    layout->addWidget(kinds);
    layout->addLayout(buttons);
    return zone;
}

void StartPage::setRecentFiles(const QStringList& paths) {
    clearLayout(*m_recent);
    if (!paths.isEmpty()) {
        m_recent->addWidget(heading(tr("Recent")));
    }
    for (const QString& path : paths.mid(0, 5)) {
        auto* link = new QPushButton(asButtonText(fontMetrics().elidedText(
            QDir::toNativeSeparators(path), Qt::ElideLeft, columnWidth - 4 * gap)));
        link->setProperty("role", "link");
        link->setAutoDefault(true);
        link->setCursor(Qt::PointingHandCursor);
        connect(link, &QPushButton::clicked, this, [this, path] { emit fileChosen(path); });
        m_recent->addWidget(link);
    }
}

} // namespace loadline
