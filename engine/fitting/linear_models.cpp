#include "engine/fitting/linear_models.h"

#include "engine/core/names.h"

#include <Eigen/Cholesky>
#include <Eigen/QR>

namespace loadline {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

MatrixXd matrixOf(const Rows& rows) {
    MatrixXd matrix(countOf(rows), countOf(rows.front()));
    for (int row = 0; row < countOf(rows); ++row) {
        matrix.row(row) = VectorXd::Map(rows[row].data(), matrix.cols());
    }
    return matrix;
}

/// Moves `weights` to the optimum over the `free` columns, dropping each that reaches zero.
void descend(const MatrixXd& matrix, const VectorXd& targets, std::vector<int>& free,
             VectorXd& weights) {
    while (!free.empty()) {
        const Eigen::ArrayXi columns = Eigen::ArrayXi::Map(free.data(), countOf(free));
        const MatrixXd part = matrix(Eigen::all, columns);
        const VectorXd wanted = part.colPivHouseholderQr().solve(targets);
        double share = 1;
        int blocking = -1;
        for (int i = 0; i < countOf(free); ++i) {
            const double now = weights[free[i]];
            if (wanted[i] < 0 && now / (now - wanted[i]) < share) {
                share = now / (now - wanted[i]);
                blocking = i;
            }
        }
        weights(columns) += share * (wanted - weights(columns)).eval();
        if (blocking < 0) {
            return;
        }
        weights[free[blocking]] = 0;
        free.erase(free.begin() + blocking);
    }
}

/// The objective of `balancedSoftmax` at some weights, which have a column for each class.
struct Softmax {
    MatrixXd inputs;
    MatrixXd isOfClass;
    VectorXd importance;

    MatrixXd logChances(const MatrixXd& weights) const {
        MatrixXd scores = inputs * weights;
        scores.colwise() -= scores.rowwise().maxCoeff().eval();
        scores.colwise() -= scores.array().exp().rowwise().sum().log().matrix().eval();
        return scores;
    }

    double loss(const MatrixXd& weights) const {
        return 0.5 * weights.bottomRows(weights.rows() - 1).squaredNorm() -
               importance.dot(logChances(weights).cwiseProduct(isOfClass).rowwise().sum());
    }

    MatrixXd newtonStep(const MatrixXd& weights) const {
        const Eigen::Index size = weights.rows();
        const MatrixXd chances = logChances(weights).array().exp();
        MatrixXd gradient = inputs.transpose() * importance.asDiagonal() * (chances - isOfClass);
        gradient.bottomRows(size - 1) += weights.bottomRows(size - 1);
        MatrixXd hessian = MatrixXd::Identity(weights.size(), weights.size());
        for (Eigen::Index one = 0; one < weights.cols(); ++one) {
            for (Eigen::Index other = 0; other < weights.cols(); ++other) {
                const VectorXd curvature = importance.array() * chances.col(one).array() *
                                           ((one == other ? 1 : 0) - chances.col(other).array());
                // Only the intercepts' differences matter; a stiffness on their sum keeps it at 0.
                hessian(one * size, other * size) = 1;
                hessian.block(one * size, other * size, size, size) +=
                    inputs.transpose() * curvature.asDiagonal() * inputs;
            }
        }
        const VectorXd step = hessian.llt().solve(VectorXd(-gradient.reshaped()));
        return step.reshaped(size, weights.cols());
    }
};

} // namespace

std::vector<double> nonNegativeLeastSquares(const Rows& rows, const std::vector<double>& targets) {
    const MatrixXd matrix = matrixOf(rows);
    const VectorXd wanted = VectorXd::Map(targets.data(), countOf(targets));
    const double tolerance = 1e-11 * matrix.norm() * wanted.norm();
    VectorXd weights = VectorXd::Zero(matrix.cols());
    std::vector<int> free;
    for (Eigen::Index round = 0; round < 30 * matrix.cols(); ++round) {
        VectorXd gradient = matrix.transpose() * (wanted - matrix * weights);
        for (const int column : free) {
            gradient[column] = 0;
        }
        int steepest = 0;
        if (gradient.maxCoeff(&steepest) <= tolerance) {
            break;
        }
        free.push_back(steepest);
        descend(matrix, wanted, free, weights);
    }
    return {weights.begin(), weights.end()};
}

std::optional<Rows> balancedSoftmax(const Rows& rows, const std::vector<int>& classOfRow,
                                    int classes) {
    const int count = countOf(rows);
    Softmax problem{.isOfClass = MatrixXd::Zero(count, classes)};
    for (int row = 0; row < count; ++row) {
        problem.isOfClass(row, classOfRow[row]) = 1;
    }
    const VectorXd sizes = problem.isOfClass.colwise().sum();
    if (sizes.minCoeff() == 0) {
        return std::nullopt;
    }
    problem.importance = problem.isOfClass * sizes.cwiseInverse() * count / classes;
    problem.inputs.resize(count, countOf(rows.front()) + 1);
    problem.inputs << VectorXd::Ones(count), matrixOf(rows);

    MatrixXd weights = MatrixXd::Zero(problem.inputs.cols(), classes);
    for (int round = 0; round < 100; ++round) {
        MatrixXd step = problem.newtonStep(weights);
        if (step.norm() < 1e-9) {
            Rows fitted;
            for (const auto& column : weights.colwise()) {
                fitted.emplace_back(column.begin(), column.end());
            }
            return fitted;
        }
        const double before = problem.loss(weights) * (1 + 1e-12);
        for (int cut = 0; cut < 30 && !(problem.loss(weights + step) <= before); ++cut) {
            step /= 2;
        }
        weights += step;
    }
    return std::nullopt;
}

} // namespace loadline
