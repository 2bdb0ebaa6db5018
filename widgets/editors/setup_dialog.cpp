#include "widgets/editors/setup_dialog.h"

#include "engine/core/names.h"
#include "engine/project/edits.h"
#include "engine/serving/measurements.h"
#include "widgets/editors/property_form.h"
#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>

namespace loadline {

SetupDialog::SetupDialog(Project project, std::vector<int> measurements, QWidget* parent)
    : QDialog(parent),
      m_project(std::move(project)),
      m_measurements(std::move(measurements)),
      m_form(new PropertyForm),
      m_lacking(paragraph({}, "muted")) {
    setWindowTitle(tr("What Was Measured?"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    // It stays enabled, as a count that is still being typed is taken only on a click.
    buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        m_form->commit();
        if (m_lacking->text().isEmpty()) {
            accept();
        }
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_form, &PropertyForm::edited, this, [this](const Edit& edit) {
        std::vector<Edit> edits;
        edits.reserve(m_measurements.size());
        for (const int index : m_measurements) {
            edits.push_back({{kindOf<Measurements>(), index}, edit.key, edit.value});
        }
        if (const Result<Project> edited = applyEdits(m_project, edits)) {
            m_project = *edited;
        }
        refresh();
    });
    QLabel* refusals = paragraph({}, "bad");
    connect(m_form, &PropertyForm::messagesChanged, refusals, &QLabel::setText);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2 * gap, 2 * gap, 2 * gap, 2 * gap);
    layout->setSpacing(gap + gap / 2);
    layout->addWidget(paragraph(
        tr("“%1” does not record the set-up that it ran on. You can change this later in its "
           "properties.")
            .arg(QString::fromStdString(
                m_project.list<Measurements>().at(m_measurements.front()).name))));
    layout->addWidget(m_form, 1);
    layout->addWidget(refusals);
    layout->addWidget(m_lacking);
    layout->addWidget(buttons);
    resize(52 * gap, 44 * gap);
    refresh();
}

void SetupDialog::refresh() {
    const ItemId item{kindOf<Measurements>(), m_measurements.front()};
    std::vector<FieldState> fields = fieldsOf(m_project, item);
    std::erase_if(fields, [](const FieldState& field) {
        return !holds(std::array{"model", "gpu", "num_gpus", "replicas", "weight_precision",
                                 "kv_cache_dtype"},
                      field.spec.key);
    });
    for (FieldState& field : fields) {
        field.spec.group = {};
    }
    m_form->setFields(item, fields);
    const Result<MeasuredCurve> curve = resolveMeasurements(
        m_project.list<Measurements>()[item.index], m_project.models, m_project.gpus);
    m_lacking->setText(
        curve ? QString()
              : shown(sentences({curve.error().front().message, curve.error().front().fix})));
}

} // namespace loadline
