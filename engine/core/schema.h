#pragma once

#include "engine/core/field.h"

#include <functional>
#include <type_traits>

namespace loadline {
namespace detail {

template <class Member>
struct Unwrapped {
    using Type = Member;
};

template <class Member>
struct Unwrapped<std::optional<Member>> {
    using Type = Member;
};

template <class Member>
constexpr FieldType fieldTypeOf() {
    if constexpr (std::is_same_v<Member, bool>) {
        return FieldType::Flag;
    }
    if constexpr (std::is_same_v<Member, int>) {
        return FieldType::Integer;
    }
    if constexpr (std::is_same_v<Member, double>) {
        return FieldType::Real;
    }
    if constexpr (std::is_same_v<Member, std::vector<int>>) {
        return FieldType::IntegerList;
    }
    if constexpr (std::is_same_v<Member, std::vector<double>>) {
        return FieldType::RealList;
    }
    return FieldType::String;
}

/// An enumerator stands for the choice at its own index.
template <class Member>
Value toValue(const Member& member, const FieldSpec& spec) {
    if constexpr (!std::is_same_v<typename Unwrapped<Member>::Type, Member>) {
        return member ? toValue(*member, spec) : Value();
    } else if constexpr (std::is_enum_v<Member>) {
        return spec.choices.at(static_cast<std::size_t>(member)).key;
    } else if constexpr (std::is_same_v<Member, int>) {
        return static_cast<double>(member);
    } else {
        return member;
    }
}

template <class Member>
Member fromValue(const Value& value, const FieldSpec& spec) {
    using Inner = typename Unwrapped<Member>::Type;
    if constexpr (!std::is_same_v<Inner, Member>) {
        return value.index() == 0 ? Member() : Member(fromValue<Inner>(value, spec));
    } else if constexpr (std::is_enum_v<Member>) {
        int index = 0;
        while (spec.choices.at(index).key != std::get<std::string>(value)) {
            ++index;
        }
        return static_cast<Member>(index);
    } else if constexpr (std::is_same_v<Member, int>) {
        return static_cast<int>(std::get<double>(value));
    } else {
        // A choice that is held as text is empty if none is made.
        return value.index() == 0 ? Member() : std::get<Member>(value);
    }
}

} // namespace detail

/// Returns the index of the field with this key, or -1.
int indexOfField(const std::vector<FieldSpec>& specs, std::string_view key);

/// Binds field descriptions to the members of `Record`, so that editors, readers and writers
/// need no code of their own for any one type.
template <class Record>
class Schema {
public:
    /// Fields added from now on fall under this heading.
    void beginGroup(Text title) { m_group = std::move(title); }

    template <class Member>
    FieldSpec& add(std::string key, Member Record::* member, Text label) {
        m_accessors.push_back({[member](const Record& record, const FieldSpec& spec) {
                                   return detail::toValue(record.*member, spec);
                               },
                               [member](Record& record, const FieldSpec& spec, const Value& value) {
                                   record.*member = detail::fromValue<Member>(value, spec);
                               }});
        FieldSpec& spec = m_specs.emplace_back();
        spec.key = std::move(key);
        spec.label = std::move(label);
        spec.group = m_group;
        spec.type = detail::fieldTypeOf<typename detail::Unwrapped<Member>::Type>();
        return spec;
    }

    /// Adds all fields of a member that has a schema of its own. That schema must outlive this one.
    template <class Part>
    void include(Part Record::* member, const Schema<Part>& part) {
        for (int i = 0; i < part.size(); ++i) {
            m_accessors.push_back(
                {[member, &part, i](const Record& record, const FieldSpec&) {
                     return part.get(record.*member, i);
                 },
                 [member, &part, i](Record& record, const FieldSpec&, const Value& value) {
                     part.set(record.*member, i, value);
                 }});
            FieldSpec& spec = m_specs.emplace_back(part.specs()[i]);
            if (spec.group.empty()) {
                spec.group = m_group;
            }
        }
    }

    const std::vector<FieldSpec>& specs() const { return m_specs; }
    int size() const { return static_cast<int>(m_specs.size()); }
    const FieldSpec& spec(std::string_view key) const {
        return m_specs.at(indexOfField(m_specs, key));
    }

    Value get(const Record& record, int index) const {
        return m_accessors.at(index).get(record, m_specs[index]);
    }
    /// `value` must have passed `checkedValue`.
    void set(Record& record, int index, const Value& value) const {
        m_accessors.at(index).set(record, m_specs[index], value);
    }

    /// Sets the field `key`, which must exist, from what a person or a table wrote.
    Result<void> parse(Record& record, std::string_view key, std::string_view text,
                       char decimalMark = '.') const {
        const int index = indexOfField(m_specs, key);
        return parseValue(m_specs.at(index), text, Units::Stored, decimalMark)
            .map([&](const Value& value) { set(record, index, value); });
    }

    std::vector<Value> values(const Record& record) const {
        std::vector<Value> all;
        all.reserve(m_specs.size());
        for (int i = 0; i < size(); ++i) {
            all.push_back(get(record, i));
        }
        return all;
    }

    /// Returns the fields of `record` that are out of range.
    Problems check(const Record& record) const {
        Problems problems;
        for (int i = 0; i < size(); ++i) {
            if (const Result<Value> checked = checkedValue(m_specs[i], get(record, i)); !checked) {
                append(problems, checked.error());
            }
        }
        return problems;
    }

private:
    struct Accessor {
        std::function<Value(const Record&, const FieldSpec&)> get;
        std::function<void(Record&, const FieldSpec&, const Value&)> set;
    };

    std::vector<FieldSpec> m_specs;
    std::vector<Accessor> m_accessors;
    Text m_group;
};

/// Starts an item's schema with its name field.
template <class Item>
Schema<Item> namedSchema(Text help) {
    Schema<Item> s;
    s.add("name", &Item::name, phrase("Name")).needed().explained(std::move(help));
    return s;
}

} // namespace loadline
