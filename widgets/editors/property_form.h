#pragma once

#include "engine/project/items.h"
#include "engine/sheet/sheet.h"

#include <QScrollArea>
#include <QSet>

#include <list>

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
    /// Marks the field of each of these findings that is on the item.
    void setFindings(const std::vector<Finding>& findings);
    void refuse(const std::string& key, const Problem& problem);
    void focusField(const std::string& key);
    /// Enters whatever is half typed, as before a save.
    void commit();

signals:
    void edited(const loadline::Edit& edit);
    void previewed(const loadline::Edit& edit);
    void previewEnded();
    /// What is wrong with the fields in view, a line each, and the worst tone among them.
    void messagesChanged(const QString& lines, loadline::Tone worst);

private:
    struct Entry {
        FieldEditor* editor;
        /// The button that folds its group; null for a field that is always in view.
        QToolButton* fold;
        QString group;
    };

    /// The editors for one list of fields.
    struct Form {
        const Kind* kind;
        QWidget* widget;
        std::vector<Entry> entries;

        bool hasFields(const std::vector<FieldState>& fields) const;
    };

    const std::vector<Entry>& entries() const { return m_forms.front().entries; }
    void showFields(const std::vector<FieldState>& fields, bool discardTyping);
    void gatherMessages();
    void switchForm(const std::vector<FieldState>& fields);
    Form build(const std::vector<FieldState>& fields);
    QToolButton* addGroup(const QString& title, QVBoxLayout& layout, QVBoxLayout*& box);

    ItemId m_item;
    QVBoxLayout* m_layout;
    /// The form in view comes first. The last few are kept, as editors are slow to make.
    std::list<Form> m_forms;
    QSet<QString> m_openGroups;
};

} // namespace loadline
