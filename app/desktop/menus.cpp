#include "app/desktop/menus.h"

#include "app/desktop/campaign_commands.h"
#include "app/desktop/main_window.h"
#include "app/desktop/study_commands.h"
#include "engine/campaign/area.h"
#include "engine/catalog/catalog.h"
#include "engine/core/resources.h"
#include "engine/launch/area.h"
#include "engine/loss/area.h"
#include "engine/loss/items.h"
#include "engine/project/items.h"
#include "engine/project/what_ifs.h"
#include "engine/study/area.h"
#include "engine/workbench/examples.h"
#include "widgets/command_search.h"
#include "widgets/labels.h"
#include "widgets/language.h"
#include "widgets/pages/section_view.h"
#include "widgets/pages/sheet_page.h"
#include "widgets/project_tree.h"
#include "widgets/shortcut_list.h"
#include "widgets/tab_order.h"
#include "widgets/theme.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>

namespace loadline {

Menus::Menus(MainWindow& window) : QObject(&window), m_window(window) {
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addGoMenu();
    addAddMenu();
    addHelpMenu();
    connect(&window.document(), &Document::changed, this, &Menus::enableActions);
    // Queued, as the action that opened a recent file is among those to be replaced.
    connect(&window.files(), &FileCommands::recentFilesChanged, this, &Menus::showRecentFiles,
            Qt::QueuedConnection);
    showRecentFiles();
    enableActions();
}

QAction* Menus::add(QMenu* menu, const char* id, const QString& text,
                    const std::function<void()>& run, const QKeySequence& shortcut) {
    QAction* action = menu->addAction(text);
    action->setObjectName(id);
    action->setShortcut(shortcut);
    connect(action, &QAction::triggered, this, [this, run] {
        m_window.commitTyping();
        run();
    });
    return action;
}

void Menus::addFileMenu() {
    FileCommands* files = &m_window.files();
    QMenu* menu = m_window.menuBar()->addMenu(tr("&File"));
    add(menu, "new", tr("&New Project"), [files] { files->newProject(); }, QKeySequence::New);
    add(menu, "open", tr("&Open…"), [files] { files->askAndOpen(); }, QKeySequence::Open);
    m_recent = menu->addMenu(tr("Open &Recent"));
    QMenu* exampleMenu = menu->addMenu(tr("Open E&xample"));
    for (const Example& example : examples()) {
        add(exampleMenu, "example", shown(example.title),
            [files, key = QString::fromStdString(example.key)] { files->openExample(key); });
    }
    add(menu, "import", tr("&Import…"), [files] { files->askAndImport(); }, Qt::CTRL | Qt::Key_I);
    add(menu, "importTable", tr("Preview and Import a Ta&ble…"),
        [files] { files->askAndPreview(); });
    add(menu, "importFolder", tr("Import &Folder…"), [files] { files->askAndImportFolder(); });
    menu->addSeparator();
    add(menu, "save", tr("&Save"), [files] { files->save(); }, QKeySequence::Save);
    add(
        menu, "saveAs", tr("Save &As…"), [files] { files->saveAs(); },
        Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    menu->addSeparator();
    const auto exporter = [this](bool wholeProject) {
        return [=, this] { m_window.exports().exportReport(wholeProject, m_window.page().view()); };
    };
    m_needItems += {add(menu, "exportProject", tr("&Export Project as PDF or PNG…"), exporter(true),
                        Qt::CTRL | Qt::Key_E),
                    add(menu, "exportPage", tr("Export This &Page as PDF or PNG…"), exporter(false),
                        Qt::CTRL | Qt::SHIFT | Qt::Key_E),
                    add(
                        menu, "saveFigure", tr("Save Figure…"),
                        [this] { m_window.page().findChild<SectionView*>()->saveFigure(); },
                        Qt::CTRL | Qt::SHIFT | Qt::Key_F)};
    QMenu* studyMenu = menu->addMenu(tr("S&tudy"));
    studyMenu->setObjectName("studyMenu");
    const auto runner = [this](std::string_view what) { return [=, this] { m_window.run(what); }; };
    add(studyMenu, "freeze", tr("&Freeze the Plan"), runner(study::freezeAction));
    add(studyMenu, "exportSlurm", tr("Export for &Slurm…"), runner(study::exportSlurmAction));
    add(studyMenu, "exportMatrix", tr("Export Run &Matrix…"), runner(study::exportMatrixAction));
    add(studyMenu, "exportRequest", tr("Export GPU-Hour &Request…"),
        runner(study::exportRequestAction));
    QMenu* campaignMenu = menu->addMenu(tr("&Campaign"));
    campaignMenu->setObjectName("campaignMenu");
    add(campaignMenu, "exportCampaign", tr("Export the Campaign for &Slurm…"),
        runner(campaign::exportSlurmAction));
    add(campaignMenu, "exportGrant", tr("Export &Grant Request…"),
        runner(campaign::exportRequestAction));
    add(menu, "exportLaunch", tr("Save Launc&h Files…"), runner(launch::saveLaunchAction));
    add(menu, "exportLosses", tr("Export &Loss Curves as CSV…"), runner(loss::exportAction));
    menu->addSeparator();
    add(menu, "quit", tr("&Quit"), [this] { m_window.close(); }, Qt::CTRL | Qt::Key_Q);
}

void Menus::addEditMenu() {
    Document* document = &m_window.document();
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Edit"));
    QAction* undo = document->history().createUndoAction(this, tr("&Undo"));
    QAction* redo = document->history().createRedoAction(this, tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addSeparator();
    add(
        menu, "paste", tr("&Paste a Config, Command or Log"), [this] { m_window.files().paste(); },
        QKeySequence::Paste);
    menu->addSeparator();
    m_itemActions = {
        add(
            menu, "duplicate", tr("&Duplicate"),
            [document] {
                document->change(tr("Duplicate"),
                                 duplicateItem(document->project(), document->current()));
            },
            Qt::CTRL | Qt::Key_D),
        add(
            menu, "whatIf", tr("Duplicate as &What-If"),
            [this, document] {
                m_window.page().forgetTab();
                m_window.apply(tr("Add a What-If"),
                               addWhatIf(document->project(), document->current()));
            },
            Qt::CTRL | Qt::SHIFT | Qt::Key_D),
        add(
            menu, "remove", tr("Re&move"),
            [this, document] {
                // The next item takes the place of this one, and must not take its zoom.
                m_window.page().forgetItem();
                m_window.apply(tr("Remove"), removeItem(document->project(), document->current()));
            },
            QKeySequence::Delete)};
    // Elsewhere, Delete is for text.
    m_itemActions.back()->setShortcutContext(Qt::WidgetShortcut);
    m_needItemInView = m_itemActions;
}

void Menus::addViewMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&View"));
    auto* themes = new QActionGroup(this);
    for (const Theme* theme : {&lightTheme(), &darkTheme()}) {
        QAction* action = add(menu, theme->dark ? "darkTheme" : "lightTheme",
                              theme->dark ? tr("&Dark Theme") : tr("&Light Theme"),
                              [this, theme] { m_window.setTheme(*theme); });
        action->setCheckable(true);
        action->setChecked(theme == &currentTheme());
        themes->addAction(action);
    }
    addLanguageMenu(*menu);
    menu->addSeparator();
    for (const QDockWidget* dock : m_window.findChildren<QDockWidget*>()) {
        menu->addAction(dock->toggleViewAction());
        m_needItems.push_back(dock->toggleViewAction());
    }
    menu->addSeparator();
    m_needItems.push_back(add(menu, "axisLimits", tr("Axis Limits…"), [this] {
        m_window.page().findChild<SectionView*>()->askAxisLimits();
    }));
    add(menu, "recompute", tr("&Recalculate"), [this] { m_window.recompute(); }, Qt::Key_F5);
    auto* search = new CommandSearch(m_window.menuBar());
    m_window.menuBar()->setCornerWidget(search);
    add(
        menu, "search", tr("&Search Commands"), [search] { search->begin(); },
        Qt::CTRL | Qt::Key_K);
}

void Menus::addLanguageMenu(QMenu& parent) {
    QMenu* menu = parent.addMenu(tr("L&anguage"));
    auto* group = new QActionGroup(this);
    std::vector<Language> choices = languages();
    choices.insert(choices.begin(), {{}, tr("System Default")});
    for (const Language& language : choices) {
        const bool isTranslation = !language.code.isEmpty() && language.code != u"en";
        QAction* action = add(
            menu, "language",
            isTranslation ? tr("%1 (model-translated)").arg(language.name) : language.name,
            [this, code = language.code] {
                QSettings().setValue(languageKey, code);
                emit m_window.files().reported(
                    {},
                    {noteAt({}, phrase("The language changes when Loadline is next started."))});
            });
        action->setCheckable(true);
        action->setChecked(language.code == QSettings().value(languageKey).toString());
        group->addAction(action);
    }
}

void Menus::addGoMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Go"));
    add(
        menu, "overview", tr("&Overview"), [this] { m_window.document().select(overviewId); },
        Qt::CTRL | Qt::Key_0);
    add(
        menu, "nextItem", tr("&Next Item"), [this] { m_window.tree().step(1); },
        Qt::CTRL | Qt::Key_Down);
    add(
        menu, "previousItem", tr("P&revious Item"), [this] { m_window.tree().step(-1); },
        Qt::CTRL | Qt::Key_Up);
    add(
        menu, "nextTab", tr("Next &Tab"), [this] { m_window.page().stepTab(1); },
        Qt::CTRL | Qt::Key_PageDown);
    add(
        menu, "previousTab", tr("Previous Ta&b"), [this] { m_window.page().stepTab(-1); },
        Qt::CTRL | Qt::Key_PageUp);
    menu->addSeparator();
    const QStringList names{tr("Project Tr&ee"), tr("P&age"), tr("&Properties"), tr("Prob&lems")};
    for (int index = 0; index < names.size(); ++index) {
        add(
            menu, "panel", names[index],
            [panel = m_window.panels()[index]] {
                panel->show();
                tabStopsIn(*panel).value(0, panel)->setFocus(Qt::ShortcutFocusReason);
            },
            Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index));
    }
    m_needItems += menu->actions();
}

