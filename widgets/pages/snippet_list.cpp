#include "widgets/pages/snippet_list.h"

#include "engine/core/names.h"
#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QClipboard>
#include <QComboBox>
#include <QGridLayout>
#include <QGuiApplication>
#include <QPushButton>
#include <QTimer>

namespace loadline {

SnippetList::SnippetList() {
    auto* cards = new QVBoxLayout(this);
    cards->setContentsMargins({});
    cards->setSpacing(gap);
}

void SnippetList::setSnippets(const std::vector<Snippet>& snippets) {
    constexpr int mostCards = 16;
    if (snippets == m_snippets) {
        return;
    }
    m_snippets = snippets;
    clearLayout(*layout());
    if (countOf(snippets) <= mostCards) {
        for (const Snippet& snippet : snippets) {
            addCard(paragraph(shown(snippet.title)))->setText(QString::fromStdString(snippet.code));
        }
        return;
    }
    QStringList titles;
    for (const Snippet& snippet : snippets) {
        titles.push_back(shown(snippet.title));
    }
    auto* choice = new QComboBox;
    choice->setObjectName("snippet");
    choice->setAccessibleName(shown(phrase("Command")));
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMaxVisibleItems(20);
    choice->addItems(titles);
    choice->setCurrentIndex(std::min(m_chosen, countOf(snippets) - 1));
    QLabel* code = addCard(choice);
    const auto showCode = [this, code](int index) {
        m_chosen = index;
        code->setText(QString::fromStdString(m_snippets.at(index).code));
    };
    connect(choice, &QComboBox::currentIndexChanged, code, showCode);
    showCode(choice->currentIndex());
}

QLabel* SnippetList::addCard(QWidget* heading) {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    heading->setFont(uiFont(12, QFont::DemiBold));
    QLabel* code = paragraph();
    code->setFont(codeFont(12));
    auto* copy = new QPushButton(themedIcon(QStringLiteral("clipboard")), tr("Copy"));
    copy->setObjectName("copy");
    copy->setAutoDefault(true);
    connect(copy, &QPushButton::clicked, copy, [copy, code] {
        QGuiApplication::clipboard()->setText(code->text());
        copy->setText(tr("Copied"));
        QTimer::singleShot(1500, copy, [copy] { copy->setText(tr("Copy")); });
    });
    auto* grid = new QGridLayout(card);
    grid->addWidget(heading, 0, 0);
    grid->addWidget(copy, 0, 1);
    grid->addWidget(code, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    layout()->addWidget(card);
    return code;
}

} // namespace loadline
