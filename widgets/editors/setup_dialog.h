#pragma once

#include "engine/project/project.h"

#include <QDialog>

class QLabel;

namespace loadline {

class PropertyForm;

/// Asks for what a benchmark's result file does not record: model, GPU and parallelism.
class SetupDialog : public QDialog {
    Q_OBJECT

public:
    /// `measurements` indexes those of `project` that all came from one file.
    SetupDialog(Project project, std::vector<int> measurements, QWidget* parent);

    const Project& project() const { return m_project; }

private:
    void refresh();

    Project m_project;
    std::vector<int> m_measurements;
    PropertyForm* m_form;
    QLabel* m_lacking;
};

} // namespace loadline
