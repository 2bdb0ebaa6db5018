#pragma once

#include "engine/core/problem.h"

#include <array>
#include <complex>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace loadline {

using Complex = std::complex<double>;

/// A usual regulator's ratio is 1 + `tapStep` × its step, for steps within ±`mostTapSteps`.
inline constexpr double tapStep = 0.00625;
inline constexpr int mostTapSteps = 16;

/// Where an element's conductors meet a bus. Names are in lower case, as OpenDSS ignores case.
struct Terminal {
    std::string bus;
    std::vector<int> nodes;
    Place place;

    /// Unlisted phases go to nodes 1, 2 and 3, and any further conductor to 0, the ground.
    int node(int conductor, int phases) const;
};

struct VoltageSource {
    Terminal terminal{"sourcebus"};
    double kv = 115;
    double perUnit = 1;
    double degrees = 0;
    /// Sequence impedances in ohms.
    Complex positive;
    Complex zero;
};

/// OpenDSS gives this rating to a line that states none.
inline constexpr double usualLineAmps = 400;

/// A line, a reactor or a series capacitor. The names of the last two begin with their class.
struct Line {
    std::string name;
    int phases = 3;
    Terminal from;
    Terminal to;
    /// The admittance matrices of the whole length, row by row, in siemens. Half of the shunt
    /// stands at each end.
    std::vector<Complex> series;
    std::vector<Complex> shunt;
    /// The continuous rating of each conductor, if the script states one; 0 sets no limit.
    std::optional<double> normalAmps;
};

struct Winding {
    Terminal terminal;
    bool delta = false;
    double kv = 12.47;
    double percentResistance = 0.2;
    double tap = 1;
    /// A control keeps the tap in this range, and divides it into so many steps.
    double lowestTap = 0.9;
    double highestTap = 1.1;
    int tapCount = 2 * mostTapSteps;
    /// The ohms from a wye's neutral to ground. A negative resistance leaves it open.
    Complex neutralOhms = -1;

    double ratioPerStep() const { return (highestTap - lowestTap) / tapCount; }
    /// Steps count from the middle of the range.
    double ratioAt(int step) const { return (lowestTap + highestTap) / 2 + step * ratioPerStep(); }
};

struct Transformer {
    std::string name;
    int phases = 3;
    /// There are two or three.
    std::vector<Winding> windings{2};
    /// All percentages are on this rating, which is the first winding's.
    double kva = 1000;
    /// These are between windings 1 and 2, 1 and 3, and 2 and 3.
    std::array<double, 3> percentReactances{7, 35, 30};
    /// A tiny reactance to ground, in millionths of the rating, that keeps a delta from floating.
    double ppm = 1;
    /// The core's admittance across the second winding, in percent.
    Complex percentCore;
    /// Between a delta and a wye, the low side leads by 30 degrees instead of lagging.
    bool lowSideLeads = false;
    /// The continuous rating, which OpenDSS takes as 110% of `kva` unless it is told otherwise.
    double normalKva = 1100;
};

/// A control may watch one of these in the place of a phase, which counts from 0.
inline constexpr int highestPhase = -1;
inline constexpr int lowestPhase = -2;
inline constexpr int meanOfPhases = -3;

/// Holds a transformer's output, less a modelled line drop, within a band.
struct Regulator {
    std::string name;
    int transformer = 0;
    int winding = 0;
    double volts = 120;
    double band = 3;
    double voltageRatio = 60;
    double currentRating = 300;
    Complex lineDrop;
    double delaySeconds = 15;
    double secondsBetweenSteps = 2;
    /// If this is 0, the regulator never moves.
    int mostStepsAtOnce = mostTapSteps;
    int phase = 0;
    /// It holds this bus, if there is one, instead of modelling a line drop.
    std::optional<Terminal> remoteBus;
    double remoteRatio = 60;
    /// Above this voltage at its own winding, it steps down whatever it sees elsewhere.
    double mostVolts = 1e20;
    /// A reversible regulator turns round when so much power flows backwards.
    std::optional<double> reverseKw;
};

/// Switches the equal steps of a capacitor bank.
struct CapacitorControl {
    enum class Measure { Current, Voltage, Kvar, Time, PowerFactor };

