#include "engine/feeder/linear_system.h"

#include "engine/core/names.h"

#include <queue>

namespace loadline {
namespace {

/// Each entry that is given also makes room for its mirror image.
std::vector<std::map<int, RealBlock>> rowsOf(int size, const std::vector<MatrixEntry>& entries) {
    std::vector<std::vector<const MatrixEntry*>> byRow(size);
    for (const MatrixEntry& entry : entries) {
        byRow[entry.row].push_back(&entry);
    }
    std::vector<std::map<int, RealBlock>> rows(size);
    for (int row = 0; row < size; ++row) {
        std::ranges::sort(byRow[row], {}, [](const MatrixEntry* entry) {
            return std::tuple(entry->column, entry->direct.real(), entry->direct.imag(),
                              entry->mirrored.real(), entry->mirrored.imag());
        });
        int column = -1;
        RealBlock* block = nullptr;
        for (const MatrixEntry* entry : byRow[row]) {
            if (std::exchange(column, entry->column) != entry->column) {
                block = &rows[row][column];
                rows[column].try_emplace(row);
            }
            *block += RealBlock::of(entry->direct, entry->mirrored);
        }
    }
    return rows;
}

} // namespace

RealBlock RealBlock::of(Complex direct, Complex mirrored) {
    return {direct.real() + mirrored.real(), mirrored.imag() - direct.imag(),
            direct.imag() + mirrored.imag(), direct.real() - mirrored.real()};
}

RealBlock RealBlock::operator*(const RealBlock& other) const {
    return {xx * other.xx + xy * other.yx, xx * other.xy + xy * other.yy,
            yx * other.xx + yy * other.yx, yx * other.xy + yy * other.yy};
}

RealBlock& RealBlock::operator+=(const RealBlock& other) {
    return *this = {xx + other.xx, xy + other.xy, yx + other.yx, yy + other.yy};
}

LinearSystem::LinearSystem(int size, const std::vector<MatrixEntry>& entries,
                           const std::vector<int>& last) {
    std::vector<std::map<int, RealBlock>> rows = rowsOf(size, entries);
    std::vector<int> handicaps(size);
    for (const int unknown : last) {
        handicaps[unknown] = size;
    }
    const auto turnOf = [&](int unknown) {
        return std::pair(handicaps[unknown] + countOf(rows[unknown]), unknown);
    };
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>>
        turns;
    for (int unknown = 0; unknown < size; ++unknown) {
        rows[unknown].try_emplace(unknown);
        turns.push(turnOf(unknown));
    }
    while (!turns.empty() && !m_isSingular) {
        const std::pair<int, int> turn = turns.top();
        turns.pop();
        // A turn is out of date once its row has changed in length.
        if (turn == turnOf(turn.second)) {
            eliminate(rows, turn.second);
            for (int link = m_pivots.back().firstLink; link < countOf(m_links); ++link) {
                turns.push(turnOf(m_links[link].unknown));
            }
        }
    }
}

void LinearSystem::eliminate(std::vector<std::map<int, RealBlock>>& rows, int unknown) {
    std::map<int, RealBlock> own = std::exchange(rows[unknown], {});
    const auto [xx, xy, yx, yy] = own.extract(unknown).mapped();
    const double determinant = xx * yy - xy * yx;
    m_isSingular = !std::isnormal(determinant);
    const RealBlock inverse{yy / determinant, -xy / determinant, -yx / determinant,
                            xx / determinant};
    m_pivots.push_back({unknown, inverse, countOf(m_links), countOf(m_links) + countOf(own)});
    for (const auto& [other, block] : own) {
        const RealBlock forward = -(rows[other].extract(unknown).mapped() * inverse);
        m_links.push_back({other, forward, -(inverse * block)});
        for (const auto& [column, entry] : own) {
            rows[other][column] += forward * entry;
        }
    }
}

std::vector<Complex> LinearSystem::solve(std::vector<Complex> right) const {
    for (const Pivot& pivot : m_pivots) {
        const Complex own = right[pivot.unknown];
        for (int link = pivot.firstLink; link < pivot.endLink; ++link) {
            right[m_links[link].unknown] += m_links[link].forward * own;
        }
    }
    for (int turn = countOf(m_pivots) - 1; turn >= 0; --turn) {
        const Pivot& pivot = m_pivots[turn];
        Complex sum = pivot.inverse * right[pivot.unknown];
        for (int link = pivot.firstLink; link < pivot.endLink; ++link) {
            sum += m_links[link].back * right[m_links[link].unknown];
        }
        right[pivot.unknown] = sum;
    }
    return right;
}

std::optional<std::vector<Complex>> inverseOf(const std::vector<Complex>& matrix, int size) {
    std::vector<MatrixEntry> transposed;
    transposed.reserve(matrix.size());
    for (int i = 0; i < size * size; ++i) {
        transposed.push_back({i % size, i / size, matrix[i]});
    }
    const auto isFinite = [](Complex value) { return std::isfinite(std::norm(value)); };
    if (!std::ranges::all_of(matrix, isFinite)) {
        return std::nullopt;
    }
    const LinearSystem system(size, transposed);
    if (system.isSingular()) {
        return std::nullopt;
    }
    std::vector<Complex> inverse;
    for (int row = 0; row < size; ++row) {
        std::vector<Complex> unit(size);
        unit[row] = 1;
        std::ranges::copy(system.solve(unit), std::back_inserter(inverse));
    }
    return inverse;
}

std::vector<Complex> minorOf(const std::vector<Complex>& matrix, int size, int dropped) {
    std::vector<Complex> minor;
    for (int at = 0; at < size * size; ++at) {
        if (at / size != dropped && at % size != dropped) {
            minor.push_back(matrix[at]);
        }
    }
    return minor;
}

std::vector<Complex> withGrounded(std::vector<Complex> impedances, int size, int conductor) {
    for (int at = 0; at < size * size; ++at) {
        if (const int row = at / size, column = at % size;
            row != conductor && column != conductor) {
            impedances[at] -= impedances[row * size + conductor] *
                              impedances[conductor * size + column] /
                              impedances[conductor * size + conductor];
        }
    }
    return minorOf(impedances, size, conductor);
}

} // namespace loadline
