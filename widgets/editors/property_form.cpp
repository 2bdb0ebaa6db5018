#include "widgets/editors/property_form.h"

#include "widgets/editors/field_editor.h"
#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QToolButton>

#include <algorithm>

namespace loadline {

PropertyForm::PropertyForm() {
    auto* content = new QWidget;
    m_layout = new QVBoxLayout(content);
    m_layout->setContentsMargins(gap + gap / 2, 0, gap + gap / 2, gap);
    m_layout->setSpacing(gap / 2);
    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(30 * gap);
}

void PropertyForm::setFields(const ItemId& item, const std::vector<FieldState>& fields) {
    const bool otherItem = std::exchange(m_item, item) != item;
    const auto same = [](const Entry& entry, const FieldState& field) {
        return entry.editor->key() == field.spec.key;
    };
    if (!std::ranges::equal(m_entries, fields, same)) {
        build(fields);
    }
    for (std::size_t i = 0; i < fields.size(); ++i) {
        m_entries[i].editor->setState(fields[i], otherItem);
        m_entries[i].editor->setVisible(fields[i].applies);
    }
    for (const Entry& entry : m_entries) {
        if (entry.fold) {
            entry.fold->setVisible(std::ranges::any_of(m_entries, [&entry](const Entry& other) {
                return other.fold == entry.fold && !other.editor->isHidden();
            }));
        }
    }
}

void PropertyForm::build(const std::vector<FieldState>& fields) {
    for (const Entry& entry : m_entries) {
        entry.editor->disconnect(this);
    }
    m_entries.clear();
    clearLayout(*m_layout);
    std::map<QString, std::pair<QToolButton*, QVBoxLayout*>> groups;
    int unfolded = 0;
    for (const FieldState& field : fields) {
        auto* editor = new FieldEditor(field.spec);
        const QString title = shown(field.spec.group);
        auto& [fold, box] = groups[title];
        if (title.isEmpty()) {
            m_layout->insertWidget(unfolded++, editor);
        } else {
            if (fold == nullptr) {
                fold = addGroup(title, box);
            }
            box->addWidget(editor);
        }
        m_entries.push_back({editor, fold});
        connect(editor, &FieldEditor::edited, this, [this, editor](const Value& value) {
            emit edited({m_item, editor->key(), value});
        });
        connect(editor, &FieldEditor::previewed, this, [this, editor](const Value& value) {
            emit previewed({m_item, editor->key(), value});
        });
        connect(editor, &FieldEditor::previewEnded, this, &PropertyForm::previewEnded);
    }
    m_layout->addStretch();
}

QToolButton* PropertyForm::addGroup(const QString& title, QVBoxLayout*& box) {
    auto* fold = new QToolButton;
    fold->setText(asButtonText(title));
    fold->setFont(uiFont(12, QFont::DemiBold));
    fold->setIconSize({10, 10});
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold->setCheckable(true);
    fold->setChecked(m_openGroups.contains(title));
    auto* body = new QWidget;
    box = new QVBoxLayout(body);
    box->setContentsMargins(0, 0, 0, gap / 2);
    box->setSpacing(gap / 2);
    m_layout->addWidget(fold);
    m_layout->addWidget(body);
    const auto setOpen = [this, fold, body, title](bool open) {
        fold->setIcon(
            themedIcon(open ? QStringLiteral("chevron-down") : QStringLiteral("chevron-right")));
        body->setVisible(open);
        if (open) {
            m_openGroups.insert(title);
        } else {
            m_openGroups.remove(title);
        }
    };
    connect(fold, &QToolButton::toggled, this, setOpen);
    setOpen(fold->isChecked());
    return fold;
}

void PropertyForm::setFindings(const std::vector<Finding>& findings) {
    for (const Entry& entry : m_entries) {
        std::vector<Text> briefs;
        Tone worst = Tone::Plain;
        for (const Finding& finding : findings) {
            if (finding.item != m_item || finding.field != entry.editor->key()) {
                continue;
            }
            briefs.push_back(finding.brief);
            worst = std::max(worst, finding.tone);
        }
        entry.editor->setFinding(shown(Text::join(briefs, "\n")), worst);
        // A broken limit must not hide in a folded group.
        if (worst == Tone::Bad && entry.fold) {
            entry.fold->setChecked(true);
        }
    }
}

void PropertyForm::refuse(const std::string& key, const Problem& problem) {
    for (const Entry& entry : m_entries) {
        if (entry.editor->key() == key) {
            entry.editor->refuse(shown(sentences({problem.message, problem.fix})));
        }
    }
}

void PropertyForm::focusField(const std::string& key) {
    for (const Entry& entry : m_entries) {
        if (entry.editor->key() != key) {
            continue;
        }
        if (entry.fold) {
            entry.fold->setChecked(true);
        }
        entry.editor->setFocus(Qt::TabFocusReason);
        ensureWidgetVisible(entry.editor);
    }
}

void PropertyForm::commit() {
    // A copy, as an edit may lead back to setFields.
    for (const Entry& entry : std::vector(m_entries)) {
        entry.editor->commit();
    }
}

} // namespace loadline
