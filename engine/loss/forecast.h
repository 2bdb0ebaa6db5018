#pragma once

#include "engine/core/estimate.h"
#include "engine/loss/curves.h"

/// The annealing law of Tissue and others (arXiv:2408.11029): L = L0 + A·S1^−α − C·S2, where S1 is
/// the learning rate summed so far and S2 how far it has fallen, seen through a lag.
namespace loadline::loss {

/// A learning-rate schedule, with the law's two sums S1 and S2.
class Schedule {
public:
    /// `knots` give the learning rate by step, up to `lastStep`. The rate must be above zero
    /// somewhere.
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

/// Priors for the parameters that the start of a run cannot determine.
struct Priors {
    /// The share of the loss that a full learning-rate decay takes off.
    double gain = 0.05;
    double exponent = 0.5;
};

class Forecast {
public:
    /// Fits the law to the run's own points, to `references` of the same model and data, or to
    /// both. A problem's place is `loss` or `lr_knots`.
    static Result<Forecast> fit(const History& run, const std::vector<History>& references,
                                double lastStep, const Priors& priors = {});

    Estimate at(double step) const;
    Basis basisAt(double step) const;
    /// Returns the first step after the logged points, up to the last step, at which the forecast
    /// reaches `target`.
    std::optional<double> stepToReach(double target) const;

    /// Returns the last step that the run has logged, or 0 if it has none.
    double seen() const { return m_seen; }
    double lastStep() const { return m_lastStep; }
    double exponent() const { return m_exponent; }
    /// Returns how much a full decay from the peak learning rate takes off the loss.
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
    /// The relative uncertainty of the fitted points' level.
    double m_noise = 0;
    bool m_hasPriorGain = false;
    bool m_hasPriorExponent = false;
};

/// Says in a sentence or two which parts of the forecast come from a prior.
Text provenanceOf(const Forecast& forecast);

} // namespace loadline::loss
