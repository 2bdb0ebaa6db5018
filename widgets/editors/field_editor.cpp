#include "widgets/editors/field_editor.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QStandardItemModel>
#include <QTimer>

namespace loadline {
namespace {

constexpr int labelWidth = 104;
constexpr int typingPauseMs = 250;

bool isNumber(const FieldSpec& spec) {
    return spec.type == FieldType::Integer || spec.type == FieldType::Real;
}

/// Whether a word of the label, or what the input has to show, needs the width of the whole form.
bool needsOwnLine(const FieldSpec& spec, const QString& value) {
    constexpr int inputRoom = 118;
    const QFontMetrics metrics(uiFont(12));
    const auto isWider = [&metrics](const QString& text, int room) {
        return metrics.horizontalAdvance(text) > room;
    };
    return longestWordWidth(shown(spec.label), uiFont(12)) > labelWidth ||
           // A drop-down's arrow takes more room than a line's margin.
           isWider(value, spec.choices.empty() ? inputRoom : inputRoom - gap) ||
           (spec.choices.empty() &&
            isWider(shown(spec.whenEmpty) + shown(spec.unit), inputRoom + 12));
}

/// Measures only the entries with the most letters, as thousands would stall the window.
int listWidth(const QComboBox& box) {
    constexpr std::size_t mostMeasured = 50;
    std::multimap<qsizetype, int> longest;
    for (int row = 0; row < box.count(); ++row) {
        longest.emplace(box.itemText(row).size(), row);
        if (longest.size() > mostMeasured) {
            longest.erase(longest.begin());
        }
    }
    int width = 0;
    for (const auto& [letters, row] : longest) {
        width = std::max(width, box.view()->sizeHintForIndex(box.model()->index(row, 0)).width());
    }
    return std::min(48 * gap, width + 3 * gap);
}

/// Makes and measures its list only when that is opened, as the list costs more than the box.
class DropDown : public QComboBox {
public:
    DropDown() {
        setMaxVisibleItems(20);
        setFocusPolicy(Qt::StrongFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    }

    void showPopup() override {
        qobject_cast<QListView*>(view())->setUniformItemSizes(true);
        view()->setMinimumWidth(listWidth(*this));
        QComboBox::showPopup();
    }
};

bool hasSameChoices(const FieldSpec& one, const FieldSpec& other) {
    return one.optional == other.optional && one.whenEmpty == other.whenEmpty &&
           std::ranges::equal(one.choices, other.choices,
                              [](const Choice& left, const Choice& right) {
                                  return left.key == right.key && left.label == right.label;
                              });
}

} // namespace

FieldEditor::FieldEditor(const FieldSpec& spec, Label label)
    : m_state{spec},
      m_labelPlace(label),
      m_label(plainLabel(shown(spec.label), "muted")),
      m_pause(new QTimer(this)) {
    QWidget* input = nullptr;
    if (spec.type == FieldType::Flag) {
        input = m_flag = new QCheckBox;
        connect(m_flag, &QCheckBox::clicked, this, [this](bool checked) { emit edited(checked); });
    } else if (spec.type == FieldType::Choice || spec.isPicked) {
        input = m_choice = new DropDown;
        connect(m_choice, &QComboBox::activated, this,
                [this] { emit edited(m_choice->currentData().toString().toStdString()); });
    } else {
        input = makeLine(spec);
    }
    input->setObjectName(QString::fromStdString(spec.key));
    input->setAccessibleName(shown(spec.label));
    input->setAccessibleDescription(shown(spec.help));
    input->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    input->setFont(uiFont(12));
    input->installEventFilter(this);
    setFocusProxy(input);
    setToolTip(asToolTip(shown(spec.help)));

    m_label->setFont(uiFont(12));
    m_label->setWordWrap(true);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(gap / 4);
    layout->addWidget(m_label, 0, 0);
    layout->addWidget(input, 0, 1);
    m_label->setFixedWidth(labelWidth);
    layout->setColumnStretch(1, 1);
}

QWidget* FieldEditor::makeLine(const FieldSpec& spec) {
    m_line = new QLineEdit;
    if (!spec.unit.empty()) {
        QLabel* unit = plainLabel(shown(spec.unit), "muted");
        unit->setFont(uiFont(11));
        unit->setAttribute(Qt::WA_TransparentForMouseEvents);
        auto* inside = new QHBoxLayout(m_line);
        inside->setContentsMargins(0, 0, gap - 2, 0);
        inside->addWidget(unit, 0, Qt::AlignRight);
        m_line->setTextMargins(0, 0, unit->sizeHint().width(), 0);
    }
    m_pause->setSingleShot(true);
    m_pause->setInterval(typingPauseMs);
    if (isNumber(spec)) {
        connect(m_line, &QLineEdit::textEdited, m_pause, qOverload<>(&QTimer::start));
    }
    connect(m_pause, &QTimer::timeout, this, [this] {
        if (const Result<Value> value = typedValue()) {
            emit previewed(*value);
        }
    });
    connect(m_line, &QLineEdit::editingFinished, this, &FieldEditor::commit);
    return m_line;
}

void FieldEditor::setState(FieldState state, bool discardTyping) {
    const bool refills = m_choice != nullptr &&
                         (m_choice->count() == 0 || !hasSameChoices(m_state.spec, state.spec));
    m_state = std::move(state);
    if (refills) {
        fillChoices();
    }
    m_refusal.clear();
    if (discardTyping || !m_line || !m_line->isModified()) {
        showValue();
    }
    showMessage();
    arrange(discardTyping, refills);
}

void FieldEditor::arrange(bool isOtherItem, bool hasOtherChoices) {
    // A field that changed its shape with its value would move under the pointer.
    if (!isOtherItem && !hasOtherChoices && m_state.spec.whenEmpty == m_arrangedFor) {
        return;
    }
    m_arrangedFor = m_state.spec.whenEmpty;
    const bool isTyped = m_line != nullptr && !isNumber(m_state.spec);
    const bool ownsLine = m_labelPlace == Label::Above || (m_ownsLine && !isOtherItem) ||
                          needsOwnLine(m_state.spec, isTyped ? m_line->text() : longestChoice());
    if (std::exchange(m_ownsLine, ownsLine) == ownsLine) {
        return;
    }
    auto* grid = qobject_cast<QGridLayout*>(layout());
    const int span = ownsLine ? 2 : 1;
    grid->removeWidget(m_label);
    grid->removeWidget(focusProxy());
    m_label->setMaximumWidth(ownsLine ? QWIDGETSIZE_MAX : labelWidth);
    grid->addWidget(m_label, 0, 0, 1, span);
    grid->addWidget(focusProxy(), span - 1, 2 - span, 1, span);
}

QString FieldEditor::longestChoice() const {
    QString longest;
    for (int row = 0; m_choice != nullptr && row < m_choice->count(); ++row) {
        if (const QString text = m_choice->itemText(row); text.size() > longest.size()) {
            longest = text;
        }
    }
    return longest;
}

void FieldEditor::fillChoices() {
    const FieldSpec& spec = m_state.spec;
    QList<QStandardItem*> entries;
    const auto add = [&entries](const Text& label, const std::string& key) {
        entries.emplace_back(new QStandardItem(shown(label)))
            ->setData(QString::fromStdString(key), Qt::UserRole);
    };
    if (spec.optional) {
        add(spec.whenEmpty, {});
    }
    for (const Choice& choice : spec.choices) {
        add(choice.label, choice.key);
    }
    m_choice->clear();
    qobject_cast<QStandardItemModel*>(m_choice->model())->invisibleRootItem()->appendRows(entries);
}

void FieldEditor::showValue() {
    const FieldSpec& spec = m_state.spec;
    QString text = QString::fromStdString(editText(spec, m_state.value));
    if (m_flag) {
        m_flag->setChecked(m_state.value == Value(true));
    } else if (m_choice) {
        m_choice->setCurrentIndex(std::max(0, m_choice->findData(text)));
    } else {
        m_pause->stop();
        if (isNumber(spec)) {
            text.replace(u'.', QLocale().decimalPoint());
        }
        m_line->setPlaceholderText(shown(spec.whenEmpty));
        if (m_line->text() != text) {
            m_line->setText(text);
            if (!m_line->hasFocus()) {
                m_line->setCursorPosition(0);
            }
        }
        m_line->setModified(false);
    }
}

Result<Value> FieldEditor::typedValue() const {
    return parseValue(m_state.spec, m_line->text().toStdString(), Units::Shown,
                      QLocale().decimalPoint() == u',' ? ',' : '.');
}

void FieldEditor::commit() {
    if (!m_line || !m_line->isModified()) {
        return;
    }
    m_pause->stop();
    m_line->setModified(false);
    if (const Result<Value> value = typedValue()) {
        emit edited(*value);
    } else {
        refuse(shown(sentences({value.error().front().message, value.error().front().fix})));
    }
}

void FieldEditor::refuse(const QString& reason) {
    m_refusal = tr("Not changed. %1").arg(reason);
    showValue();
    showMessage();
    emit previewEnded();
}

void FieldEditor::setFinding(const QString& text, Tone tone) {
    m_finding = text;
    m_findingTone = tone;
    showMessage();
}

QString FieldEditor::message() const {
    const QString& text = isRefused() ? m_refusal : m_finding;
    return text.isEmpty() ? text : shown(phrase("%1: %2", m_state.spec.label, text.toStdString()));
}

Tone FieldEditor::tone() const {
    if (isRefused()) {
        return Tone::Bad;
    }
    return m_finding.isEmpty() ? Tone::Plain : std::max(m_findingTone, Tone::Warning);
}

void FieldEditor::showMessage() {
    const QString text = message();
    const char* role = tone() == Tone::Bad ? "bad" : "warning";
    setRole(*m_label, text.isEmpty() ? "muted" : role);
    setRole(*focusProxy(), text.isEmpty() ? "" : role);
    if (std::exchange(m_shownMessage, text) != text || isRefused()) {
        setToolTip(asToolTip(text.isEmpty() ? shown(m_state.spec.help) : text));
        emit messageChanged();
    }
}

void FieldEditor::step(int direction) {
    const Result<Value> typed = typedValue();
    if (const double* number = typed ? std::get_if<double>(&*typed) : nullptr) {
        const double value = *number * m_state.spec.shownScale;
        const double size = m_state.spec.type == FieldType::Real && value < 10 ? 0.1 : 1;
        m_line->setText(QString::fromStdString(plain(value + direction * size))
                            .replace(u'.', QLocale().decimalPoint()));
        m_line->setModified(true);
        commit();
    }
}

bool FieldEditor::handleKey(const QKeyEvent& key) {
    if (key.key() == Qt::Key_Escape && m_line->isModified()) {
        showValue();
        emit previewEnded();
        return true;
    }
    const bool steps =
        isNumber(m_state.spec) && (key.key() == Qt::Key_Up || key.key() == Qt::Key_Down);
    if (steps) {
        step(key.key() == Qt::Key_Up ? 1 : -1);
    }
    return steps;
}

bool FieldEditor::eventFilter(QObject* watched, QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    // Once typing has been entered, undo means the project's undo and not the line's.
    const bool isProjectUndo =
        event->type() == QEvent::ShortcutOverride && m_line != nullptr && !m_line->isModified() &&
        (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    // Under X11 a line would take these for Emacs's keys.
    const bool isCommand = event->type() == QEvent::ShortcutOverride &&
                           key->modifiers().testFlag(Qt::ControlModifier) &&
                           holds(std::array{Qt::Key_D, Qt::Key_E, Qt::Key_K}, key->key());
    // Scrolling past a choice must not change it.
    if (isProjectUndo || isCommand || event->type() == QEvent::Wheel) {
        event->ignore();
        return true;
    }
    return (event->type() == QEvent::KeyPress && m_line != nullptr && handleKey(*key)) ||
           QWidget::eventFilter(watched, event);
}

} // namespace loadline
