#pragma once

#include "engine/project/project.h"

namespace loadline {

/// A project after a change, and the item to show.
struct Changed {
    Project project;
    ItemId focus;
};

/// Applies all edits, with their consequences, or none: the result always passes `checkProject`.
Result<Project> applyEdits(Project project, const std::vector<Edit>& edits);

/// Adds an item that works as it is, and whatever it needs. A part joins the owner of `near`.
/// `name` picks a model from the catalogue or, for a training job, also a recipe.
Result<Changed> addItem(Project project, const Kind* kind, const ItemId& near = {},
                        const std::string& name = {});

/// The copy of a what-if is one too. It is called `name`, if that is given and free.
Changed duplicateItem(Project project, const ItemId& item, const std::string& name = {});

/// Refuses to remove what another item cannot do without.
Result<Changed> removeItem(Project project, const ItemId& item);

/// Gives an item that nothing names yet another name, if a field could mistake it for a rival.
void giveWayToRivals(Project& project, const ItemId& added);

/// Puts each top-level item that can be under caps, and is under none, under `caps`. Of each kind,
/// it skips as many items as `before` has.
void putUnderCaps(Project& project, const std::string& caps, const Project& before = {});

/// Renames each item of `holder` that would take a built-in one's place in `other`.
void spareBuiltIns(Project& holder, const Project& other);

/// Adds everything in `incoming`. An item that the project already holds is not repeated, and one
/// that only shares a name is renamed.
Changed mergeInto(Project project, Project incoming);

} // namespace loadline
