#pragma once

#include "app/desktop/main_window.h"
#include "engine/workbench/areas.h"
#include "tests/support/support.h"

#include <QTemporaryDir>
#include <QTimer>

#include <deque>

namespace loadline::test {

/// Works a real main window with key and mouse events, on settings of its own.
class Driver {
public:
    explicit Driver(const Registry& registry = builtInRegistry(),
                    const std::vector<std::string>& workerCommand = {
                        program("loadline-cli").toStdString(), "worker", "--device", "cuda"});

    ~Driver();

    /// Lets its end pass for a crash.
    void keepDrafts() { m_keepsDrafts = true; }
    MainWindow& window() { return *m_window; }
    const Project& project() { return m_window->document().project(); }
    QString scratch(const QString& name) const { return m_folder.filePath(name); }

    /// The visible widget of this type and object name. Throws if there is none.
    template <class Widget>
    Widget* find(const QString& name = {}) {
        Widget* found = nullptr;
        // A new widget is shown on the next pass of the event loop.
        const bool appeared = QTest::qWaitFor([&] {
            for (Widget* widget : m_window->findChildren<Widget*>(name)) {
                found = !found && widget->isVisible() ? widget : found;
            }
            return found != nullptr;
        });
        if (!appeared) {
            throw std::runtime_error("no visible widget " + name.toStdString());
        }
        return found;
    }

    /// Waits until the page shows the newest answer.
    void settle();
    void click(const QString& buttonText);
    void choose(const QString& treeLabel);
    void openTab(const QString& title);
    /// Replaces a field's text and presses Return.
    void type(const QString& field, const QString& text);
    /// Picks an entry of a drop-down field by typing its start.
    void pick(const QString& field, const QString& entry);
    void press(QKeyCombination keys);
    /// Runs the first command that the command search finds for these words.
    void command(const QString& words);
    void drop(const QStringList& paths);

    /// Runs `answer` on the next modal dialog that has no answer yet. An unexpected one is fatal.
    void onDialog(const std::function<void(QWidget&)>& answer);
    /// Types `path` into the next file dialog.
    void answerFileDialog(const QString& path);

    /// Lets `choose` work the next report dialog, then exports from it to `path`.
    void answerReportDialog(const QString& path, const std::function<void(QWidget&)>& choose = {});

    /// Counts each click, shortcut and drop, each field that was filled in, and each step in a
    /// dialog.
    int actions() const { return m_actions; }

    QString verdict();
    /// All visible labels of the widgets of this type.
    template <class Widget>
    QString textIn() {
        return labelsOf(*find<Widget>());
    }

private:
    static QString labelsOf(const QWidget& parent);

    void answerDialog();

    std::deque<std::function<void(QWidget&)>> m_answers;
    bool m_keepsDrafts = false;
    int m_actions = 0;
    QTimer m_dialogWatch;
    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace loadline::test
