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

/// One field: its label, the input that suits its type, and a line for what is wrong with it.
/// The input's object name is the field's key.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    explicit FieldEditor(const FieldSpec& spec);

    const std::string& key() const { return m_state.spec.key; }
    /// Text that the user is still typing stays, unless `discardTyping`.
    void setState(FieldState state, bool discardTyping);
    /// What the last answer says about this field; empty for nothing.
    void setFinding(const QString& text, Tone tone);
    /// Why the value just entered was not taken. It shows until the next edit.
    void refuse(const QString& reason);
    /// Enters what has been typed so far.
    void commit();

signals:
    void edited(const loadline::Value& value);
    /// The user has paused on a value without entering it yet.
    void previewed(const loadline::Value& value);
    void previewEnded();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeLine(const FieldSpec& spec);
    void fillChoices();
    void showValue();
    void showMessage();
    /// Puts the input beside its label, or below it if either would be cut.
    void arrange(bool isOtherItem);
    void step(int direction);
    bool handleKey(const QKeyEvent& key);
    Result<Value> typedValue() const;

    FieldState m_state;
    QLineEdit* m_line = nullptr;
    QComboBox* m_choice = nullptr;
    QCheckBox* m_flag = nullptr;
    bool m_ownsLine = false;
    QLabel* m_label;
    QLabel* m_message;
    QTimer* m_pause;
    QString m_refusal;
    QString m_finding;
    Tone m_findingTone = Tone::Plain;
};

} // namespace loadline
