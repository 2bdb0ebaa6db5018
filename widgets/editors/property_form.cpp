#include "widgets/editors/property_form.h"

#include "widgets/editors/field_editor.h"
#include "widgets/hold_still.h"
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
    m_layout->setSpacing(0);
    m_layout->addStretch();
    m_forms.push_back(build({}));
    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(30 * gap);
}

bool PropertyForm::Form::hasFields(const std::vector<FieldState>& fields) const {
    return std::ranges::equal(entries, fields, [](const Entry& entry, const FieldState& field) {
        return entry.editor->key() == field.spec.key;
    });
}

void PropertyForm::setFields(const ItemId& item, const std::vector<FieldState>& fields) {
    const bool isOtherItem = std::exchange(m_item, item) != item;
    const bool isOtherForm =
        m_forms.front().kind != item.kind || !m_forms.front().hasFields(fields);
    if (isOtherForm) {
        switchForm(fields);
    }
    const QWidget* edited = window()->focusWidget();
    const auto staysAsShown = [](const Entry& entry, const FieldState& field) {
        return entry.editor->isHidden() != field.applies;
    };
    if (isOtherItem || isOtherForm) {
        closeGaps(*this);
        showFields(fields, true);
        gatherMessages();
    } else if (widget()->isAncestorOf(edited) &&
               !std::ranges::equal(entries(), fields, staysAsShown)) {
        holdStill(*this, *edited, [&] { showFields(fields, false); });
    } else {
        showFields(fields, false);
    }
}

void PropertyForm::showFields(const std::vector<FieldState>& fields, bool discardTyping) {
    for (std::size_t i = 0; i < fields.size(); ++i) {
        entries()[i].editor->setState(fields[i], discardTyping);
        entries()[i].editor->setVisible(fields[i].applies);
    }
    for (const Entry& entry : entries()) {
        if (entry.fold) {
            entry.fold->setVisible(std::ranges::any_of(entries(), [&entry](const Entry& other) {
                return other.fold == entry.fold && !other.editor->isHidden();
            }));
        }
    }
    m_forms.front().widget->show();
}

void PropertyForm::gatherMessages() {
    QStringList lines;
    Tone worst = Tone::Plain;
    for (const Entry& entry : entries()) {
        if (const QString line = entry.editor->message(); !line.isEmpty()) {
            // What the user has just typed comes first.
            lines.insert(entry.editor->isRefused() ? 0 : lines.size(), line);
            worst = std::max(worst, entry.editor->tone());
        }
    }
    emit messagesChanged(lines.join(u'\n'), worst);
}

void PropertyForm::switchForm(const std::vector<FieldState>& fields) {
    constexpr std::size_t mostForms = 8;
    // A line that loses the focus enters its text, which must not reach the next item.
    for (const Entry& entry : entries()) {
        entry.editor->blockSignals(true);
    }
    m_forms.front().widget->hide();
    const auto kept = std::ranges::find_if(m_forms, [&](const Form& form) {
        return form.kind == m_item.kind && form.hasFields(fields);
    });
    if (kept == m_forms.end()) {
        m_forms.push_front(build(fields));
    } else {
        m_forms.splice(m_forms.begin(), m_forms, kept);
    }
    for (const Entry& entry : entries()) {
        entry.editor->blockSignals(false);
        entry.editor->setFinding({}, Tone::Plain);
        if (entry.fold) {
            entry.fold->setChecked(m_openGroups.contains(entry.group));
        }
    }
    if (m_forms.size() > mostForms) {
        m_forms.back().widget->deleteLater();
        m_forms.pop_back();
    }
}

PropertyForm::Form PropertyForm::build(const std::vector<FieldState>& fields) {
    Form form{m_item.kind, new QWidget};
    m_layout->insertWidget(0, form.widget);
    form.widget->hide();
    auto* layout = new QVBoxLayout(form.widget);
    layout->setContentsMargins({});
    layout->setSpacing(gap / 2);
    std::map<QString, std::pair<QToolButton*, QVBoxLayout*>> groups;
    int unfolded = 0;
    for (const FieldState& field : fields) {
        auto* editor = new FieldEditor(field.spec);
        const QString title = shown(field.spec.group);
        auto& [fold, box] = groups[title];
        if (title.isEmpty()) {
            layout->insertWidget(unfolded++, editor);
        } else {
            if (fold == nullptr) {
                fold = addGroup(title, *layout, box);
            }
            box->addWidget(editor);
        }
        form.entries.push_back({editor, fold, title});
        connect(editor, &FieldEditor::edited, this, [this, editor](const Value& value) {
            emit edited({m_item, editor->key(), value});
        });
        connect(editor, &FieldEditor::previewed, this, [this, editor](const Value& value) {
            emit previewed({m_item, editor->key(), value});
        });
        connect(editor, &FieldEditor::messageChanged, this, &PropertyForm::gatherMessages);
        connect(editor, &FieldEditor::previewEnded, this, &PropertyForm::previewEnded);
    }
    return form;
}

QToolButton* PropertyForm::addGroup(const QString& title, QVBoxLayout& layout, QVBoxLayout*& box) {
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
    layout.addWidget(fold);
    layout.addWidget(body);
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
    for (const Entry& entry : entries()) {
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
        if (worst == Tone::Bad && entry.fold && !entry.fold->isChecked()) {
            const auto unfold = [&entry] { entry.fold->setChecked(true); };
            if (const QWidget* edited = window()->focusWidget(); widget()->isAncestorOf(edited)) {
                holdStill(*this, *edited, unfold);
            } else {
                unfold();
            }
        }
    }
}

void PropertyForm::refuse(const std::string& key, const Problem& problem) {
    for (const Entry& entry : entries()) {
        if (entry.editor->key() == key) {
            entry.editor->refuse(shown(sentences({problem.message, problem.fix})));
        }
    }
}

void PropertyForm::focusField(const std::string& key) {
    for (const Entry& entry : entries()) {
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
    for (const Entry& entry : std::vector(entries())) {
        entry.editor->commit();
    }
}

} // namespace loadline
