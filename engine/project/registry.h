#pragma once

#include "engine/project/command.h"
#include "engine/project/importer.h"

namespace loadline {

/// An entry of the Add menu.
struct MenuEntry {
    /// This names the action, whatever the language.
    const char* id = nullptr;
    /// An ampersand marks its shortcut.
    Text label;
    /// Without a kind, the entry asks for a file to import.
    const Kind* kind = nullptr;
    /// Entries that follow one another with the same submenu share it.
    Text submenu;
    /// The entry opens a list of the catalogue's models.
    bool listsModels = false;
    /// If given, that list begins with the model in view, as an action of this name.
    const char* modelInViewId = nullptr;
};

/// A way to begin, which the start page, an empty overview and a model's page offer.
struct Starter {
    /// Lower numbers come first.
    int order = 0;
    const Kind* kind = nullptr;
    Text onStartPage;
    Text inOverview;
    /// A model's page adds this kind for its model.
    const Kind* kindForModel = nullptr;
    Text forModel;
};

/// Lets an area add to the page of a kind that it builds on or, without a kind, to the overview.
struct PageAddition {
    const Kind* kind = nullptr;
    void (*apply)(Context& context, const ItemId& item, Sheet& sheet) = nullptr;
};

/// Lists what the areas offer. The menus, the schema, importing, `run` and the commands loop over
/// it.
class Registry {
public:
    /// Adds a top-level kind of item, with its parts, by its analysis.
    void add(const Analysis& analysis);
    void add(const Command& command) { m_commands.push_back(command); }
    void add(const std::vector<Importer>& importers);
    /// Lets an area act on what the importer `key`, which has its own `merge`, has just added.
    void follow(std::string_view key,
                void (*act)(Changed& merged, const Project& incoming, const MergeContext& context));
    void add(const Starter& starter);
    void add(const PageAddition& addition) { m_pageAdditions.push_back(addition); }
    /// Adds entries that stand together, between two separators. The first must have a kind.
    void addMenuGroup(std::vector<MenuEntry> entries);

    /// Returns the top-level kinds, in their order.
    const std::vector<const Kind*>& kinds() const { return m_kinds; }
    /// Returns the analyses as they were added, which is their order in the answer of `run`.
    const std::vector<Analysis>& analyses() const { return m_analyses; }
    /// The item's kind must have been added.
    const Analysis& analysisOf(const ItemId& item) const;
    const std::vector<Command>& commands() const { return m_commands; }
    /// Returns null if no command has this name.
    const Command* findCommand(std::string_view name) const;
    const std::vector<Importer>& importers() const { return m_importers; }
    const std::vector<Starter>& starters() const { return m_starters; }
    const std::vector<PageAddition>& pageAdditions() const { return m_pageAdditions; }
    const std::vector<std::vector<MenuEntry>>& menuGroups() const { return m_menuGroups; }

private:
    std::vector<const Kind*> m_kinds;
    std::vector<Analysis> m_analyses;
    std::vector<Command> m_commands;
    std::vector<Importer> m_importers;
    std::vector<Starter> m_starters;
    std::vector<PageAddition> m_pageAdditions;
    std::vector<std::vector<MenuEntry>> m_menuGroups;
};

} // namespace loadline
