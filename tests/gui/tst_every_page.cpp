#include "engine/project/items.h"
#include "engine/project/what_ifs.h"
#include "engine/site/site.h"
#include "engine/workbench/first_questions.h"
#include "engine/workbench/project_file.h"
#include "tests/support/driver.h"
#include "tests/support/random_edits.h"
#include "tests/support/visible_text.h"
#include "widgets/editors/property_form.h"
#include "widgets/labels.h"
#include "widgets/language.h"
#include "widgets/pages/sheet_page.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QTabBar>
#include <QToolButton>

#include <set>

using namespace loadline;
using namespace loadline::test;

namespace {

/// What gives English away: words in Chinese, and the marks of numbers in German.
QRegularExpression englishIn(const QString& language) {
    if (language == "de") {
        return QRegularExpression(
            R"((?<![\w.:-])(?!\d{4}\.\d{5}\b|\d+\.\d+\.\d+[;.])(0\.\d+|\d+\.\d\d?(?![\d.])|\d+\.\d{4,}|\d+,\d{3},\d+).{0,2})");
    }
    return QRegularExpression(language == "zh_CN" ? "[A-Za-z][a-z]+( [a-z]+){2,}|^[A-Z][a-z]{3,}$"
                                                  : "");
}

/// Visits pages, and gathers what is wrong with their text. With LOADLINE_PAGES it also saves them
/// in that folder, in both themes.
class Tour {
public:
    Tour(const QString& language, const Theme& theme)
        : m_english(englishIn(language)), m_folder(qEnvironmentVariable("LOADLINE_PAGES")) {
        m_ui.window().setTheme(theme);
        if (!m_folder.isEmpty()) {
            m_folder += "/" + language + (theme.dark ? "-dark" : "-light");
            QDir().mkpath(m_folder);
        }
        for (const FirstQuestion& question : firstQuestions()) {
            m_ui.click(QString::fromStdString(question.key));
            look(m_ui.window(), QString::fromStdString("start-" + question.key));
        }
    }

    /// The overview and the first item of each kind.
    void visit(const QString& name, Project project) {
        for (Site& site : project.list<Site>()) {
            site.trials = std::min(site.trials, 8);
            site.hosting.trials = std::min(site.hosting.trials, 8);
        }
        m_ownWords = QString::fromStdString(projectText(project));
        Document& document = m_ui.window().document();
        document.reset(project, {});
        std::vector<ItemId> items = allItems(project);
        items.insert(items.begin(), overviewId);
        std::set<const Kind*> kinds;
        for (const ItemId& item : items) {
            if (item == overviewId || kinds.insert(item.kind).second || isWhatIf(project, item)) {
                document.select(item);
                m_ui.settle();
                visitTabs(QString("%1-%2").arg(name).arg(&item - items.data()));
            }
        }
    }

    void visitDialogs() {
        m_ui.window().document().reset(exampleProject("loss-curves"), {});
        m_ui.settle();
        m_ui.window().page().findChild<QTabBar*>()->setCurrentIndex(0);
        m_ui.settle();
        for (const auto& [name, keys] : {std::pair{"report", Qt::CTRL | Qt::Key_E},
                                         {"figure", Qt::CTRL | Qt::SHIFT | Qt::Key_F},
                                         {"keys", Qt::Key_F1}}) {
            m_ui.onDialog([this, label = name](QWidget& dialog) {
                look(dialog, label);
                dialog.close();
            });
            m_ui.press(keys);
        }
    }

    QStringList faults;
    int pages = 0;

private:
    void visitTabs(const QString& name) {
        for (QToolButton* fold : m_ui.find<PropertyForm>()->findChildren<QToolButton*>()) {
            fold->setChecked(true);
        }
        auto* tabs = m_ui.window().page().findChild<QTabBar*>();
        for (int index = 0; index < std::max(1, tabs->count()); ++index) {
            tabs->setCurrentIndex(index);
            look(m_ui.window(), QString("%1-%2").arg(name).arg(index));
        }
    }

    void look(QWidget& window, const QString& name) {
        // Each pass lays out one more level of nested widgets.
        for (int pass = 0; pass < 6; ++pass) {
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        ++pages;
        QStringList found = layoutFaultsIn(window);
        if (window.width() > 1280 || window.height() > 800) {
            found.push_back("the window has grown");
        }
        for (const QString& text : textsIn(window)) {
            const QString words = m_english.match(text).captured();
            if (!m_ownWords.contains(words, Qt::CaseInsensitive) && !isName(words)) {
                found.push_back("in English: " + text);
            }
        }
        for (const QString& fault : found) {
            if (m_seen.insert(fault).second) {
                faults.push_back(name + ": " + fault.simplified());
            }
        }
        if (!m_folder.isEmpty()) {
            window.grab().save(m_folder + "/" + name + ".png", nullptr, 80);
        }
    }

    static bool isName(const QString& word) {
        return QStringList{"Loadline", "Logits",   "Hopper", "Blackwell",
                           "Slurm",    "Megatron", "Muon",   "Transformers"}
            .contains(word);
    }

    Driver m_ui;
    QRegularExpression m_english;
    QString m_folder;
    QString m_ownWords;
    std::set<QString> m_seen;
};

} // namespace

class EveryPageTest : public QObject {
    Q_OBJECT

private slots:
    static void cleanup() { useLanguage("en"); }

    static void plantedFaultsAreFound() {
        QWidget root;
        root.resize(200, 100);
        QLabel* label = paragraph("Gradientenakkumulationsschritte");
        label->setParent(&root);
        label->setGeometry(0, 0, 60, 40);
        (new QPushButton("Over it", &root))->setGeometry(50, 30, 160, 30);
        root.show();
        const QString faults = layoutFaultsIn(root).join('\n');
        VERIFY_HAS(faults, "cuts: Gradienten");
        VERIFY_HAS(faults, "lies over another");
        VERIFY_HAS(faults, "juts out");
    }

    static void noTextIsCutOrLeftInEnglish_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<bool>("isDark");
        QCOMPARE(languages().size(), 3U);
        for (const Language& language : languages()) {
            QTest::addRow("%s", qPrintable(language.code)) << language.code << false;
            if (qEnvironmentVariableIsSet("LOADLINE_PAGES")) {
                QTest::addRow("%s dark", qPrintable(language.code)) << language.code << true;
            }
        }
    }

    static void noTextIsCutOrLeftInEnglish() {
        QFETCH(QString, language);
        QFETCH(bool, isDark);
        useLanguage(language);
        Tour tour(language, isDark ? darkTheme() : lightTheme());
        tour.visit("everything", everything());
        for (const Example& example : examples()) {
            tour.visit(QString::fromStdString(example.key), exampleProject(example.key));
        }
        for (const FirstQuestion& question : firstQuestions()) {
            if (question.begin != nullptr) {
                tour.visit(QString::fromStdString(question.key),
                           question.begin({}, question.fields).value().project);
            }
        }
        tour.visitDialogs();
        for (const QString& fault : tour.faults) {
            qWarning().noquote() << fault;
        }
        qInfo() << tour.pages << "pages";
        QVERIFY(tour.pages > 100);
        QCOMPARE(tour.faults.size(), 0);
    }
};

QTEST_MAIN(EveryPageTest)
#include "tst_every_page.moc"
