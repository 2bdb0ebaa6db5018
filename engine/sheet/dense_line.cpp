#include "engine/sheet/dense_line.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace loadline {
namespace {

constexpr int smallestBits = 4;
constexpr int bitsPerLevel = 2;

int bitsOf(int level) {
    return smallestBits + bitsPerLevel * level;
}

} // namespace

DenseLine::DenseLine(SharedNumbers x, SharedNumbers y) : m_x(std::move(x)), m_y(std::move(y)) {
    constexpr std::size_t smallest = 1U << smallestBits;
    constexpr std::size_t fan = 1U << bitsPerLevel;
    std::vector<Block> blocks(m_x.size() / smallest);
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        const auto [low, high] =
            std::ranges::minmax(std::span(m_y).subspan(i * smallest, smallest));
        blocks[i] = {m_x[(i + 1) * smallest - 1], low, high};
    }
    while (!blocks.empty()) {
        std::vector<Block> coarser(blocks.size() / fan);
        for (std::size_t i = 0; i < coarser.size(); ++i) {
            const auto part = std::span(blocks).subspan(i * fan, fan);
            coarser[i] = {part.back().lastX, std::ranges::min(part, {}, &Block::low).low,
                          std::ranges::max(part, {}, &Block::high).high};
        }
        m_levels.push_back(std::exchange(blocks, std::move(coarser)));
    }
}

DenseLine::Block DenseLine::column(std::size_t& index, double left, double right) const {
    // A block may end half a column late, which no eye sees and which spares its points a visit.
    const double reach = right + (right - left) / 2;
    Block found{left, HUGE_VAL, -HUGE_VAL};
    while (index < m_x.size()) {
        int level =
            std::min(static_cast<int>(m_levels.size()),
                     (std::countr_zero(index) - smallestBits + bitsPerLevel) / bitsPerLevel) -
            1;
        while (level >= 0 && (index >> bitsOf(level) >= m_levels[level].size() ||
                              m_levels[level][index >> bitsOf(level)].lastX > reach)) {
            --level;
        }
        if (level < 0 && m_x[index] > right) {
            break;
        }
        const Block next = level < 0 ? Block{m_x[index], m_y[index], m_y[index]}
                                     : m_levels[level][index >> bitsOf(level)];
        found = {next.lastX, std::min(found.low, next.low), std::max(found.high, next.high)};
        index += level < 0 ? 1 : std::size_t{1} << bitsOf(level);
        if (next.lastX > right - (right - left) / 4) {
            break;
        }
    }
    return found;
}

std::vector<std::pair<double, double>> DenseLine::thinned(std::span<const double> edges) const {
    std::vector<std::pair<double, double>> points;
    points.reserve(2 * edges.size());
    auto index =
        static_cast<std::size_t>(std::ranges::lower_bound(m_x, edges.front()) - m_x.begin());
    if (index > 0) {
        points.emplace_back(m_x[index - 1], m_y[index - 1]);
    }
    for (std::size_t edge = 1;
         edge < edges.size() || (index < m_x.size() && m_x[index] <= edges.back()); ++edge) {
        const std::size_t at = std::min(edge, edges.size() - 1);
        const Block block = column(index, edges[at - 1], edges[at]);
        if (block.low == block.high) {
            points.emplace_back(block.lastX, block.low);
        } else if (block.low < block.high) {
            const bool isFalling =
                points.empty() || 2 * points.back().second > block.low + block.high;
            points.emplace_back(block.lastX, isFalling ? block.high : block.low);
            points.emplace_back(block.lastX, isFalling ? block.low : block.high);
        }
    }
    if (index < m_x.size()) {
        points.emplace_back(m_x[index], m_y[index]);
    }
    return points;
}

std::span<const double> DenseLine::valuesWithin(const AxisSpan& span) const {
    const double* first = std::ranges::lower_bound(m_x, span.low);
    const double* last = std::upper_bound(first, m_x.end(), span.high);
    return {m_y.begin() + (first - m_x.begin()), m_y.begin() + (last - m_x.begin())};
}

Series lineThrough(Series series, const SharedNumbers& x, const SharedNumbers& y,
                   bool isAmongMany) {
    constexpr int columns = 200;
    if (x.size() <= std::size_t{3} * columns || x.front() == x.back()) {
        for (std::size_t i = 0; i < x.size(); ++i) {
            series.points.push_back({x[i], exactly(y[i])});
        }
        series.dense =
            isAmongMany && x.size() > 1 ? std::make_shared<const DenseLine>(x, y) : nullptr;
        return series;
    }
    series.dense = std::make_shared<const DenseLine>(x, y);
    std::vector<double> edges;
    for (int edge = 0; edge <= columns; ++edge) {
        edges.push_back(std::lerp(x.front(), x.back(), 1.0 * edge / columns));
    }
    // The first two, so that a logarithmic axis knows where the line starts.
    series.points = {{x[0], exactly(y[0])}, {x[1], exactly(y[1])}};
    for (const auto& [across, up] : series.dense->thinned(edges)) {
        series.points.push_back({across, exactly(up)});
    }
    series.points.push_back({x.back(), exactly(y.back())});
    return series;
}

} // namespace loadline
