#include "tests/support/driver.h"

#include "widgets/command_search.h"
#include "widgets/project_tree.h"
#include "widgets/theme.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QLabel>
#include <QMimeData>
#include <QProgressDialog>
#include <QPushButton>
#include <QSettings>
#include <QTabBar>
#include <QTimer>

namespace loadline::test {
namespace {

void require(bool condition, const QString& what) {
    if (!condition) {
        throw std::runtime_error(what.toStdString());
    }
}

} // namespace

Driver::Driver(const Registry& registry, const std::vector<std::string>& workerCommand) {
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication::setOrganizationName("Loadline");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_folder.path());
    // The windows of one test program share their drafts and locks, as a user's do.
    static const QTemporaryDir state;
    qputenv("XDG_DATA_HOME", state.path().toUtf8());
    applyTheme(lightTheme());
    m_window = std::make_unique<MainWindow>(registry, workerCommand);
    QObject::connect(&m_dialogWatch, &QTimer::timeout, [this] { answerDialog(); });
    m_dialogWatch.start(50);
    m_window->show();
    require(QTest::qWaitForWindowExposed(m_window.get()), "the window did not open");
    settle();
}

Driver::~Driver() {
    m_window.reset();
    if (!m_keepsDrafts) {
        QDir(stateFolder()).removeRecursively();
    }
}

void Driver::settle() {
    QCoreApplication::processEvents();
    require(QTest::qWaitFor(
                [this] {
                    return !m_window->isComputing() && !m_window->exports().engine().isBusy() &&
                           !m_window->files().importer().isBusy();
                },
                60000),
            "the engine did not answer");
    QCoreApplication::processEvents();
    // Off screen there is no window manager to hand the focus back after a dialog or a popup.
    const auto hasFocus = [this] {
        return QGuiApplication::focusWindow() == m_window->windowHandle();
    };
    if (!hasFocus()) {
        m_window->activateWindow();
        require(QTest::qWaitFor(hasFocus), "the window did not get the focus");
    }
}

void Driver::click(const QString& buttonText) {
    ++m_actions;
    for (QAbstractButton* button : m_window->findChildren<QAbstractButton*>()) {
        if (button->isVisible() &&
            (button->text() == buttonText || button->objectName() == buttonText)) {
            QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
            settle();
            return;
        }
    }
    require(false, "no button " + buttonText);
}

void Driver::choose(const QString& treeLabel) {
    ++m_actions;
    auto* tree = find<ProjectTree>();
    const QList<QTreeWidgetItem*> rows =
        tree->findItems(treeLabel, Qt::MatchExactly | Qt::MatchRecursive);
    require(!rows.isEmpty(), "no item " + treeLabel);
    tree->setFocus();
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {},
                      tree->visualItemRect(rows.back()).center());
    settle();
}

void Driver::openTab(const QString& title) {
    ++m_actions;
    auto* tabs = find<QTabBar>();
    for (int index = 0; index < tabs->count(); ++index) {
        if (tabs->tabText(index) == title) {
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
        }
    }
    require(tabs->tabText(tabs->currentIndex()) == title, "no tab " + title);
    settle();
}

void Driver::type(const QString& field, const QString& text) {
    ++m_actions;
    auto* line = find<QLineEdit>(field);
    line->setFocus();
    QTest::keyClick(line, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(line, Qt::Key_Backspace);
    QTest::keyClicks(line, text);
    QTest::keyClick(line, Qt::Key_Return);
    settle();
}

void Driver::pick(const QString& field, const QString& entry) {
    ++m_actions;
    auto* choice = find<QComboBox>(field);
    QTest::mouseClick(choice, Qt::LeftButton);
    QTest::keyClicks(choice->view(), entry);
    QTest::keyClick(choice->view(), Qt::Key_Return);
    settle();
}

void Driver::press(QKeyCombination keys) {
    ++m_actions;
    QWidget* focus = QApplication::focusWidget();
    QTest::keyClick(focus ? focus : m_window.get(), keys.key(), keys.keyboardModifiers());
    settle();
}

void Driver::command(const QString& words) {
    ++m_actions;
    press(Qt::CTRL | Qt::Key_K);
    QTest::keyClicks(find<CommandSearch>(), words);
    require(QApplication::activePopupWidget() != nullptr, "no command " + words);
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
    settle();
}

void Driver::drop(const QStringList& paths) {
    ++m_actions;
    QList<QUrl> urls;
    for (const QString& path : paths) {
        urls.push_back(QUrl::fromLocalFile(path));
    }
    QMimeData files;
    files.setUrls(urls);
    QDragEnterEvent enter({400, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(m_window.get(), &enter);
    require(enter.isAccepted(), "the window refused the drag");
    QDropEvent release({400, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(m_window.get(), &release);
    settle();
}

void Driver::onDialog(const std::function<void(QWidget&)>& answer) {
    ++m_actions;
    m_answers.push_back(answer);
}

void Driver::answerDialog() {
    QWidget* dialog = QApplication::activeModalWidget();
    if (dialog == nullptr || qobject_cast<QProgressDialog*>(dialog)) {
        return;
    }
    if (m_answers.empty()) {
        qFatal("unexpected dialog: %s", qPrintable(dialog->windowTitle()));
    }
    const std::function<void(QWidget&)> answer = m_answers.front();
    m_answers.pop_front();
    answer(*dialog);
}

void Driver::answerFileDialog(const QString& path) {
    onDialog([path](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        dialog.activateWindow();
        name->setFocus();
        require(QTest::qWaitFor([name] { return name->hasFocus(); }),
                "the dialog did not get the focus");
        name->selectAll();
        QTest::keyClicks(name, path);
        if (QWidget* suggestions = QApplication::activePopupWidget()) {
            suggestions->hide();
        }
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void Driver::answerReportDialog(const QString& path, const std::function<void(QWidget&)>& choose) {
    m_actions += choose ? 1 : 0;
    onDialog([path, choose](QWidget& dialog) {
        if (choose) {
            choose(dialog);
        }
        auto* button = dialog.findChild<QPushButton*>(QFileInfo(path).suffix());
        QCoreApplication::processEvents();
        require(button->isEnabled(), "the report cannot be exported");
        QTest::mouseClick(button, Qt::LeftButton);
    });
    answerFileDialog(path);
}

QString Driver::verdict() {
    return find<QLabel>("verdict")->text();
}

QString Driver::labelsOf(const QWidget& parent) {
    QStringList texts;
    for (const QLabel* label : parent.findChildren<QLabel*>()) {
        if (label->isVisible()) {
            texts.push_back(label->text());
        }
    }
    return texts.join('\n');
}

} // namespace loadline::test
