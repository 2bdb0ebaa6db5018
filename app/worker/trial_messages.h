#pragma once

#include "app/worker/channel.h"
#include "engine/ensemble/device.h"

namespace loadline::worker {

/// Describes the requests in JSON, and adds their bytes to `blocks`: for each its trials, the root
/// of its program, and that program's arrays. The blocks point into `requests`.
Json encodeRequests(const std::vector<ensemble::Request>& requests, Blocks& blocks);
/// Gives nothing if the message is damaged, or a program is not `programBytes` long.
std::optional<std::vector<ensemble::Request>>
decodeRequests(const JsonView& list, std::vector<ensemble::Bytes> blocks, std::size_t programBytes);

/// Gives blocks that are small enough each that a cancel never waits long for one to be read.
std::vector<std::vector<double>> encodeRows(const std::vector<ensemble::Row>& rows);
/// Gives nothing if the block is damaged.
std::optional<std::vector<ensemble::Row>> decodeRows(const ensemble::Bytes& block);

} // namespace loadline::worker
