#pragma once

#include "engine/core/estimate.h"
#include "engine/loss/curves.h"

/// The annealing law of Tissue and others (arXiv:2408.11029): L = L0 + A·S1^−α − C·S2, where S1 is
/// the learning rate summed so far and S2 how far it has fallen, seen through a lag.
namespace loadline::loss {

/// A learning rate over time, and the two sums of it.
class Schedule {
public:
    /// The rate against the step, up to `lastStep`. It must be above zero somewhere.
    Schedule(const Line& knots, double lastStep);

    double peak() const { return m_peak; }
    double warmUpSteps() const { return m_warmUp; }
    double area(double step) const { return m_area.at(step); }
    double fall(double step) const { return m_fall.at(step); }

private:
    double m_peak = 0;
    double m_warmUp = 0;
    Line m_area;
    Line m_fall;
};

struct History {
    Line loss;
    Line rates;
};

/// What a run's start cannot tell.
struct Priors {
    /// The share of its loss that a full decay takes off.
    double gain = 0.05;
    double exponent = 0.5;
};

class Forecast {
public:
    /// From the run's own points, from `references` of the same model and data, or from both. A
    /// problem's place is `loss` or `lr_knots`.
    static Result<Forecast> fit(const History& run, const std::vector<History>& references,
                                double lastStep, const Priors& priors = {});

    Estimate at(double step) const;
    Basis basisAt(double step) const;
    /// The first step after its points, and up to the last, at which it reaches this loss.
    std::optional<double> stepToReach(double target) const;

    /// The last step that the run itself has; 0 for none.
    double seen() const { return m_seen; }
    double lastStep() const { return m_lastStep; }
    double exponent() const { return m_exponent; }
    /// What a full decay from the peak takes off the loss.
    double gain() const { return m_gain * m_schedule.peak(); }
    bool hasPriorGain() const { return m_hasPriorGain; }
    bool hasPriorExponent() const { return m_hasPriorExponent; }
    bool usesReferences() const { return m_referenceSteps > 0; }

private:
    Forecast(const Line& rates, double lastStep)
        : m_schedule(rates, lastStep), m_lastStep(lastStep) {}

    double lawAt(double step) const;

    Schedule m_schedule;
    double m_lastStep;
    double m_seen = 0;
    double m_referenceSteps = 0;
    double m_floor = 0;
    double m_height = 0;
    double m_exponent = 0;
    double m_gain = 0;
    double m_unitArea = 1;
    /// How uncertain the level of the fitted points is, as a share.
    double m_noise = 0;
    bool m_hasPriorGain = false;
    bool m_hasPriorExponent = false;
};

/// Which parts of it come from a prior, in a sentence or two.
Text provenanceOf(const Forecast& forecast);

} // namespace loadline::loss
