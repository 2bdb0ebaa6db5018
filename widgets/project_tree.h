#pragma once

#include "engine/project/items.h"
#include "engine/sheet/sheet.h"

#include <QTreeWidget>

namespace loadline {

/// The project's items by kind, each marked with its worst problem.
class ProjectTree : public QTreeWidget {
    Q_OBJECT

public:
    ProjectTree();

    void setProject(const Project& project, const ItemId& current);
    void setProblems(const std::vector<Finding>& problems);

signals:
    void itemChosen(const loadline::ItemId& item);

private:
    void rebuild(const std::vector<ItemId>& items);

    std::vector<std::pair<ItemId, QTreeWidgetItem*>> m_rows;
    ItemId m_current;
};

} // namespace loadline
