#pragma once

#include "engine/io/json_input.h"
#include "engine/io/json_output.h"

#include <optional>
#include <span>

namespace loadline::worker {

/// Blocks of bytes to send after a message's JSON.
using Blocks = std::vector<std::span<const std::byte>>;

struct Message {
    JsonView json;
    std::vector<std::vector<std::byte>> blocks;
};

/// Gives a whole number of a message, or -1.
int wholeIn(const JsonView& json);

/// Sends messages over two file descriptors, which it does not own. A message is a line of JSON,
/// then the raw blocks whose sizes it lists. One thread may send while another receives.
class Channel {
public:
    Channel(int input, int output) : m_input(input), m_output(output) {}

    /// Returns false if the other side has gone.
    bool send(Json json, const Blocks& blocks = {}) const;

    /// Gives the next message, or one whose JSON is not `given()` if none came in time. Gives
    /// nothing once the other side has gone, or has sent something else. A negative time has no
    /// end.
    std::optional<Message> receive(int milliseconds);

private:
    /// Moves what it can from the buffer to `m_next`. Returns false if that is no message.
    bool parseBuffer();
    bool isNextWhole() const;

    int m_input;
    int m_output;
    std::string m_buffer;
    /// The message that is arriving, and the sizes of all its blocks.
    Message m_next;
    std::vector<std::size_t> m_blockSizes;
};

} // namespace loadline::worker
