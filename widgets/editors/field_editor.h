#pragma once

#include "engine/project/items.h"
#include "engine/sheet/sheet.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QTimer;

namespace loadline {

/// One field: its label, and the input that suits its type, whose object name is the field's key.
/// A fault only colours it. Its owner shows the message elsewhere, so that no field is pushed down.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    enum class Label { WhereItFits, Above };

    explicit FieldEditor(const FieldSpec& spec, Label label = Label::WhereItFits);

    const std::string& key() const { return m_state.spec.key; }
    /// Text that the user is still typing stays, unless `discardTyping`.
    void setState(FieldState state, bool discardTyping);
    /// What the last answer says about this field; empty for nothing.
    void setFinding(const QString& text, Tone tone);
    /// Why the value just entered was not taken. It shows until the next edit.
    void refuse(const QString& reason);
    /// Enters what has been typed so far.
    void commit();
    /// The refusal or else the finding, after the field's label. It is empty if there is neither.
    QString message() const;
    Tone tone() const;
    bool isRefused() const { return !m_refusal.isEmpty(); }

signals:
    void edited(const loadline::Value& value);
    /// The user has paused on a value without entering it yet.
    void previewed(const loadline::Value& value);
    void previewEnded();
    void messageChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeLine(const FieldSpec& spec);
    void fillChoices();
    void showValue();
    void showMessage();
    /// Puts the input beside its label, or below it if either would be cut.
    void arrange(bool isOtherItem, bool hasOtherChoices);
    QString longestChoice() const;
    void step(int direction);
    bool handleKey(const QKeyEvent& key);
    Result<Value> typedValue() const;

    FieldState m_state;
    QLineEdit* m_line = nullptr;
    QComboBox* m_choice = nullptr;
    QCheckBox* m_flag = nullptr;
    Label m_labelPlace;
    bool m_ownsLine = false;
    /// The hint for an empty field, as it was when the field was last arranged.
    Text m_arrangedFor;
    QLabel* m_label;
    QString m_shownMessage;
    QTimer* m_pause;
    QString m_refusal;
    QString m_finding;
    Tone m_findingTone = Tone::Plain;
};

} // namespace loadline
