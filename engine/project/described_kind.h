#pragma once

#include "engine/core/names.h"
#include "engine/io/attachment.h"
#include "engine/project/kind_rules.h"

namespace loadline {

/// Ties a kind to its type, after which its items are edited, checked, saved and merged like any
/// other. A part also gives the member of its owner that lists it.
///
///     template <>
///     const Kind* kindOf<Queue>() {
///         static const DescribedKind<Queue> described(
///             {.key = "queues", .singular = phrase("Queue"), .plural = phrase("Queues")},
///             queueSchema(), {.add = addQueue});
///         return described.kind();
///     }
template <class Item, auto listInOwner = nullptr>
class DescribedKind final : public ItemStore {
public:
    DescribedKind(Kind kind, const Schema<Item>& schema, const KindRules& rules = {},
                  Attachments<Item> attachments = {})
        : m_kind(std::move(kind)),
          m_rules(rules),
          m_schema(schema),
          m_attachments(std::move(attachments)) {
        m_rules.store = this;
        m_kind.rules = &m_rules;
        if constexpr (isPart) {
            m_kind.parent = kindOf<decltype(ownerIn(listInOwner))>();
        }
    }
    DescribedKind(const DescribedKind&) = delete;
    DescribedKind& operator=(const DescribedKind&) = delete;

    const Kind* kind() const { return &m_kind; }

    const std::vector<FieldSpec>& specs() const override { return m_schema.specs(); }
    int count(const Project& project, const ItemId& item) const override {
        return countOf(listIn(project, item));
    }
    const std::string& name(const Project& project, const ItemId& item) const override {
        return at(project, item).name;
    }
    Value get(const Project& project, const ItemId& item, int field) const override {
        return m_schema.get(at(project, item), field);
    }
    void set(Project& project, const ItemId& item, int field, const Value& value) const override {
        m_schema.set(at(project, item), field, value);
    }
    void insert(Project& project, const ItemId& place, const Project& holder,
                const ItemId& source) const override {
        Item copy = at(holder, source);
        List& list = listIn(project, place);
        list.insert(list.begin() + place.position(), std::move(copy));
    }
    void erase(Project& project, const ItemId& item) const override {
        List& list = listIn(project, item);
        list.erase(list.begin() + item.position());
    }
    int findTwin(const Project& project, const Project& holder,
                 const ItemId& source) const override {
        const List& list = listIn(project, source);
        const auto twin = std::ranges::find(list, at(holder, source));
        return twin == list.end() ? -1 : static_cast<int>(twin - list.begin());
    }

    void read(Project& project, const ItemId& item, const JsonView& json, BlockReader& blocks,
              Problems& problems) const override {
        std::vector<std::string> partKeys;
        partKeys.reserve(m_kind.parts.size());
        for (const KindGetter part : m_kind.parts) {
            partKeys.emplace_back(part()->key);
        }
        listIn(project, item)
            .push_back(readAttached(json, m_schema, m_attachments, blocks, problems, partKeys));
    }
    Json write(const Project& project, const ItemId& item, Blocks& blocks) const override {
        return attachedJson(at(project, item), m_schema, m_attachments, blocks);
    }
    SchemaMembers attachedMembers() const override { return membersOf(m_attachments); }

    const void* emptyList() const override { return &m_empty; }
    std::shared_ptr<void> copyOf(const void* list) const override {
        return std::make_shared<List>(*static_cast<const List*>(list));
    }
    bool areEqual(const void* one, const void* other) const override {
        return *static_cast<const List*>(one) == *static_cast<const List*>(other);
    }

private:
    using List = std::vector<Item>;
    static constexpr bool isPart = !std::is_null_pointer_v<decltype(listInOwner)>;

    template <class Owner>
    static Owner ownerIn(List Owner::* /*member*/) {
        return {};
    }

    template <class AnyProject>
    static auto& listIn(AnyProject& project, [[maybe_unused]] const ItemId& item) {
        if constexpr (isPart) {
            using Owner = decltype(ownerIn(listInOwner));
            return project.template list<Owner>().at(item.index).*listInOwner;
        } else {
            return project.template list<Item>();
        }
    }

    template <class AnyProject>
    static auto& at(AnyProject& project, const ItemId& item) {
        return listIn(project, item).at(item.position());
    }

    Kind m_kind;
    KindRules m_rules;
    const Schema<Item>& m_schema;
    Attachments<Item> m_attachments;
    List m_empty;
};

} // namespace loadline
