#pragma once

#include "engine/core/monitor.h"

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <typeindex>
#include <unordered_map>

namespace loadline {

/// A request holds everything that its answer depends on, and nothing else: no project, and no name
/// that only labels the answer. It may also have
///   - `hash()`, if a project can hold hundreds of such requests;
///   - `spareAnswers`, if its answers are large: how many are kept that no item needs any more.
template <class Request>
concept CacheKey = std::equality_comparable<Request> && requires { typename Request::Answer; };

/// Lets a request build on another's answer, which it compares by identity and does not keep alive.
/// Whoever asks must hold that answer meanwhile.
template <class Answer>
class AnswerKey {
public:
    AnswerKey(const std::shared_ptr<const Answer>& answer) : m_answer(answer) {}

    std::shared_ptr<const Answer> get() const { return std::shared_ptr<const Answer>(m_answer); }
    bool operator==(const AnswerKey& other) const {
        return !m_answer.owner_before(other.m_answer) && !other.m_answer.owner_before(m_answer);
    }

private:
    std::weak_ptr<const Answer> m_answer;
};

/// Remembers answers by their requests. Several threads may share it.
class Cache {
public:
    template <CacheKey Request>
    using AnswerTo = std::shared_ptr<const typename Request::Answer>;

    /// Gives the remembered answer, or else that of `request.run(monitor)`, which may take this
    /// cache as a second argument. A run that was stopped is not remembered.
    template <CacheKey Request>
    AnswerTo<Request> answer(Request request, const Monitor& monitor = {}) {
        if (AnswerTo<Request> known = find(request)) {
            return known;
        }
        AnswerTo<Request> fresh;
        if constexpr (requires { request.run(monitor); }) {
            fresh = std::make_shared<const typename Request::Answer>(request.run(monitor));
        } else {
            fresh = std::make_shared<const typename Request::Answer>(request.run(monitor, *this));
        }
        if (!monitor.stop.stop_requested()) {
            store(std::move(request), fresh);
        }
        return fresh;
    }

    /// Returns null unless an equal request has been answered.
    template <CacheKey Request>
    AnswerTo<Request> find(const Request& request) {
        return std::static_pointer_cast<const typename Request::Answer>(
            findErased(keyOf(request), &request));
    }

    /// Remembers an answer that was worked out elsewhere, in place of any earlier one.
    template <CacheKey Request>
    void store(Request request, AnswerTo<Request> answer) {
        const Key key = keyOf(request);
        storeErased(key, std::make_shared<const Request>(std::move(request)), std::move(answer));
    }

    /// Call when the project has changed. Of the answers that its last two states did not use, only
    /// the most recent are kept, which makes undo quick.
    void advance();

    /// Counts the answers that have ever been stored, which shows what an edit has recomputed.
    std::int64_t runs() const;

private:
    using Erased = std::shared_ptr<const void>;
    struct Key {
        std::type_index type;
        bool (*equal)(const void*, const void*);
        std::size_t hash = 0;
        std::size_t spareAnswers = 256;
    };
    struct Entry {
        Erased request;
        Erased answer;
        std::int64_t lastUse = 0;
    };
    struct Shelf {
        std::unordered_multimap<std::size_t, Entry> entries;
        std::size_t spareAnswers = 0;
    };

    template <class Request>
    static Key keyOf(const Request& request) {
        Key key{typeid(Request), [](const void* one, const void* other) {
                    return *static_cast<const Request*>(one) == *static_cast<const Request*>(other);
                }};
        if constexpr (requires { request.hash(); }) {
            key.hash = request.hash();
        }
        if constexpr (requires { Request::spareAnswers; }) {
            key.spareAnswers = Request::spareAnswers;
        }
        return key;
    }

    Entry* entryFor(const Key& key, const void* request);
    Erased findErased(const Key& key, const void* request);
    void storeErased(const Key& key, Erased request, Erased answer);

    mutable std::mutex m_mutex;
    std::map<std::type_index, Shelf> m_shelves;
    /// The clock ticks at each use. The two marks are its times at the last two changes.
    std::int64_t m_clock = 0;
    std::int64_t m_lastChange = 0;
    std::int64_t m_changeBefore = 0;
    std::int64_t m_runs = 0;
};

/// Mixes the hashes of a few members that tell most requests of one type apart.
template <class... Parts>
std::size_t hashOf(const Parts&... parts) {
    std::size_t hash = 0;
    ((hash = hash * 1000003 + std::hash<Parts>()(parts)), ...);
    return hash;
}

} // namespace loadline
