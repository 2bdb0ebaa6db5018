#pragma once

#include "engine/io/block_reader.h"
#include "engine/io/json_schema.h"
#include "engine/project/project.h"

namespace loadline {

/// Reaches the items of one kind without naming their type. `DescribedKind` implements it.
class ItemStore {
public:
    virtual ~ItemStore() = default;

    virtual const std::vector<FieldSpec>& specs() const = 0;
    /// Returns the size of the list that holds `item`, whose own position does not matter.
    virtual int count(const Project& project, const ItemId& item) const = 0;
    virtual const std::string& name(const Project& project, const ItemId& item) const = 0;
    virtual Value get(const Project& project, const ItemId& item, int field) const = 0;
    virtual void set(Project& project, const ItemId& item, int field, const Value& value) const = 0;
    /// Inserts a copy of `source`, which is an item of `holder`, so that it becomes `place`.
    virtual void insert(Project& project, const ItemId& place, const Project& holder,
                        const ItemId& source) const = 0;
    virtual void erase(Project& project, const ItemId& item) const = 0;
    /// Returns the position of the item that equals `source` of `holder`, or -1.
    virtual int findTwin(const Project& project, const Project& holder,
                         const ItemId& source) const = 0;

    /// Appends an item, without its parts, to the list that holds `item`.
    virtual void read(Project& project, const ItemId& item, const JsonView& json,
                      BlockReader& blocks, Problems& problems) const = 0;
    /// Writes an item without its parts.
    virtual Json write(const Project& project, const ItemId& item,
                       std::vector<std::string>& blocks) const = 0;
    virtual SchemaMembers attachedMembers() const = 0;

    // These serve `ItemLists`, which holds each `std::vector` without its type.
    virtual const void* emptyList() const = 0;
    virtual std::shared_ptr<void> copyOf(const void* list) const = 0;
    virtual bool areEqual(const void* one, const void* other) const = 0;
};

/// A field as an editor shows it.
struct FieldState {
    /// The spec's choices are filled in if the field names another item.
    FieldSpec spec;
    Value value;
    /// An editor hides a field that means nothing under the item's other settings.
    bool applies = true;
};

/// A field that names items. Only a field with a syntax of its own can name several.
struct Mention {
    ItemId item;
    std::string key;
    Reference reference;
    std::vector<std::string> names;
    /// Returns the field's text with the given names in place of `names`.
    std::function<std::string(const std::vector<std::string>&)> textWith;
};

/// Says how a kind departs from the usual handling of items. Every rule is optional.
struct KindRules {
    /// A problem's place is a key of the item.
    using Check = Problems (*)(const Project& project, const ItemId& item);

    /// Adds an item that works as it is. A kind without this rule comes only from files.
    Result<ItemId> (*add)(Project& project, const ItemId& near, const std::string& name) = nullptr;
    /// Turns the results that this item holds into measured runs, which refit the predictions.
    Result<ItemId> (*addMeasuredRuns)(Project& project, const ItemId& item) = nullptr;
    /// Sets a checked field other than the name, with its consequences.
    Result<void> (*edit)(Project& project, const Edit& edit) = nullptr;
    Check check = nullptr;
    /// Runs only once every name in the project leads somewhere.
    Check checkResolved = nullptr;
    /// Fills in choices and hints for the editor.
    void (*refineFields)(const Project& project, const ItemId& item,
                         std::vector<FieldState>& fields) = nullptr;

    /// Other items can name a part of this kind, so its name must be unique within its owner.
    bool isNamedByOthers = false;
    /// Finds names of `target` items inside fields that have a syntax of their own.
    std::vector<Mention> (*mentions)(const Project& project, const ItemId& item,
                                     const Kind* target) = nullptr;
    std::vector<std::string> (*builtInNames)() = nullptr;
    /// Returns the name of the item that `written` stands for, if it answers to other spellings.
    std::string (*resolve)(const Project& project, const std::string& written) = nullptr;
    /// Returns whether `written` now names something built in, and would name a different `item` of
    /// `holder` once that joined the project as `name`.
    bool (*wouldShadow)(const Project& project, const std::string& written, const Project& holder,
                        const ItemId& item, const std::string& name) = nullptr;

    /// Clears what a duplicate must not inherit.
    void (*afterCopying)(Project& project, const ItemId& copy) = nullptr;
    /// Moves what must not be lost from an original to the what-if that will replace it.
    Result<void> (*beforeAdopting)(Project& project, const ItemId& whatIf,
                                   const ItemId& original) = nullptr;

    /// A project opens at its most prominent item. Items count as 0 without this rule.
    int (*prominence)(const Project& project, const ItemId& item) = nullptr;
    /// Shortens a name for lists.
    std::string (*shortName)(const std::string& name) = nullptr;
    std::string_view (*icon)(const Project& project, const ItemId& item) = nullptr;

    /// `DescribedKind` fills this in.
    const ItemStore* store = nullptr;
};

inline const ItemStore& storeOf(const Kind* kind) {
    return *kind->rules->store;
}

} // namespace loadline