void Menus::addAddMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Add"));
    for (const std::vector<MenuEntry>& group : m_window.document().registry().menuGroups()) {
        QMenu* submenu = nullptr;
        Text submenuTitle;
        for (const MenuEntry& entry : group) {
            if (entry.submenu != std::exchange(submenuTitle, entry.submenu)) {
                submenu = entry.submenu.empty() ? nullptr : menu->addMenu(shown(entry.submenu));
            }
            addEntry(submenu != nullptr ? submenu : menu, entry);
        }
        menu->addSeparator();
    }
    add(menu, "addFile", tr("Model, Measurements, Feeder or Power Trace from a File…"),
        [this] { m_window.files().askAndImport(); });
    m_itemActions.push_back(menu->menuAction());
}

void Menus::addEntry(QMenu* menu, const MenuEntry& entry) {
    const Kind* kind = entry.kind;
    if (!entry.listsModels) {
        add(menu, entry.id, shown(entry.label), [this, kind] {
            kind != nullptr ? m_window.addItem(kind) : m_window.files().askAndImport();
        });
        return;
    }
    QMenu* models = menu->addMenu(shown(entry.label));
    if (entry.modelInViewId != nullptr) {
        m_needModelInView.push_back(
            add(models, entry.modelInViewId, tr("The Model in View"), [this, kind] {
                const Document& document = m_window.document();
                m_window.addItem(kind, nameOf(document.project(), document.current()));
            }));
        models->addSeparator();
    }
    std::map<std::string, QMenu*> publishers;
    for (const Model& model : builtInModels()) {
        const std::string publisher = model.name.substr(0, model.name.find('/'));
        QMenu*& group = publishers[publisher];
        if (group == nullptr) {
            group = models->addMenu(QString::fromStdString(publisher));
        }
        add(group, entry.id, QString::fromStdString(model.shortName()),
            [this, kind, name = model.name] { m_window.addItem(kind, name); });
    }
}

