#pragma once

#include "engine/io/json_input.h"
#include "engine/io/json_output.h"

#include <optional>

namespace loadline::worker {

/// JSON Lines over two file descriptors, which it does not own. One thread may send while another
/// receives.
class Channel {
public:
    Channel(int input, int output) : m_input(input), m_output(output) {}

    /// False if the other side has gone.
    bool send(Json message) const;

    /// The next message, or a view that is not `given()` if none came in time. Nothing once the
    /// other side has gone, or has sent something that is not JSON. A negative time has no end.
    std::optional<JsonView> receive(int milliseconds);

private:
    int m_input;
    int m_output;
    std::string m_buffer;
    /// How much of the buffer is known to hold no line end.
    std::size_t m_searched = 0;
};

} // namespace loadline::worker
