#include "widgets/pages/question_form.h"

#include "engine/core/names.h"
#include "widgets/editors/field_editor.h"
#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QGridLayout>
#include <QPushButton>

namespace loadline {

QuestionForm::QuestionForm(FirstQuestion question)
    : m_question(std::move(question)), m_message(paragraph({}, "muted")) {
    constexpr int columns = 4;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(2 * gap);
    for (FieldState& field : m_question.fields) {
        const int place = countOf(m_editors);
        auto* editor =
            m_editors.emplace_back(new FieldEditor(field.spec, FieldEditor::Label::Above));
        editor->setState(field, true);
        grid->addWidget(editor, place / columns, place % columns, Qt::AlignTop);
        connect(editor, &FieldEditor::edited, this, [this, editor, &field](const Value& value) {
            field.value = value;
            editor->setState(field, true);
            setRefusal({});
        });
        connect(editor, &FieldEditor::messageChanged, this, [this, editor] {
            m_holdsBack = editor->tone() == Tone::Bad;
            setRefusal(editor->message());
        });
    }
    for (int column = 0; column < columns; ++column) {
        grid->setColumnStretch(column, 1);
    }
    auto* button = new QPushButton(tr("Show the Answer"));
    button->setObjectName("showAnswer");
    button->setProperty("role", "primary");
    button->setAutoDefault(true);
    m_message->setObjectName("questionMessage");
    m_message->setFont(uiFont(12));
    // Its room is kept, so that no message moves the button.
    m_message->setFixedHeight(4 * gap);
    grid->setRowStretch(2, 1);
    grid->addWidget(m_message, 3, 0, 1, columns - 1);
    grid->addWidget(button, 3, columns - 1);
    showMessage();
    connect(button, &QPushButton::clicked, this, &QuestionForm::submit);
    connect(qApp, &QApplication::focusChanged, this, &QuestionForm::showMessage,
            Qt::QueuedConnection);
}

void QuestionForm::showMessage() {
    const QWidget* focus = window()->focusWidget();
    QString help = isAncestorOf(focus) ? focus->accessibleDescription() : QString();
    if (help.isEmpty()) {
        help = tr("You can change all of this afterwards.");
    }
    m_message->setText(m_refusal.isEmpty() ? help : m_refusal);
    setRole(*m_message, m_refusal.isEmpty() ? "muted" : "bad");
}

void QuestionForm::setRefusal(const QString& reason) {
    m_refusal = reason;
    showMessage();
}

void QuestionForm::submit() {
    std::ranges::for_each(m_editors, &FieldEditor::commit);
    // A field that refused its text has its old value again, and an answer for that would mislead.
    if (std::exchange(m_holdsBack, false)) {
        return;
    }
    const Result<Changed> begun = m_question.begin({}, m_question.fields);
    if (begun) {
        emit answered(shown(m_question.title), *begun);
    } else {
        setRefusal(shown(sentences({begun.error().front().message, begun.error().front().fix})));
    }
}

} // namespace loadline
