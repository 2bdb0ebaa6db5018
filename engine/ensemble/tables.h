#pragma once

#include "engine/ensemble/slice.h"

#include <cstring>
#include <map>
#include <memory>
#include <span>
#include <type_traits>
#include <vector>

namespace loadline::ensemble {

using Bytes = std::vector<std::byte>;

/// A struct of plain values and `Table`s, with the arrays that its tables point to, all as bytes.
/// A device can copy it to other memory or another process without knowing its type.
class Tables {
public:
    struct Array {
        std::span<const std::byte> bytes;
        std::shared_ptr<const void> owner;
    };
    /// Arrays by the offset of their `Table` in the root.
    using Arrays = std::map<std::size_t, Array>;

    Tables() = default;

    /// Points the root's tables at these arrays.
    Tables(Bytes root, Arrays arrays) : m_root(std::move(root)), m_arrays(std::move(arrays)) {
        m_root = relocated([](std::span<const std::byte> bytes) { return bytes.data(); });
    }

    const Bytes& root() const { return m_root; }
    const Arrays& arrays() const { return m_arrays; }

    template <class Root>
    const Root& as() const {
        return *reinterpret_cast<const Root*>(m_root.data());
    }

    /// Gives a copy of the root in which each table points to `addressOf(bytes of its array)`.
    template <class AddressOf>
    Bytes relocated(const AddressOf& addressOf) const {
        Bytes copy = m_root;
        for (const auto& [offset, array] : m_arrays) {
            const void* address = addressOf(array.bytes);
            std::memcpy(&copy.at(offset), static_cast<const void*>(&address), sizeof(address));
        }
        return copy;
    }

private:
    Bytes m_root;
    Arrays m_arrays;
};

template <class T>
Tables::Array sharedArray(std::vector<T> values) {
    static_assert(std::is_trivially_copyable_v<T>);
    // Without spare capacity, AddressSanitizer sees a read past the end.
    values.shrink_to_fit();
    const auto kept = std::make_shared<const std::vector<T>>(std::move(values));
    return {std::as_bytes(std::span(*kept)), kept};
}

/// Builds `Tables`. Set the plain values of `root` directly, and its tables with `keep`.
template <class Root>
class TablesBuilder {
public:
    static_assert(std::is_trivially_copyable_v<Root>);

    Root root{};

    /// `table` must be a member of `root`, at any depth. The values must hold no pointers.
    template <class T>
    void keep(Table<const T>& table, std::vector<T> values) {
        const std::size_t size = values.size();
        const Tables::Array array = sharedArray(std::move(values));
        share(table, std::span(reinterpret_cast<const T*>(array.bytes.data()), size), array.owner);
    }

    /// Works like `keep`, for values that `owner` keeps alive and that are too many to copy.
    template <class T>
    void share(Table<const T>& table, std::span<const T> values,
               std::shared_ptr<const void> owner) {
        const auto offset =
            reinterpret_cast<const char*>(&table) - reinterpret_cast<const char*>(&root);
        m_arrays[offset] = {std::as_bytes(values), std::move(owner)};
        table = {values.data(), static_cast<int>(values.size())};
    }

    Tables tables() const {
        const auto bytes = std::as_bytes(std::span(&root, 1));
        return {Bytes(bytes.begin(), bytes.end()), m_arrays};
    }

private:
    Tables::Arrays m_arrays;
};

} // namespace loadline::ensemble
