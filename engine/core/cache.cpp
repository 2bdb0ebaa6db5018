#include "engine/core/cache.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace loadline {

void Cache::advance() {
    const std::scoped_lock lock(m_mutex);
    const std::int64_t inUseAfter =
        std::exchange(m_changeBefore, std::exchange(m_lastChange, m_clock));
    for (auto& [type, shelf] : m_shelves) {
        std::vector<std::int64_t> idle;
        for (const auto& [hash, entry] : shelf.entries) {
            if (entry.lastUse <= inUseAfter) {
                idle.push_back(entry.lastUse);
            }
        }
        if (idle.size() > shelf.spareAnswers) {
            std::ranges::sort(idle, std::greater());
            std::erase_if(shelf.entries,
                          [newestDropped = idle[shelf.spareAnswers]](const auto& one) {
                              return one.second.lastUse <= newestDropped;
                          });
        }
    }
}

std::int64_t Cache::runs() const {
    const std::scoped_lock lock(m_mutex);
    return m_runs;
}

Cache::Entry* Cache::entryFor(const Key& key, const void* request) {
    auto [candidate, end] = m_shelves[key.type].entries.equal_range(key.hash);
    for (; candidate != end; ++candidate) {
        if (key.equal(candidate->second.request.get(), request)) {
            candidate->second.lastUse = ++m_clock;
            return &candidate->second;
        }
    }
    return nullptr;
}

Cache::Erased Cache::findErased(const Key& key, const void* request) {
    const std::scoped_lock lock(m_mutex);
    const Entry* entry = entryFor(key, request);
    return entry != nullptr ? entry->answer : nullptr;
}

void Cache::storeErased(const Key& key, Erased request, Erased answer) {
    const std::scoped_lock lock(m_mutex);
    ++m_runs;
    if (Entry* entry = entryFor(key, request.get())) {
        entry->answer = std::move(answer);
        return;
    }
    Shelf& shelf = m_shelves[key.type];
    shelf.spareAnswers = key.spareAnswers;
    shelf.entries.emplace(key.hash, Entry{std::move(request), std::move(answer), ++m_clock});
}

} // namespace loadline