    std::string name;
    std::string capacitor;
    /// It measures at a terminal of this line or transformer or, with neither, at its bank.
    std::string line;
    std::string transformer;
    int terminal = 0;
    Measure measure = Measure::Current;
    double on = 300;
    double off = 200;
    /// Leading power factors count on from 1 to 2.
    double onFactor = 0.95;
    double offFactor = 1.05;
    /// By power factor, it closes only for this share of the bank's kvar.
    double leastShare = 0.5;
    double voltageRatio = 60;
    double currentRatio = 60;
    int voltagePhase = 0;
    int currentPhase = 0;
    /// With an override, voltages outside these limits count before its own measure.
    bool hasOverride = false;
    double lowestVolts = 115;
    double highestVolts = 126;
    double onDelaySeconds = 15;
    double offDelaySeconds = 15;
    /// A bank must discharge for this long after it was opened.
    double deadSeconds = 300;
    std::optional<double> openedAt;
    double stepKvar = 0;
    int steps = 1;
    int stepsIn = 1;
};

/// How regulators come to rest in a steady state, by OpenDSS's names.
enum class ControlMode {
    /// Regulators stay where they are, in a simulation too.
    Off,
    /// The regulators with the shortest delay move first, most of the way at once.
    Static,
    /// Each regulator takes single steps as its delays run out.
    Event,
    /// Regulators move only as time passes, and so not in a steady state.
    Time
};

/// How a load follows its voltage. The first eight have OpenDSS's numbers.
enum class LoadModel {
    Power = 1,
    Impedance,
    Motor,
    Exponential,
    Current,
    FixedKvar,
    FixedReactance,
    Zip,
    /// Constant power within the band, and outside it the impedance that it has at the edge.
    Generator,
    /// Constant power down to the band's lower edge, and a constant current below that.
    LimitedGenerator
};

/// A capacitor is a load of constant impedance and negative kvar, and a generator one of negative
/// kW.
struct Load {
    std::string name;
    int phases = 3;
    Terminal terminal;
    bool delta = false;
    LoadModel model = LoadModel::Power;
    double kv = 12.47;
    Complex kva;
    /// Outside this band the load turns towards a constant impedance; at 0 it never does.
    double lowestPerUnit = 0.95;
    double highestPerUnit = 1.05;
    /// Selects the simulation's changing level that multiplies this load; 0 for none.
    int driver = 0;
    /// An exponential load's kW and kvar follow these powers of the voltage.
    std::array<double, 2> exponents{1, 2};
    /// A ZIP load has these shares of impedance, current and power, in its kW and in its kvar.
    std::array<Complex, 3> zipShares{};
    bool isCapacitor = false;
};

/// A distribution feeder whose every node is connected to its source.
struct Network {
    std::string name;
    VoltageSource source;
    std::vector<Line> lines;
    std::vector<Transformer> transformers;
    std::vector<Regulator> regulators;
    std::vector<Load> loads;
    std::vector<CapacitorControl> capacitorControls;
    /// The base voltages, line to line.
    std::vector<double> baseKvs;
    /// The line-to-neutral base voltages of the buses whose base is settled. Other buses take the
    /// nearest of `baseKvs`.
    std::map<std::string, double> baseVolts;
    std::map<std::string, std::array<double, 2>> coordinates;
    ControlMode controlMode = ControlMode::Static;
};

/// Returns the siemens of a neutral's path to ground. OpenDSS takes no ohms as a microohm.
inline Complex groundingOf(Complex ohms) {
    return ohms == Complex() ? 1e6 : 1.0 / ohms;
}

/// One winding of one transformer.
struct TapChanger {
    int transformer = 0;
    int winding = 1;

    auto operator<=>(const TapChanger&) const = default;
};

struct TapSetting {
    TapChanger changer;
    int step = 0;
    /// The number of steps that the transformer can move in either direction.
    int mostSteps = mostTapSteps;
};

/// Reads "reg1a=14, reg1b=6". A name is a transformer's or its RegControl's.
Result<std::vector<TapSetting>> parseTaps(const Network& network, std::string_view text);
/// Returns a warning if a tap is outside its range, and otherwise empty text. Steps up to ±32 are
/// accepted, as OpenG2G's own timetable has a step of 17.
Text beyondRange(const std::vector<TapSetting>& taps);

const Winding& windingOf(const Network& network, const TapChanger& changer);
double& tapOf(Network& network, const TapChanger& changer);
/// Returns the index of a control's bank among the loads, or −1.
int bankOf(const Network& network, const CapacitorControl& control);
/// Takes over the taps and capacitor steps of the same network after its controls have acted.
void adoptSettings(Network& network, const Network& settled);
/// Sets these taps and, if there are any, turns all controls off.
void fixTaps(Network& network, const std::vector<TapSetting>& taps);

} // namespace loadline
