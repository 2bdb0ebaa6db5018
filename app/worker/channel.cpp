#include "app/worker/channel.h"

#include <array>
#include <cerrno>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace loadline::worker {

bool Channel::send(Json message) const {
    const std::string line = message.onOneLine().dump();
    for (std::string_view left = line; !left.empty();) {
        // A socket can be told not to kill the sender when its reader has died.
        ssize_t sent = ::send(m_output, left.data(), left.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno == ENOTSOCK) {
            sent = write(m_output, left.data(), left.size());
        }
        if (sent < 0 && errno != EINTR) {
            return false;
        }
        left.remove_prefix(std::max<ssize_t>(sent, 0));
    }
    return true;
}

std::optional<JsonView> Channel::receive(int milliseconds) {
    std::size_t end = m_buffer.find('\n', m_searched);
    for (; end == std::string::npos; end = m_buffer.find('\n', m_searched)) {
        m_searched = m_buffer.size();
        pollfd waiting{m_input, POLLIN, 0};
        if (poll(&waiting, 1, milliseconds) <= 0) {
            return JsonView();
        }
        std::array<char, 65536> bytes{};
        const ssize_t count = read(m_input, bytes.data(), bytes.size());
        if (count == 0 || (count < 0 && errno != EINTR)) {
            return std::nullopt;
        }
        m_buffer.append(bytes.data(), std::max<ssize_t>(count, 0));
    }
    const Result<JsonView> message = parseJson({"worker", m_buffer.substr(0, end)});
    m_buffer.erase(0, end + 1);
    m_searched = 0;
    return message && message->isObject() ? std::optional(*message) : std::nullopt;
}

} // namespace loadline::worker
