#pragma once

#include "app/desktop/report/pages.h"
#include "widgets/save_dialogs.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QScrollBar;
class QTreeWidget;

namespace loadline {

/// Chooses a report's sections and paper beside a preview of its pages.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    /// "One page" starts from the sheet at the index `page`, and its section with the key
    /// `section`.
    ReportDialog(Report whole, int page, std::string section, QWidget* parent);

    /// With what is ticked, and no more.
    Report report() const;
    FileType fileType() const { return m_fileType; }

private:
    void listSections();
    QLayout* makeButtons();
    void tickFor(bool onePage);
    void paginate();
    void showPage();

    Report m_whole;
    int m_pageInView;
    std::string m_sectionInView;
    FileType m_fileType = FileType::Pdf;
    std::optional<report::Pages> m_pages;
    QTimer m_pause;

    QTreeWidget* m_sections;
    QCheckBox* m_onePage;
    QComboBox* m_paper;
    QLabel* m_preview;
    QScrollBar* m_turner;
    QLabel* m_status;
    QList<QPushButton*> m_exports;
};

} // namespace loadline
