#include "widgets/project_tree.h"

#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QHeaderView>

#include <algorithm>

namespace loadline {
namespace {

QIcon iconOf(ItemKind kind) {
    return themedIcon(QLatin1String(std::array{"gpu-card",
                                               "speedometer2",
                                               "cpu",
                                               "box",
                                               "record-circle",
                                               "hdd-stack",
                                               "graph-up",
                                               "building",
                                               "graph-down-arrow",
                                               "sliders",
                                               "sun",
                                               "table",
                                               "diagram-3",
                                               "activity",
                                               "layers",
                                               "record-circle",
                                               "dot",
                                               "table",
                                               "journal-text",
                                               "arrow-repeat",
                                               "record-circle",
                                               "dot",
                                               "clipboard-data",
                                               "sliders",
                                               "tag",
                                               "graph-down",
                                               "dot",
                                               "rulers",
                                               "lightning-charge"}
                                        .at(static_cast<int>(kind))));
}

} // namespace

ProjectTree::ProjectTree() {
    setProperty("role", "outline");
    setAccessibleName(tr("Project"));
    setHeaderHidden(true);
    setColumnCount(2);
    setIndentation(gap + gap / 2);
    setIconSize({14, 14});
    setFont(uiFont(12));
    setTextElideMode(Qt::ElideMiddle);
    setMinimumWidth(20 * gap);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(3 * gap);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, 3 * gap);
    // A heading has no page, so a click on it leaves the highlight on the item in view.
    connect(this, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* clicked) {
        const auto inView =
            std::ranges::find(m_rows, m_current, &std::pair<ItemId, QTreeWidgetItem*>::first);
        if (clicked->parent() == nullptr && inView != m_rows.end()) {
            setCurrentItem(inView->second);
        }
    });
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* current) {
        const auto found =
            std::ranges::find(m_rows, current, &std::pair<ItemId, QTreeWidgetItem*>::second);
        if (found != m_rows.end()) {
            emit itemChosen(ItemId(found->first));
        }
    });
}

void ProjectTree::setProject(const Project& project, const ItemId& current) {
    const QSignalBlocker quiet(this);
    m_current = current;
    if (!std::ranges::equal(m_rows, allItems(project), {},
                            &std::pair<ItemId, QTreeWidgetItem*>::first)) {
        rebuild(project);
    }
    for (const auto& [item, row] : m_rows) {
        const std::string name = nameOf(project, item);
        row->setText(0, QString::fromStdString(item.kind == ItemKind::Model
                                                   ? project.models[item.index].shortName()
                                                   : name));
        if (item.kind == ItemKind::Neighbour) {
            const bool isSolar =
                project.sites[item.index].neighbours[item.child].kind == NeighbourKind::Solar;
            row->setIcon(0, isSolar ? iconOf(item.kind) : themedIcon(QStringLiteral("plug")));
        }
        row->setToolTip(0, asToolTip(QString::fromStdString(name)));
        if (item == current && currentItem() != row) {
            setCurrentItem(row);
        }
    }
}

void ProjectTree::rebuild(const Project& project) {
    clear();
    m_rows.clear();
    const auto addRow = [this](const ItemId& item, QTreeWidgetItem* parent) {
        QTreeWidgetItem* row = m_rows.emplace_back(item, new QTreeWidgetItem(parent)).second;
        row->setIcon(0, iconOf(item.kind));
        return row;
    };
    for (const ItemKind kind : topLevelKinds) {
        const std::vector<ItemId> items = itemsOf(project, kind);
        if (items.empty()) {
            continue;
        }
        auto* group = new QTreeWidgetItem(this, {shown(infoOf(kind).plural)});
        group->setFlags(Qt::ItemIsEnabled);
        group->setFont(0, uiFont(12, QFont::DemiBold));
        for (const ItemId& item : items) {
            QTreeWidgetItem* row = addRow(item, group);
            for (const ItemId& child : childrenOf(project, item)) {
                addRow(child, row);
            }
        }
    }
    expandAll();
    // A profile's dozens of runs would push all else out of view.
    for (const auto& [item, row] : m_rows) {
        row->setExpanded((item.kind != ItemKind::RunSet && item.kind != ItemKind::RlRunSet) ||
                         row->childCount() <= 8);
    }
}

void ProjectTree::setProblems(const std::vector<Finding>& problems) {
    for (const auto& [item, row] : m_rows) {
        Tone worst = Tone::Plain;
        std::vector<Text> texts;
        for (const Finding& problem : problems) {
            if (problem.item != item) {
                continue;
            }
            worst = std::max(worst, problem.tone);
            texts.push_back(problem.text);
        }
        row->setIcon(1, texts.empty() ? QIcon() : loadline::iconOf(worst));
        row->setToolTip(1, asToolTip(shown(Text::join(texts, "\n"))));
    }
}

} // namespace loadline
