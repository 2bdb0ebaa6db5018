#include "widgets/project_tree.h"

#include "engine/project/what_ifs.h"
#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QStyledItemDelegate>

#include <algorithm>
#include <span>

namespace loadline {
namespace {

constexpr int iconNameRole = Qt::UserRole;

/// A set with very many runs lists only the one in view; its page has them all.
std::vector<ItemId> listedItems(const Project& project, const ItemId& current) {
    constexpr std::size_t mostParts = 200;
    constexpr std::size_t mostRows = 1500;
    std::vector<ItemId> items{overviewId};
    const bool isCrowded = allItems(project).size() > mostRows;
    for (const Kind* kind : kindsIn(project)) {
        for (const ItemId& item : itemsOf(project, kind)) {
            const std::vector<ItemId> parts = childrenOf(project, item);
            const bool listsAll = !kind->holdsRuns || (parts.size() <= mostParts &&
                                                       (!isCrowded || item == current.owner()));
            items.push_back(item);
            std::ranges::copy_if(parts, std::back_inserter(items),
                                 [&](const ItemId& part) { return listsAll || part == current; });
        }
    }
    return items;
}

/// Gives a long name a second or a third line, as both of its ends may tell it from its siblings.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView& tree) : QStyledItemDelegate(&tree), m_tree(tree) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int mostLines = 3;
        // The style keeps three pixels on each side of the icon and of the text.
        constexpr int margins = 12;
        QStyleOptionViewItem styled = option;
        initStyleOption(&styled, index);
        int room = m_tree.columnWidth(0) - m_tree.iconSize().width() - margins;
        for (QModelIndex level = index; level.isValid(); level = level.parent()) {
            room -= m_tree.indentation();
        }
        const QFontMetrics metrics(styled.font);
        const int wrapped =
            metrics.boundingRect(0, 0, room, 0, Qt::TextWordWrap, styled.text).height();
        styled = option;
        styled.features.setFlag(QStyleOptionViewItem::WrapText, false);
        return QStyledItemDelegate::sizeHint(styled, index) +
               QSize(0, std::clamp(wrapped, metrics.height(), mostLines * metrics.lineSpacing()) -
                            metrics.height());
    }

private:
    const QTreeView& m_tree;
};

} // namespace

