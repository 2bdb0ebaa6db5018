#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace loadline {

std::string trimmed(std::string_view text);
std::string lowered(std::string_view text);
std::string uppered(std::string_view text);
std::string replaced(std::string text, std::string_view from, std::string_view to);
bool contains(std::string_view text, std::string_view part);

/// Returns a name without case, spaces or punctuation, so that usual spellings compare equal.
std::string folded(std::string_view name);

/// Returns whether both names fold to the same string, without building either string.
bool foldsAlike(std::string_view one, std::string_view other);

/// Returns the candidate that `name` most likely meant, or an empty string if none is close.
std::string nearestName(std::string_view name, const std::vector<std::string>& candidates);

/// Returns `wanted`, or "wanted 2", "wanted 3" and so on if it is taken.
std::string unusedName(const std::string& wanted, const std::vector<std::string>& taken);

template <class Item>
std::vector<std::string> namesOf(const std::vector<Item>& items) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const Item& item : items) {
        names.push_back(item.name);
    }
    return names;
}

/// Returns the item with exactly this name, or null.
template <class Items>
auto* findNamed(Items& items, std::string_view name) {
    const auto found = std::find_if(items.begin(), items.end(),
                                    [name](const auto& item) { return item.name == name; });
    return found == items.end() ? nullptr : &*found;
}

template <class Items, class Item>
bool holds(const Items& items, const Item& item) {
    return std::find(items.begin(), items.end(), item) != items.end();
}

/// Returns the size as `int`, the type of all counts and indices.
template <class Items>
int countOf(const Items& items) {
    return static_cast<int>(items.size());
}

/// Adds `item` under its name or, if that is taken, the next one free. Returns its index.
template <class Item>
int appendNamed(std::vector<Item>& list, Item item) {
    item.name = unusedName(item.name, namesOf(list));
    list.push_back(std::move(item));
    return countOf(list) - 1;
}

/// Numbers the items that repeat an earlier name.
template <class Item>
void makeNamesUnique(std::vector<Item>& list) {
    std::map<std::string, int> uses;
    for (Item& item : list) {
        const std::string wanted = item.name;
        while (!uses.emplace(item.name, 1).second) {
            item.name = wanted + " " + std::to_string(++uses[wanted]);
        }
    }
}

/// Splits `text` at each separator and trims the parts. Empty parts are kept.
std::vector<std::string> splitAt(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// Returns the parts of a list that spaces, commas or semicolons separate.
std::vector<std::string> wordsOf(std::string_view text);

} // namespace loadline
