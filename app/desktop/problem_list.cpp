#include "app/desktop/problem_list.h"

#include "engine/core/names.h"
#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QToolButton>
#include <span>

namespace loadline {

ProblemList::ProblemList() : m_counter(new QToolButton) {
    setAccessibleName(tr("Problems"));
    setFrameShape(NoFrame);
    setWordWrap(true);
    setSpacing(2);
    // Wrapping hundreds of rows at once would stall the window.
    setLayoutMode(Batched);
    setBatchSize(30);
    setIconSize({14, 14});
    setFont(uiFont(12));
    m_counter->setObjectName("problemCount");
    m_counter->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_counter->setIconSize({20, 13});
    m_counter->setFont(uiFont(12));
    const auto choose = [this](const QModelIndex& index) {
        emit problemChosen(Finding(m_problems.at(index.row())));
    };
    connect(this, &QListWidget::clicked, this, choose);
    connect(this, &QListWidget::activated, this, choose);
}

void ProblemList::setProblems(std::vector<Finding> problems) {
    std::ranges::stable_sort(problems, std::greater(), &Finding::tone);
    const bool looksSame =
        !m_counter->text().isEmpty() &&
        std::ranges::equal(problems, m_problems, [](const Finding& one, const Finding& other) {
            return one.tone == other.tone && one.text == other.text;
        });
    m_problems = std::move(problems);
    if (looksSame) {
        return;
    }
    clear();
    constexpr std::size_t mostRows = 300;
    for (const Finding& problem :
         std::span(m_problems).first(std::min(mostRows, m_problems.size()))) {
        addItem(new QListWidgetItem(iconOf(problem.tone), shown(problem.text)));
    }
    m_counter->setIcon(iconOf(m_problems.empty() ? Tone::Good : m_problems.front().tone));
    m_counter->setText(m_problems.empty()
                           ? tr("No problems")
                           : shown(counted(countOf(m_problems), "%1 problem", "%1 problems")));
}

} // namespace loadline
