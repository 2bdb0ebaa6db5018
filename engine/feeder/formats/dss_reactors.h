#pragma once

#include "engine/feeder/formats/dss_elements.h"

namespace loadline::dss {

class Reactor : public Element {
public:
    bool set(const DssValue& value);
    void copy(const Reactor& other);
    static bool switchesWhole(int /*terminal*/, int conductor) { return conductor == 0; }
    Result<loadline::Line> build() const;

private:
    enum class Given { Kvar, Ohms, Matrices, Sequences };

    struct Figures {
        int phases = 3;
        bool delta = false;
        Given given = Given::Kvar;
        double kvar = 100;
        double kv = 12.47;
        Complex ohms;
        double parallelOhms = 0;
        Complex positive;
        std::optional<Complex> zero;
        std::vector<double> resistances;
        std::vector<double> reactances;
        double normalAmps = 0;
    };

    bool setImpedance(const DssValue& value);
    std::vector<Complex> impedances() const;

    Terminal m_from;
    /// Without one, it is a shunt.
    std::optional<Terminal> m_to;
    Figures m_own;
};

} // namespace loadline::dss
