#pragma once

#include "engine/project/items.h"
#include "engine/sheet/sheet.h"

#include <QTreeWidget>

namespace loadline {

/// The overview, then the project's items by kind, each marked with its worst problem.
class ProjectTree : public QTreeWidget {
    Q_OBJECT

public:
    ProjectTree();

    void setProject(const Project& project, const ItemId& current);
    void setProblems(const std::vector<Finding>& problems);
    /// Chooses the item after the one in view, or for -1 the one before.
    void step(int direction);

signals:
    void itemChosen(const loadline::ItemId& item);

protected:
    bool viewportEvent(QEvent* event) override;

private:
    struct ProblemMark {
        Tone worst = Tone::Plain;
        std::vector<Text> texts;

        bool operator==(const ProblemMark&) const = default;
    };

    void rebuild(const std::vector<ItemId>& items);

    std::vector<std::pair<ItemId, QTreeWidgetItem*>> m_rows;
    std::map<ItemId, ProblemMark> m_marks;
    ItemId m_current;
};

} // namespace loadline
