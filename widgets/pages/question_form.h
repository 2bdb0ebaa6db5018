#pragma once

#include "engine/workbench/first_questions.h"

#include <QWidget>

class QLabel;

namespace loadline {

class FieldEditor;

/// The fields of one question on the start page, and the button that answers it.
class QuestionForm : public QWidget {
    Q_OBJECT

public:
    explicit QuestionForm(FirstQuestion question);

signals:
    /// `begun` is a new project, open at the answer.
    void answered(const QString& title, const loadline::Changed& begun);

private:
    void submit();
    void setRefusal(const QString& reason);
    void showMessage();

    FirstQuestion m_question;
    std::vector<FieldEditor*> m_editors;
    QLabel* m_message;
    QString m_refusal;
    bool m_holdsBack = false;
};

} // namespace loadline
