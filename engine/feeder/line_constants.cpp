#include "engine/feeder/line_constants.h"

#include "engine/core/names.h"
#include "engine/feeder/linear_system.h"

#include <numbers>

namespace loadline {
namespace {

using std::numbers::pi;

constexpr double permeability = 4e-7 * pi;
constexpr double permittivity = 8.854e-12;

/// Returns I₀(z)/I₁(z), from the continued fraction of Bessel's recurrence.
Complex besselRatio(Complex z) {
    if (std::abs(z) > 35) {
        return 1;
    }
    Complex ratio = 1;
    for (int order = 60; order >= 1; --order) {
        ratio = 2.0 * order / z + 1.0 / ratio;
    }
    return ratio;
}

double resistanceOf(const Conductor& wire, double frequency, EarthModel model) {
    if (model != EarthModel::Deri) {
        return wire.ohmsPerMetre;
    }
    // The skin effect is worked out from the resistance to direct current.
    const Complex turn(1, 1);
    const double ohms = wire.directOhmsPerMetre;
    return (turn * besselRatio(turn * std::sqrt(frequency * permeability / ohms))).real() *
           std::sqrt(ohms * frequency * permeability) / 2;
}

/// Returns Carson's P + jQ to the fourth power of k, for an image at this angle from the vertical.
Complex carsonSeries(double k, double angle) {
    const auto term = [&](int order) { return std::pow(k, order) * std::cos(order * angle); };
    const auto logTerm = [&](int order, double constant) {
        return (constant - std::log(k)) * term(order) +
               std::pow(k, order) * angle * std::sin(order * angle);
    };
    const double odd = (term(1) + term(3) / 15) / (3 * std::numbers::sqrt2);
    const double falling = (term(3) / 15 - term(1)) / (3 * std::numbers::sqrt2);
    return {pi / 8 + falling + logTerm(2, 1.3659315) / 16 - pi / 1536 * term(4),
            std::log(1.85138 / k) / 2 + odd - pi / 64 * term(2) - logTerm(4, 1.7825982) / 384};
}

/// Returns the logarithm of the complex distance, in metres, at which the earth returns a current.
Complex logOfReturn(const Conductor& one, const Conductor& other, double frequency,
                    const Earth& earth) {
    const double down = std::abs(one.height) + std::abs(other.height);
    const double across = std::abs(one.x - other.x);
    if (earth.model == EarthModel::Carson) {
        return {std::log(658.853 * std::sqrt(earth.ohmMetres / frequency)), -pi / 4};
    }
    const double perSquareMetre = 2 * pi * frequency * permeability / earth.ohmMetres;
    if (earth.model == EarthModel::FullCarson) {
        const double image = std::hypot(down, across);
        return std::log(image) + Complex(0, -2) * carsonSeries(image * std::sqrt(perSquareMetre),
                                                               std::atan2(across, down));
    }
    const Complex depth = down + 2.0 / std::sqrt(Complex(0, perSquareMetre));
    return std::log(depth * depth + across * across) / 2.0;
}

/// A conductor's core, or its screen.
struct Path {
    const Conductor* conductor;
    const Screen* screen = nullptr;
};

double meanDistance(const Path& one, const Path& other) {
    const Screen* screen = one.screen ? one.screen : other.screen;
    if (one.conductor == other.conductor) {
        if (screen == nullptr) {
            return one.conductor->gmr;
        }
        return one.screen == other.screen ? screen->gmr : screen->radius;
    }
    const double apart = std::hypot(one.conductor->x - other.conductor->x,
                                    one.conductor->height - other.conductor->height);
    if (screen == nullptr || (one.screen && other.screen) || screen->strands == 0) {
        return apart;
    }
    return apart *
           std::pow(1 - std::pow(screen->radius / apart, screen->strands), 1.0 / screen->strands);
}

std::vector<Complex> impedancesOf(const std::vector<Conductor>& conductors, int kept,
                                  double frequency, const Earth& earth) {
    std::vector<Path> paths;
    paths.reserve(2 * conductors.size());
    for (const Conductor& conductor : conductors) {
        paths.push_back({&conductor});
    }
    for (const Conductor& conductor : conductors) {
        if (conductor.screen) {
            paths.push_back({&conductor, &*conductor.screen});
        }
    }
    std::vector<Complex> ohms;
    for (const Path& one : paths) {
        for (const Path& other : paths) {
            ohms.push_back(Complex(0, frequency * permeability) *
                           (logOfReturn(*one.conductor, *other.conductor, frequency, earth) -
                            std::log(meanDistance(one, other))));
            if (&one == &other) {
                ohms.back() += one.screen ? one.screen->ohmsPerMetre
                                          : resistanceOf(*one.conductor, frequency, earth.model);
            }
        }
    }
    for (int size = countOf(paths); size > kept; --size) {
        ohms = withGrounded(ohms, size, size - 1);
    }
    return ohms;
}

/// A screen keeps its cable's field to itself, and bare wires face their images in the ground.
std::optional<std::vector<Complex>> capacitancesOf(const std::vector<Conductor>& conductors) {
    const int size = countOf(conductors);
    const bool isCable = std::ranges::any_of(
        conductors, [](const Conductor& one) { return one.screen.has_value(); });
    std::vector<Complex> matrix;
    for (const Conductor& one : conductors) {
        for (const Conductor& other : conductors) {
            if (isCable) {
                matrix.emplace_back(&one == &other && one.screen ? one.screen->faradsPerMetre : 0);
                continue;
            }
            const double across = one.x - other.x;
            const double apart =
                &one == &other ? one.radius : std::hypot(across, one.height - other.height);
            matrix.emplace_back(std::log(std::hypot(across, one.height + other.height) / apart) /
                                (2 * pi * permittivity));
        }
    }
    return isCable ? std::optional(matrix) : inverseOf(matrix, size);
}

} // namespace

std::optional<LineConstants> lineConstantsOf(const std::vector<Conductor>& conductors, int kept,
                                             double frequency, const Earth& earth) {
    std::optional<std::vector<Complex>> siemens = capacitancesOf(conductors);
    if (!siemens) {
        return std::nullopt;
    }
    for (int size = countOf(conductors); size > kept; --size) {
        siemens = minorOf(*siemens, size, size - 1);
    }
    for (Complex& entry : *siemens) {
        entry *= Complex(0, 2 * pi * frequency);
        if (!std::isfinite(std::norm(entry))) {
            return std::nullopt;
        }
    }
    return LineConstants{impedancesOf(conductors, kept, frequency, earth), *siemens};
}

} // namespace loadline
