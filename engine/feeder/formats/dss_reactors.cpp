#include "engine/feeder/formats/dss_reactors.h"

#include "engine/feeder/linear_system.h"

#include <numbers>

namespace loadline::dss {

bool Reactor::set(const DssValue& value) {
    const std::string& key = value.key();
    if (key == "bus1") {
        m_from = value.terminal();
        borrowsBus[0] = false;
    } else if (key == "bus2") {
        m_to = value.terminal();
    } else if (key == "phases") {
        m_own.phases = value.whole(1, mostConductors);
    } else if (key == "conn") {
        m_own.delta = value.isDelta();
    } else if (key == "normamps") {
        m_own.normalAmps = value.rating();
    } else if (key == "parallel") {
        return !value.flag();
    } else {
        return setImpedance(value);
    }
    return true;
}

bool Reactor::setImpedance(const DssValue& value) {
    const std::string& key = value.key();
    if (setOneOf(value, &DssValue::positive, {{"kvar", &m_own.kvar}})) {
        m_own.given = Given::Kvar;
    } else if (key == "x" || key == "lmh") {
        m_own.ohms.imag(value.number() * (key == "x" ? 1 : 2e-3 * std::numbers::pi * frequency));
        m_own.given = Given::Ohms;
    } else if (key == "z") {
        m_own.ohms = value.complex();
        m_own.given = Given::Ohms;
    } else if (key == "r") {
        m_own.ohms.real(value.number());
    } else if (key == "rmatrix" || key == "xmatrix") {
        (key == "rmatrix" ? m_own.resistances : m_own.reactances) = value.matrix(m_own.phases);
        m_own.given = Given::Matrices;
    } else if (key == "z1") {
        m_own.positive = value.complex();
        m_own.given = Given::Sequences;
    } else if (key == "z0") {
        m_own.zero = value.complex();
    } else {
        return (key == "z2" && value.complex() == m_own.positive) ||
               setOneOf(value, &DssValue::positive, {{"kv", &m_own.kv}}) ||
               setOneOf(value, &DssValue::number, {{"rp", &m_own.parallelOhms}});
    }
    return true;
}

void Reactor::copy(const Reactor& other) {
    m_own = other.m_own;
    borrow(0, m_from, other.m_from);
}

std::vector<Complex> Reactor::impedances() const {
    const int phases = m_own.phases;
    if (m_own.given == Given::Sequences) {
        return balancedMatrix(phases, m_own.positive,
                              phases == 1 ? m_own.positive : m_own.zero.value_or(m_own.positive));
    }
    if (m_own.given == Given::Matrices) {
        std::vector<Complex> matrix = balancedMatrix(phases, 0, 0);
        for (std::size_t at = 0; at < matrix.size(); ++at) {
            matrix[at] = {at < m_own.resistances.size() ? m_own.resistances[at] : 0,
                          at < m_own.reactances.size() ? m_own.reactances[at] : 0};
        }
        return matrix;
    }
    Complex ohms = m_own.ohms;
    if (m_own.given == Given::Kvar) {
        const double square = m_own.kv * m_own.kv / (phases > 1 && !m_own.delta ? 3 : 1);
        ohms.imag(square * 1e3 * phases / m_own.kvar);
    }
    ohms = m_own.parallelOhms == 0 ? ohms : 1.0 / (1.0 / ohms + 1 / m_own.parallelOhms);
    return balancedMatrix(phases, ohms, ohms);
}

Result<loadline::Line> Reactor::build() const {
    const std::optional<std::vector<Complex>> series = inverseOf(impedances(), m_own.phases);
    if (!series) {
        return failure(noImpedance());
    }
    Terminal to{m_from.bus, {}, m_from.place};
    for (int phase = 0; phase < m_own.phases; ++phase) {
        to.nodes.push_back(m_own.delta ? m_from.node((phase + 1) % 3, m_own.phases) : 0);
    }
    loadline::Line line =
        lineOf("reactor." + name, m_from, m_own.delta ? to : m_to.value_or(to), *series);
    line.normalAmps = m_own.normalAmps;
    return checkBus(line.from.bus.empty() ? line.from : line.to).map([&] { return line; });
}

} // namespace loadline::dss
