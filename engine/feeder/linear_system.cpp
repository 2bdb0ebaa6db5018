#include "engine/feeder/linear_system.h"

#include <Eigen/SparseLU>

#include <algorithm>

namespace loadline {

struct LinearSystem::Factors {
    Eigen::SparseLU<Eigen::SparseMatrix<double>> lu;
};

LinearSystem::LinearSystem(int size, std::vector<MatrixEntry> entries)
    : m_factors(std::make_shared<Factors>()) {
    std::ranges::sort(entries, {}, [](const MatrixEntry& entry) {
        return std::tuple(entry.row, entry.column, entry.direct.real(), entry.direct.imag(),
                          entry.mirrored.real(), entry.mirrored.imag());
    });
    std::vector<Eigen::Triplet<double>> parts;
    for (const auto& [row, column, direct, mirrored] : entries) {
        parts.emplace_back(2 * row, 2 * column, direct.real() + mirrored.real());
        parts.emplace_back(2 * row, 2 * column + 1, mirrored.imag() - direct.imag());
        parts.emplace_back(2 * row + 1, 2 * column, direct.imag() + mirrored.imag());
        parts.emplace_back(2 * row + 1, 2 * column + 1, direct.real() - mirrored.real());
    }
    Eigen::SparseMatrix<double> matrix(Eigen::Index{2} * size, Eigen::Index{2} * size);
    matrix.setFromTriplets(parts.begin(), parts.end());
    m_factors->lu.compute(matrix);
}

bool LinearSystem::isSingular() const {
    return m_factors->lu.info() != Eigen::Success;
}

std::vector<Complex> LinearSystem::solve(const std::vector<Complex>& right) const {
    // The standard lays a complex number out as its two parts.
    const auto length = static_cast<Eigen::Index>(2 * right.size());
    std::vector<Complex> unknowns(right.size());
    Eigen::Map<Eigen::VectorXd>(reinterpret_cast<double*>(unknowns.data()), length) =
        m_factors->lu.solve(Eigen::Map<const Eigen::VectorXd>(
            reinterpret_cast<const double*>(right.data()), length));
    return unknowns;
}

std::optional<std::vector<Complex>> inverseOf(const std::vector<Complex>& matrix, int size) {
    std::vector<MatrixEntry> transposed;
    transposed.reserve(matrix.size());
    for (int i = 0; i < size * size; ++i) {
        transposed.push_back({i % size, i / size, matrix[i]});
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

} // namespace loadline
