#include "app/worker/channel.h"

#include "engine/core/numbers.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#include <utility>

namespace loadline::worker {
namespace {

bool writeAll(int output, std::span<const std::byte> left) {
    while (!left.empty()) {
        // A socket can be told not to kill the sender when its reader has died.
        ssize_t sent = ::send(output, left.data(), left.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno == ENOTSOCK) {
            sent = write(output, left.data(), left.size());
        }
        if (sent < 0 && errno != EINTR) {
            return false;
        }
        left = left.subspan(std::max<ssize_t>(sent, 0));
    }
    return true;
}

} // namespace

int wholeIn(const JsonView& json) {
    const std::optional<double> number = json.number();
    return number && *number >= 0 ? floorToCount(*number) : -1;
}

bool Channel::send(Json json, const Blocks& blocks) const {
    Json sizes = Json::array();
    for (const std::span<const std::byte> block : blocks) {
        sizes.push(static_cast<int>(block.size()));
    }
    const std::string line = json.add("blocks", sizes).onOneLine().dump();
    return writeAll(m_output, std::as_bytes(std::span(line))) &&
           std::ranges::all_of(blocks, [this](auto block) { return writeAll(m_output, block); });
}

bool Channel::isNextWhole() const {
    return m_next.json.given() && m_next.blocks.size() == m_blockSizes.size();
}

bool Channel::parseBuffer() {
    if (!m_next.json.given()) {
        const std::size_t end = m_buffer.find('\n');
        if (end == std::string::npos) {
            return true;
        }
        const Result<JsonView> json = parseJson({"worker", m_buffer.substr(0, end)});
        m_buffer.erase(0, end + 1);
        if (!json || !json->isObject()) {
            return false;
        }
        m_next.json = *json;
        m_blockSizes.clear();
        for (const JsonView& size : m_next.json["blocks"].items()) {
            m_blockSizes.push_back(std::max(0, wholeIn(size)));
        }
    }
    while (!isNextWhole() && m_buffer.size() >= m_blockSizes[m_next.blocks.size()]) {
        const auto block =
            std::as_bytes(std::span(m_buffer)).first(m_blockSizes[m_next.blocks.size()]);
        m_next.blocks.emplace_back(block.begin(), block.end());
        m_buffer.erase(0, block.size());
    }
    return true;
}

std::optional<Message> Channel::receive(int milliseconds) {
    while (parseBuffer()) {
        if (isNextWhole()) {
            return std::exchange(m_next, {});
        }
        pollfd waiting{m_input, POLLIN, 0};
        if (poll(&waiting, 1, milliseconds) <= 0) {
            return Message();
        }
        std::array<char, 65536> bytes{};
        const ssize_t count = read(m_input, bytes.data(), bytes.size());
        if (count == 0 || (count < 0 && errno != EINTR)) {
            break;
        }
        m_buffer.append(bytes.data(), std::max<ssize_t>(count, 0));
    }
    return std::nullopt;
}

} // namespace loadline::worker
