#pragma once

#include "engine/sheet/sheet.h"

#include <QListWidget>

class QToolButton;

namespace loadline {

/// Every warning and problem in the project, and the status-bar button that counts them.
class ProblemList : public QListWidget {
    Q_OBJECT

public:
    ProblemList();

    void setProblems(std::vector<Finding> problems);
    /// Whoever shows it owns it.
    QToolButton* counter() const { return m_counter; }

signals:
    void problemChosen(const loadline::Finding& problem);

private:
    std::vector<Finding> m_problems;
    QToolButton* m_counter;
};

} // namespace loadline
