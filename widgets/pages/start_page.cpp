#include "widgets/pages/start_page.h"

#include "engine/project/registry.h"
#include "engine/workbench/examples.h"
#include "widgets/labels.h"
#include "widgets/pages/question_form.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QDir>
#include <QPushButton>
#include <QStackedLayout>

namespace loadline {
namespace {

constexpr int columnWidth = 152 * gap;

QLabel* heading(const QString& text) {
    QLabel* label = plainLabel(text, "muted");
    label->setFont(uiFont(12, QFont::DemiBold));
    label->setContentsMargins(0, gap, 0, 0);
    return label;
}

QLayout* makeTitle() {
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(QStringLiteral(":/icons/loadline.svg")).pixmap(36));
    QLabel* name = plainLabel(QStringLiteral("Loadline"));
    name->setFont(uiFont(26, QFont::DemiBold));
    auto* title = new QHBoxLayout;
    title->addWidget(logo);
    title->addWidget(name);
    title->addSpacing(gap);
    title->addWidget(
        paragraph(StartPage::tr("Before you book GPUs: will it fit, how fast will it run, and what "
                                "will it cost?"),
                  "muted"),
        1);
    return title;
}

/// Return presses the button that has the focus.
QPushButton* makeButton(const QString& text) {
    auto* button = new QPushButton(asButtonText(text));
    button->setAutoDefault(true);
    return button;
}

QPushButton* makeLink(const QString& text) {
    QPushButton* link = makeButton(text);
    link->setProperty("role", "link");
    link->setCursor(Qt::PointingHandCursor);
    return link;
}

QPushButton* makeCard(const FirstQuestion& question) {
    QPushButton* card = makeButton({});
    card->setObjectName(QString::fromStdString(question.key));
    card->setProperty("role", "question");
    card->setCheckable(true);
    card->setAccessibleName(shown(question.title));
    card->setAccessibleDescription(shown(question.description));
    card->setCursor(Qt::PointingHandCursor);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* inside = new QVBoxLayout(card);
    inside->setContentsMargins(2 * gap, gap + gap / 2, gap, gap + gap / 2);
    QLabel* title = paragraph(shown(question.title));
    title->setFont(uiFont(15, QFont::DemiBold));
    for (QLabel* label : {title, paragraph(shown(question.description), "muted")}) {
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        inside->addWidget(label);
    }
    inside->addStretch();
    return card;
}

} // namespace

