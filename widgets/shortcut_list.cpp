#include "widgets/shortcut_list.h"

#include "widgets/command_search.h"
#include "widgets/pages/sheet_page.h"
#include "widgets/theme.h"

#include <QDialogButtonBox>
#include <QMenuBar>
#include <QVBoxLayout>

namespace loadline {
namespace {

using Entries = std::vector<std::pair<Text, Text>>;

Section sectionOf(const char* key, const Text& title, const Entries& entries) {
    Table table{{}, {phrase("To do this"), phrase("Use")}};
    for (const auto& [purpose, keys] : entries) {
        table.rows.push_back({{{purpose}, {keys}}});
    }
    return {.key = key, .title = title, .tables = {table}};
}

} // namespace

ShortcutList::ShortcutList(QMenuBar& menus) : QDialog(menus.window()) {
    setWindowTitle(tr("Keyboard and Mouse"));
    Entries commands;
    for (const auto& [name, action] : commandsIn(menus.actions())) {
        if (!action->shortcut().isEmpty()) {
            commands.emplace_back(
                name.toStdString(),
                action->shortcut().toString(QKeySequence::NativeText).toStdString());
        }
    }
    auto* page = new SheetPage;
    page->setSheet(
        {.title = windowTitle().toStdString(),
         .subtitle = phrase("Choose an item on the left and edit it on the right; the page follows "
                            "as you type. Drop any file on the window to add it to the project."),
         .sections = {
             sectionOf("commands", phrase("Commands"), commands),
             sectionOf("fields", phrase("Fields"),
                       {{phrase("Read what a field means"), phrase("Focus it, or hover over it")},
                        {phrase("Write a number"), "8k, 1.5B, 2*4096, 80 GiB"},
                        {phrase("Write a list"), "1, 2, 8-12"},
                        {phrase("Step a number"), "↑ ↓"},
                        {phrase("Discard what you typed"), "Esc"}}),
             sectionOf(
                 "plots", phrase("Plots and tables"),
                 {{phrase("Read the points of a plot"), phrase("The pointer, or the arrow keys")},
                  {phrase("Select a point or a row"),
                   phrase("A click; Enter on a plot. Esc clears it")},
                  {phrase("Zoom"), phrase("Drag a box, Ctrl and the wheel, or + and −")},
                  {phrase("Pan"), phrase("Shift and a drag, or Shift and the arrow keys")},
                  {phrase("Reset the zoom"), phrase("A double click, or 0")},
                  {phrase("Copy a plot or a table"), phrase("Ctrl+C")},
                  {phrase("Save one as a file"), phrase("A right click, or the menu key")},
                  {phrase("Open or apply a row"), phrase("A double click, or Enter")}})}});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->setContentsMargins(2 * gap, 0, 2 * gap, 0);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, gap);
    layout->addWidget(page);
    layout->addWidget(buttons);
    resize(84 * gap, 84 * gap);
}

} // namespace loadline
