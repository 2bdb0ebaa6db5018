#pragma once

#include "engine/project/edits.h"

#include <QScrollArea>

class QVBoxLayout;

namespace loadline {

struct Starter;

/// What the window shows with no project open: the questions that people come with, examples,
/// recent files and a place to drop files.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    explicit StartPage(const std::vector<Starter>& starters);

    void setRecentFiles(const QStringList& paths);

signals:
    /// `begun` is a new project, open at the answer to a question.
    void answered(const QString& title, const loadline::Changed& begun);
    void logsRequested();
    void folderRequested();
    void exampleChosen(const QString& key);
    void fileChosen(const QString& path);
    void openRequested();
    void itemRequested(const loadline::Kind* kind);

private:
    QLayout* makeQuestions();
    QWidget* makeLogChooser() const;
    QLayout* makeExamples();
    QWidget* makeDropZone(const std::vector<Starter>& starters);

    QVBoxLayout* m_recent;
};

} // namespace loadline
