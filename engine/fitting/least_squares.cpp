#include "engine/fitting/least_squares.h"

#include <Eigen/Cholesky>

#include <cmath>

namespace loadline {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

VectorXd toEigen(const std::vector<double>& values) {
    return Eigen::Map<const VectorXd>(values.data(), static_cast<Eigen::Index>(values.size()));
}

MatrixXd jacobian(const Residuals& residuals, std::vector<double> at, const VectorXd& here) {
    constexpr double nudge = 1e-6;
    MatrixXd slopes(here.size(), at.size());
    for (Eigen::Index column = 0; column < slopes.cols(); ++column) {
        at[column] += nudge;
        slopes.col(column) = (toEigen(residuals(at)) - here) / nudge;
        at[column] -= nudge;
    }
    return slopes;
}

} // namespace

std::vector<double> leastSquares(const Residuals& residuals, std::vector<double> start,
                                 double tolerance) {
    constexpr int mostSteps = 200;
    constexpr double mostDamping = 1e9;
    VectorXd here = toEigen(residuals(start));
    double damping = 0.1;
    for (int step = 0; step < mostSteps && damping < mostDamping; ++step) {
        const MatrixXd slopes = jacobian(residuals, start, here);
        const MatrixXd curvature = slopes.transpose() * slopes;
        const VectorXd gradient = slopes.transpose() * here;
        for (; damping < mostDamping; damping *= 4) {
            MatrixXd damped = curvature;
            damped.diagonal().array() += damping;
            const VectorXd moved = toEigen(start) - damped.llt().solve(gradient);
            const std::vector<double> trial(moved.begin(), moved.end());
            const VectorXd there = toEigen(residuals(trial));
            const double gain = here.squaredNorm() - there.squaredNorm();
            if (gain > 0) {
                start = trial;
                here = there;
                if (gain < tolerance * here.squaredNorm()) {
                    return start;
                }
                damping /= 5;
                break;
            }
        }
    }
    return start;
}

double cauchy(double residual, double scale) {
    const double relative = residual / scale;
    return std::copysign(scale * std::sqrt(std::log1p(relative * relative)), residual);
}

} // namespace loadline
