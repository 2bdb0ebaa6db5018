#pragma once

#include "engine/core/names.h"
#include "engine/feeder/formats/dss_values.h"

/// The elements of a script while their properties are being set, in order and with OpenDSS's side
/// effects. Each `set` returns whether it knows the property, and each `copy` takes what `like=`
/// does.
namespace loadline::dss {

inline constexpr int mostConductors = 24;

/// "Line.a" as its class and its name.
struct Object {
    std::string kind;
    std::string name;

    Object() = default;
    explicit Object(const std::string& text)
        : kind(lowered(text.substr(0, text.find('.')))),
          name(lowered(text.substr(std::min(text.size(), kind.size() + 1)))) {}
};

struct Element {
    std::string name;
    Place place;
    /// This is the circuit's frequency when the element was made.
    double frequency = 60;
    bool enabled = true;
    bool wasSolved = false;
    /// Each of the two terminals may be open.
    std::array<bool, 2> isOpen{};
    /// `Open` and `Close` take this terminal, counted from 1, if they name none. It is empty once
    /// one was named, as it then depends on what OpenDSS has done since.
    std::optional<int> usualTerminal = 1;
    /// A terminal borrows its bus if only `like=` gave it one, which OpenDSS does not copy.
    std::array<bool, 3> borrowsBus{};

    /// Called at the end of each command.
    void finishCommand() {}
    /// Whether `Open` with these, counted from 1 and with 0 for all conductors, takes a whole end.
    static bool switchesWhole(int /*terminal*/, int /*conductor*/) { return false; }
    void borrow(int terminal, Terminal& own, const Terminal& other);
    Result<void> checkBus(const Terminal& terminal) const;
    Problem noImpedance() const;
};

struct Circuit : Element {
    enum class Given { FaultMva, FaultAmperes, Ohms };

    VoltageSource source;
    Given given = Given::FaultMva;
    /// These are the short-circuit powers of a fault on three phases, and on one.
    std::array<double, 2> mva{2000, 2100};
    std::array<double, 2> amperes{};
    /// X/R of the positive and the zero sequence.
    std::array<double, 2> ratios{4, 3};
    double baseMva = 100;
    /// These are the positive and the zero sequence, while they are given on that base.
    std::optional<Complex> positivePerUnit;
    std::optional<Complex> zeroPerUnit;
    bool hasOwnZero = false;

    Circuit() { finishCommand(); }
    bool set(const DssValue& value);
    void copy(const Circuit& /*itself*/) {}
    void finishCommand();
    Result<VoltageSource> build() const;

private:
    bool setPhasor(const DssValue& value);
};

using Target = std::pair<std::string_view, double*>;

/// Sets the target with the value's key, if there is one.
bool setOneOf(const DssValue& value, double (DssValue::*read)() const,
              std::initializer_list<Target> targets);
bool setPart(const DssValue& value, std::string_view real, std::string_view imaginary,
             Complex& target);

/// Returns the matrix, row by row, that has these sequence values on three phases.
std::vector<Complex> balancedMatrix(int size, Complex positive, Complex zero);
/// Returns a line of these series admittances, with no charging and no limit to its current.
loadline::Line lineOf(std::string name, Terminal from, Terminal to, std::vector<Complex> series);

} // namespace loadline::dss