ProjectTree::ProjectTree() {
    setProperty("role", "outline");
    setAccessibleName(tr("Project"));
    setHeaderHidden(true);
    setWordWrap(true);
    setItemDelegateForColumn(0, new WrappingDelegate(*this));
    setColumnCount(2);
    setIndentation(gap + gap / 2);
    setIconSize({14, 14});
    setFont(uiFont(12));
    setMinimumWidth(20 * gap);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(3 * gap);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, 3 * gap);
    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
    // A heading has no page, so a click on it leaves the highlight on the item in view.
    connect(this, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* clicked) {
        const auto inView =
            std::ranges::find(m_rows, m_current, &std::pair<ItemId, QTreeWidgetItem*>::first);
        if (!clicked->flags().testFlag(Qt::ItemIsSelectable) && inView != m_rows.end()) {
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
    const std::vector<ItemId> items = listedItems(project, current);
    if (!std::ranges::equal(m_rows, items, {}, &std::pair<ItemId, QTreeWidgetItem*>::first)) {
        rebuild(items);
    }
    std::map<std::string_view, QIcon> icons;
    for (const auto& [item, row] : m_rows) {
        if (item == current && currentItem() != row) {
            setCurrentItem(row);
        }
        if (item == overviewId) {
            continue;
        }
        const bool isCopy = !item.isPart() && isWhatIf(project, item);
        if (row->font(0).italic() != isCopy) {
            QFont slanted = font();
            slanted.setItalic(isCopy);
            row->setFont(0, slanted);
        }
        const std::string& name = nameOf(project, item);
        row->setText(0, QString::fromStdString(shortNameOf(project, item)));
        const std::string_view icon = iconOf(project, item);
        if (const QString wanted = QString::fromStdString(std::string(icon));
            row->data(0, iconNameRole) != wanted) {
            row->setData(0, iconNameRole, wanted);
            row->setIcon(0, icons.contains(icon) ? icons[icon] : icons[icon] = themedIcon(wanted));
        }
        row->setToolTip(0, asToolTip(QString::fromStdString(name)));
    }
}

void ProjectTree::rebuild(const std::vector<ItemId>& items) {
    clear();
    m_rows.clear();
    m_marks.clear();
    QList<QTreeWidgetItem*> groups{new QTreeWidgetItem({shown(phrase("Overview"))})};
    groups.front()->setIcon(0, themedIcon(QStringLiteral("columns-gap")));
    groups.front()->setFont(0, uiFont(12, QFont::DemiBold));
    m_rows.emplace_back(overviewId, groups.front());
    for (const ItemId& item : std::span(items).subspan(1)) {
        if (m_rows.size() == 1 || m_rows.back().first.owner().kind != item.owner().kind) {
            groups.push_back(new QTreeWidgetItem({shown(item.kind->plural)}));
            groups.back()->setFlags(Qt::ItemIsEnabled);
            groups.back()->setFont(0, uiFont(12, QFont::DemiBold));
        }
        QTreeWidgetItem* group = groups.back();
        auto* row =
            new QTreeWidgetItem(item.isPart() ? group->child(group->childCount() - 1) : group);
        m_rows.emplace_back(item, row);
    }
    addTopLevelItems(groups);
    expandAll();
    // A profile's dozens of runs would push all else out of view.
    for (const auto& [item, row] : m_rows) {
        row->setExpanded(item == overviewId || !item.kind->isMeasured || row->childCount() <= 8);
    }
}

void ProjectTree::step(int direction) {
    const auto place =
        std::ranges::find(m_rows, m_current, &std::pair<ItemId, QTreeWidgetItem*>::first) -
        m_rows.begin();
    const auto count = std::ssize(m_rows);
    emit itemChosen(ItemId(m_rows.at((place + direction + count) % count).first));
}

void ProjectTree::setProblems(const std::vector<Finding>& problems) {
    constexpr std::size_t mostTexts = 10;
    std::map<ItemId, ProblemMark> marks;
    for (const Finding& problem : problems) {
        ProblemMark& mark = marks[problem.item];
        mark.worst = std::max(mark.worst, problem.tone);
        if (mark.texts.size() < mostTexts) {
            mark.texts.push_back(problem.text);
        }
    }
    if (marks == m_marks) {
        return;
    }
    const auto toneIn = [](const std::map<ItemId, ProblemMark>& all, const ItemId& item) {
        const auto found = all.find(item);
        return found == all.end() ? std::nullopt : std::optional(found->second.worst);
    };
    for (const auto& [item, row] : m_rows) {
        if (const std::optional<Tone> tone = toneIn(marks, item); tone != toneIn(m_marks, item)) {
            row->setIcon(1, tone ? loadline::iconOf(*tone) : QIcon());
        }
    }
    m_marks = std::move(marks);
}

bool ProjectTree::viewportEvent(QEvent* event) {
    // Tool tips are worded only when they are asked for, as there may be thousands.
    if (event->type() == QEvent::ToolTip) {
        const auto row = std::ranges::find(m_rows, itemAt(static_cast<QHelpEvent*>(event)->pos()),
                                           &std::pair<ItemId, QTreeWidgetItem*>::second);
        if (row != m_rows.end()) {
            const auto mark = m_marks.find(row->first);
            row->second->setToolTip(
                1, mark == m_marks.end() ? QString()
                                         : asToolTip(shown(Text::join(mark->second.texts, "\n"))));
        }
    }
    return QTreeWidget::viewportEvent(event);
}

} // namespace loadline
