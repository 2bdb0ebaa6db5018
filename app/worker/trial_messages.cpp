#include "app/worker/trial_messages.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"

namespace loadline::worker {
namespace {

using ensemble::Bytes;
using ensemble::Request;

/// A row starts with its trial's number, and the sizes of its numbers and of its record.
constexpr std::ptrdiff_t headSize = 3;
constexpr std::size_t numbersPerBlock = 50000;

template <class Number>
std::vector<Number> numbersIn(const Bytes& block) {
    std::vector<Number> numbers(block.size() / sizeof(Number));
    std::copy_n(block.begin(), numbers.size() * sizeof(Number),
                std::as_writable_bytes(std::span(numbers)).begin());
    return numbers;
}

} // namespace

Json encodeRequests(const std::vector<Request>& requests, Blocks& blocks) {
    Json list = Json::array();
    for (const Request& request : requests) {
        blocks.push_back(std::as_bytes(std::span(request.trials)));
        blocks.emplace_back(request.program.root());
        Json offsets = Json::array();
        for (const auto& [offset, array] : request.program.arrays()) {
            offsets.push(static_cast<int>(offset));
            blocks.push_back(array.bytes);
        }
        list.push(Json::object().add("recorded", request.recorded).add("offsets", offsets));
    }
    return list;
}

std::optional<std::vector<Request>> decodeRequests(const JsonView& list, std::vector<Bytes> blocks,
                                                   std::size_t programBytes) {
    std::vector<Request> requests;
    auto next = blocks.begin();
    for (const JsonView& json : list.items()) {
        const std::vector<JsonView> offsets = json["offsets"].items();
        if (blocks.end() - next < 2 + countOf(offsets) || next[1].size() != programBytes) {
            return std::nullopt;
        }
        std::vector<int> trials = numbersIn<int>(*next++);
        Bytes root = std::move(*next++);
        ensemble::Tables::Arrays arrays;
        for (const JsonView& entry : offsets) {
            const int offset = wholeIn(entry);
            if (offset < 0 || offset + sizeof(void*) > programBytes) {
                return std::nullopt;
            }
            arrays[offset] = ensemble::sharedArray(std::move(*next++));
        }
        requests.push_back(
            {{std::move(root), std::move(arrays)}, std::move(trials), wholeIn(json["recorded"])});
    }
    return requests;
}

std::vector<std::vector<double>> encodeRows(const std::vector<ensemble::Row>& rows) {
    std::vector<std::vector<double>> blocks;
    for (const ensemble::Row& row : rows) {
        if (blocks.empty() || blocks.back().size() >= numbersPerBlock) {
            blocks.emplace_back();
        }
        std::vector<double>& block = blocks.back();
        block.insert(block.end(),
                     {1.0 * row.trial, 1.0 * countOf(row.numbers), 1.0 * countOf(row.record)});
        block.insert(block.end(), row.numbers.begin(), row.numbers.end());
        block.insert(block.end(), row.record.begin(), row.record.end());
    }
    return blocks;
}

std::optional<std::vector<ensemble::Row>> decodeRows(const Bytes& block) {
    const std::vector<double> all = numbersIn<double>(block);
    std::vector<ensemble::Row> rows;
    for (auto at = all.begin(); at != all.end();) {
        const std::ptrdiff_t left = all.end() - at - headSize;
        if (left < 0 || left - floorToCount(at[1]) < floorToCount(at[2])) {
            return std::nullopt;
        }
        const auto record = at + headSize + floorToCount(at[1]);
        const auto end = record + floorToCount(at[2]);
        rows.push_back({floorToCount(at[0]), {at + headSize, record}, {record, end}});
        at = end;
    }
    return rows;
}

} // namespace loadline::worker
