#include "engine/io/json_input.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/core/resources.h"
#include "engine/io/json_tidy.h"

#include <nlohmann/json.hpp>

namespace loadline {
namespace {

using nlohmann::json;

/// Most keys that are asked for are absent, and their first letters show that at once.
bool beginApart(std::string_view one, std::string_view other) {
    const auto beginsPlainly = [](std::string_view name) {
        return !name.empty() && name.front() >= 'a' && name.front() <= 'z';
    };
    return beginsPlainly(one) && beginsPlainly(other) && one.front() != other.front();
}

const json* memberOf(const json* node, std::string_view key) {
    if (node == nullptr || !node->is_object()) {
        return nullptr;
    }
    constexpr std::size_t few = 16;
    const auto& members = node->get_ref<const json::object_t&>();
    // A few members are sooner gone through once than searched and then gone through.
    if (const auto exact = members.size() > few ? members.find(key) : members.end();
        exact != members.end()) {
        return &exact->second;
    }
    const json* alike = nullptr;
    for (const auto& [name, value] : members) {
        if (beginApart(name, key)) {
            continue;
        }
        if (name == key) {
            return &value;
        }
        alike = alike == nullptr && foldsAlike(name, key) ? &value : alike;
    }
    return alike;
}

Problem syntaxError(const std::string& name, std::string_view text, std::size_t offset) {
    const bool cutShort = offset > text.size();
    const std::size_t at = std::min(std::max<std::size_t>(offset, 1), text.size()) - 1;
    const std::string_view before = text.substr(0, at);
    const Place place{name, {}, 1 + static_cast<int>(std::ranges::count(before, '\n'))};
    if (cutShort) {
        return errorAt(
            place, phrase("The JSON ends too early."),
            phrase("Check that the file is complete and that every bracket and quote is closed."));
    }
    return errorAt(
        place,
        phrase("The JSON is broken at column %1.", static_cast<int>(at - before.rfind('\n'))),
        phrase("Look for a missing comma, colon, quote or bracket there or just before."));
}

} // namespace

JsonView::JsonView(std::shared_ptr<const json> node, Place place)
    : m_node(std::move(node)), m_place(std::move(place)) {}

bool JsonView::given() const {
    return m_node && !m_node->is_null();
}

bool JsonView::isObject() const {
    return m_node && m_node->is_object();
}

bool JsonView::isArray() const {
    return m_node && m_node->is_array();
}

JsonView JsonView::operator[](std::string_view key) const {
    return {{m_node, memberOf(m_node.get(), key)}, m_place.member(key)};
}

JsonView JsonView::firstOf(std::initializer_list<std::string_view> keys) const {
    for (const std::string_view key : keys) {
        if (JsonView member = (*this)[key]; member.given()) {
            return member;
        }
    }
    return (*this)[*keys.begin()];
}

bool JsonView::has(std::string_view key) const {
    return memberOf(m_node.get(), key) != nullptr;
}

std::vector<std::string> JsonView::keys() const {
    std::vector<std::string> all;
    if (isObject()) {
        for (auto member = m_node->begin(); member != m_node->end(); ++member) {
            all.push_back(member.key());
        }
    }
    return all;
}

std::vector<JsonView> JsonView::items() const {
    std::vector<JsonView> all;
    if (isArray()) {
        for (const json& item : *m_node) {
            all.emplace_back(std::shared_ptr<const json>(m_node, &item),
                             m_place.item(countOf(all)));
        }
    }
    return all;
}

std::optional<double> JsonView::number() const {
    if (m_node && m_node->is_number()) {
        return m_node->get<double>();
    }
    return parseNumber(text());
}

std::string JsonView::text() const {
    if (!given() || m_node->is_structured()) {
        return {};
    }
    return m_node->is_string() ? trimmed(m_node->get_ref<const std::string&>()) : m_node->dump();
}

std::string JsonView::dump() const {
    return m_node ? m_node->dump(-1, ' ', false, json::error_handler_t::replace) : "null";
}

bool looksLikeJson(const TextFile& file) {
    const std::size_t first = file.text.find_first_not_of(" \t\n");
    return first != std::string::npos && contains("{[/", file.text.substr(first, 1));
}

Result<JsonView> parseJson(const TextFile& file) {
    const Result<std::string> tidy = tidyJson(file);
    if (!tidy) {
        return failure(tidy.error());
    }
    try {
        return JsonView(std::make_shared<const json>(json::parse(*tidy)), {file.name});
    } catch (const json::parse_error& error) {
        return failure(syntaxError(file.name, *tidy, error.byte));
    } catch (const json::out_of_range&) {
        return failure(errorAt({file.name}, phrase("A number is over the limit of 1e308."),
                               phrase("Look for a mistyped exponent.")));
    }
}

Result<JsonView> readJsonFile(const std::string& path) {
    return readTextFile(path).and_then(parseJson);
}

JsonView resourceJson(std::string_view path) {
    return parseJson({std::string(path), std::string(resource(path))}).value();
}

} // namespace loadline