StartPage::StartPage(const std::vector<Starter>& starters) : m_recent(new QVBoxLayout) {
    // It has the whole window, so its width must not squeeze the panels beside other pages.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QWidget;
    column->setMaximumWidth(columnWidth);
    auto* layout = new QVBoxLayout(column);
    layout->setSpacing(gap);
    layout->addStretch(1);
    layout->addLayout(makeTitle());
    layout->addSpacing(gap);
    layout->addLayout(makeQuestions());
    layout->addSpacing(gap);
    layout->addWidget(makeDropZone(starters));
    layout->addWidget(heading(tr("Examples")));
    layout->addLayout(makeExamples());
    m_recent->setSpacing(0);
    layout->addLayout(m_recent);
    layout->addStretch(2);
    auto* content = new QWidget;
    content->setProperty("role", "page");
    auto* outer = new QHBoxLayout(content);
    outer->addStretch(1);
    outer->addWidget(column, 100);
    outer->addStretch(1);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

QLayout* StartPage::makeQuestions() {
    auto* cards = new QHBoxLayout;
    auto* chosen = new QButtonGroup(this);
    auto* frame = new QFrame;
    frame->setProperty("role", "card");
    // All forms take the room of the largest, so that choosing one moves nothing.
    auto* forms = new QStackedLayout;
    auto* inside = new QVBoxLayout(frame);
    inside->setContentsMargins(2 * gap, gap + gap / 2, 2 * gap, gap + gap / 2);
    inside->addLayout(forms);
    for (const FirstQuestion& question : firstQuestions()) {
        QPushButton* card = makeCard(question);
        cards->addWidget(card, 1);
        chosen->addButton(card, forms->count());
        if (question.begin == nullptr) {
            forms->addWidget(makeLogChooser());
        } else {
            auto* form = new QuestionForm(question);
            connect(form, &QuestionForm::answered, this, &StartPage::answered);
            forms->addWidget(form);
        }
    }
    chosen->button(0)->setChecked(true);
    connect(chosen, &QButtonGroup::idToggled, forms,
            [forms, chosen] { forms->setCurrentIndex(chosen->checkedId()); });
    auto* both = new QVBoxLayout;
    both->addLayout(cards);
    both->addWidget(frame);
    return both;
}

QWidget* StartPage::makeLogChooser() const {
    QPushButton* files = makeButton(tr("Choose Log Files…"));
    files->setProperty("role", "primary");
    QPushButton* folder = makeButton(tr("Choose a Folder of Runs…"));
    connect(files, &QPushButton::clicked, this, &StartPage::logsRequested);
    connect(folder, &QPushButton::clicked, this, &StartPage::folderRequested);
    QLabel* kinds = paragraph(
        tr("Choose or drop the logs of your runs: TensorBoard events, Weights & Biases or MLflow "
           "exports, trainer_state.json, CSV, JSON Lines, or a saved console."));
    kinds->setAlignment(Qt::AlignCenter);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(files);
    buttons->addWidget(folder);
    buttons->addStretch();
    auto* chooser = new QWidget;
    auto* layout = new QVBoxLayout(chooser);
    layout->addStretch();
    layout->addWidget(kinds);
    layout->addLayout(buttons);
    layout->addStretch();
    return chooser;
}

QLayout* StartPage::makeExamples() {
    constexpr int columns = 4;
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    for (const Example& example : examples()) {
        const QString key = QString::fromStdString(example.key);
        QPushButton* link = makeLink(shown(example.title));
        link->setObjectName(key);
        link->setToolTip(asToolTip(shown(example.description)));
        link->setAccessibleDescription(shown(example.description));
        connect(link, &QPushButton::clicked, this, [this, key] { emit exampleChosen(key); });
        const int place = grid->count();
        grid->addWidget(link, place / columns, place % columns, Qt::AlignLeft);
        grid->setColumnStretch(place % columns, 1);
    }
    return grid;
}

QWidget* StartPage::makeDropZone(const std::vector<Starter>& starters) {
    auto* zone = new QFrame;
    zone->setProperty("role", "drop");
    QLabel* kinds = paragraph(
        tr("Or drop a file here: a project, a trainer's config, a model's config.json, a training "
           "log, a serving benchmark, a request trace or an OpenDSS feeder."),
        "muted");
    kinds->setAlignment(Qt::AlignCenter);
    QPushButton* open = makeButton(tr("Open a File…"));
    connect(open, &QPushButton::clicked, this, &StartPage::openRequested);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(open);
    for (const Starter& starter : starters) {
        if (!starter.onStartPage.empty()) {
            QPushButton* start = makeButton(shown(starter.onStartPage));
            connect(start, &QPushButton::clicked, this,
                    [this, wanted = starter.kind] { emit itemRequested(wanted); });
            buttons->addWidget(start);
        }
    }
    buttons->addStretch();
    auto* layout = new QVBoxLayout(zone);
    layout->setContentsMargins(2 * gap, gap + gap / 2, 2 * gap, gap + gap / 2);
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
        QPushButton* link = makeLink(fontMetrics().elidedText(
            QDir::toNativeSeparators(path), Qt::ElideLeft, columnWidth - 4 * gap));
        connect(link, &QPushButton::clicked, this, [this, path] { emit fileChosen(path); });
        m_recent->addWidget(link);
    }
}

} // namespace loadline
