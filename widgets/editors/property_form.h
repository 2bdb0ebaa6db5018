#pragma once

#include "engine/project/items.h"
#include "engine/sheet/sheet.h"

#include <QScrollArea>
#include <QSet>

class QToolButton;
class QVBoxLayout;

namespace loadline {

class FieldEditor;

/// Edits any item from its field descriptions. It changes nothing itself: it asks for edits, and
/// shows whatever values it is then given.
class PropertyForm : public QScrollArea {
    Q_OBJECT

public:
    PropertyForm();

    void setFields(const ItemId& item, const std::vector<FieldState>& fields);
    /// Shows each of these findings that is on the item under its field.
    void setFindings(const std::vector<Finding>& findings);
    void refuse(const std::string& key, const Problem& problem);
    void focusField(const std::string& key);
    /// Enters whatever is half typed, as before a save.
    void commit();

signals:
    void edited(const loadline::Edit& edit);
    void previewed(const loadline::Edit& edit);
    void previewEnded();

private:
    struct Entry {
        FieldEditor* editor;
        /// The button that folds its group; null for a field that is always in view.
        QToolButton* fold;
    };

    void build(const std::vector<FieldState>& fields);
    QToolButton* addGroup(const QString& title, QVBoxLayout*& box);

    ItemId m_item;
    QVBoxLayout* m_layout;
    std::vector<Entry> m_entries;
    QSet<QString> m_openGroups;
};

} // namespace loadline