void Menus::addHelpMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Help"));
    add(
        menu, "tips", tr("&Keyboard and Mouse"),
        [this] { ShortcutList(*m_window.menuBar()).exec(); }, QKeySequence::HelpContents);
    add(menu, "about", tr("&About Loadline"), [this] {
        QMessageBox::about(&m_window, tr("About Loadline"),
                           tr("Loadline %1\n\nThe source is under the MIT licence. This program "
                              "links QCustomPlot, and is therefore under the GNU GPL, version 3 or "
                              "later, with no warranty.\n\n"
                              "Measurements are from the ML.ENERGY Benchmark and the example fleet "
                              "from OpenG2G; the file NOTICE has all credits.")
                                   .arg(shown(programVersion())) +
                               QStringLiteral("\n\n") +
                               tr("The German and Chinese texts are model-translated."));
    });
}

void Menus::showRecentFiles() {
    m_recent->clear();
    for (const QString& path : FileCommands::recentFiles()) {
        add(m_recent, "recent", asButtonText(path),
            [this, path] { m_window.files().open({path}); });
    }
    m_recent->setEnabled(!m_recent->isEmpty());
}

void Menus::enableActions() {
    const Document& document = m_window.document();
    const bool hasItems = exists(document.project(), document.current());
    for (QAction* action : m_needItemInView) {
        action->setEnabled(hasItems);
    }
    for (QAction* action : m_needItems) {
        action->setEnabled(hasPage(document.project(), document.current()));
    }
    for (QAction* action : m_window.menuBar()->findChild<QMenu*>("studyMenu")->actions()) {
        action->setEnabled(studyMeant(document).has_value());
    }
    for (QAction* action : m_window.menuBar()->findChild<QMenu*>("campaignMenu")->actions()) {
        action->setEnabled(campaignMeant(document).has_value());
    }
    m_window.menuBar()
        ->findChild<QAction*>("exportLosses")
        ->setEnabled(!document.project().list<LossSet>().empty());
    m_window.menuBar()
        ->findChild<QAction*>("exportLaunch")
        ->setEnabled(hasItems && launch::canBeLaunched(document.current().owner()));
    for (QAction* action : m_needModelInView) {
        action->setEnabled(hasItems && document.current().is<Model>());
    }
}

} // namespace loadline
