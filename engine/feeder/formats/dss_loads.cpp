#include "engine/feeder/formats/dss_loads.h"

#include <numbers>

namespace loadline::dss {
namespace {

double powerFactorOf(const DssValue& value) {
    const double factor = value.number();
    if (std::abs(factor) > 1 || std::abs(factor) <= 1e-6) {
        value.refuse(phrase("%1 is not a power factor.", value.name()),
                     phrase("Use a value from −1 to 1, other than 0."));
        return 1;
    }
    return factor;
}

double kvarAt(double kw, double powerFactor) {
    return kw * std::tan(std::acos(powerFactor));
}

double factorOf(double kw, double kvar) {
    return kw / std::hypot(kw, kvar) * (kw * kvar < 0 ? -1 : 1);
}

/// Sets the model of a generator or a PV system, from OpenDSS's number.
bool setSourceModel(const DssValue& value, loadline::Load& built, bool mayLimitCurrent) {
    const double model = value.number();
    built.model = model == 2 ? LoadModel::Impedance : LoadModel::Generator;
    if (model == 7 && mayLimitCurrent) {
        built.model = LoadModel::LimitedGenerator;
    } else if (model != 1 && model != 2) {
        value.refuse(phrase("%1 is outside what Loadline reads.", "model=" + value.name()),
                     sentences({phrase("It models only %1.", mayLimitCurrent ? "1, 2, 7" : "1, 2"),
                                phrase("Change the value only if it is a mistake.")}));
    }
    return true;
}

} // namespace

bool Shunt::setConnection(const DssValue& value) {
    if (value.key() == "bus1") {
        built.terminal = value.terminal();
        borrowsBus[0] = false;
    } else if (value.key() == "phases") {
        built.phases = value.whole(1, 3);
    } else if (value.key() == "conn") {
        built.delta = value.isDelta();
    } else {
        return setOneOf(value, &DssValue::number, {{"vminpu", &built.lowestPerUnit}}) ||
               setOneOf(value, &DssValue::positive,
                        {{"kv", &built.kv}, {"vmaxpu", &built.highestPerUnit}});
    }
    return true;
}

void Shunt::copyConnection(const Shunt& other) {
    built.terminal = std::exchange(built, loadline::Load(other.built)).terminal;
    borrow(0, built.terminal, other.built.terminal);
}

Result<loadline::Load> Shunt::drawing(Complex kva) const {
    loadline::Load load = built;
    load.name = name;
    load.kva = kva;
    if (!std::isfinite(std::norm(kva))) {
        return failure(noImpedance());
    }
    return checkBus(load.terminal).map([&] { return load; });
}

bool Load::set(const DssValue& value) {
    const std::string& key = value.key();
    if (key == "model") {
        built.model = static_cast<LoadModel>(value.whole(1, 8));
    } else if (key == "status") {
        size.followsMultiplier = value.choice("variable fixed exempt") == 0;
    } else if (key == "zipv") {
        return setZip(value);
    } else if (key == "vlowpu") {
        return value.number() == 0.5;
    } else {
        return setSize(value) || setConnection(value) ||
               setOneOf(
                   value, &DssValue::number,
                   {{"cvrwatts", &built.exponents.front()}, {"cvrvars", &built.exponents.back()}});
    }
    return true;
}

bool Load::setSize(const DssValue& value) {
    const auto allocate = [this](double kw) {
        size.given = Given::Share;
        size.kw = kw;
        size.kvar = kvarAt(kw, size.powerFactor);
    };
    if (setOneOf(value, &DssValue::number, {{"kw", &size.kw}})) {
        size.given = Given::Kw;
    } else if (setOneOf(value, &DssValue::number, {{"kvar", &size.kvar}})) {
        size.given = Given::Kvar;
    } else if (setOneOf(value, &DssValue::number, {{"kva", &size.kva}})) {
        size.given = Given::Kva;
    } else if (value.key() == "pf") {
        size.powerFactor = powerFactorOf(value);
        hasNewFactor = true;
    } else if (setOneOf(value, &DssValue::number,
                        {{"xfkva", &size.transformerKva},
                         {"allocationfactor", &size.allocationFactor}})) {
        size.given = Given::Share;
        if (size.transformerKva > 0) {
            allocate(size.transformerKva * size.allocationFactor * std::abs(size.powerFactor));
        }
    } else if (setOneOf(value, &DssValue::number,
                        {{"kwh", &size.kwh}, {"cfactor", &size.peakOverMean}}) ||
               setOneOf(value, &DssValue::positive, {{"kwhdays", &size.days}})) {
        allocate(size.kwh / (24 * size.days) * size.peakOverMean);
    } else {
        return false;
    }
    return true;
}

void Load::reallocate(const DssValue& factor) {
    const double before = size.kvar;
    setSize(factor);
    size.kvar = keepsKvar() ? before : size.kvar;
}

bool Load::setZip(const DssValue& value) {
    std::vector<double> shares = value.numbers();
    shares.resize(7);
    for (int part = 0; part < 3; ++part) {
        built.zipShares.at(part) = {shares[part], shares[3 + part]};
    }
    // The last number is the voltage at which the load drops out, which is not modelled.
    constexpr double highestDropOut = 0.8;
    return shares.back() <= highestDropOut;
}

void Load::copy(const Load& other) {
    copyConnection(other);
    size = other.size;
}

void Load::finishCommand() {
    if (size.given == Given::Kva) {
        size.kw = size.kva * std::abs(size.powerFactor);
    } else if (size.given == Given::Kvar && size.kw != 0) {
        size.powerFactor = factorOf(size.kw, size.kvar);
    }
    if (size.given != Given::Kvar && (size.given != Given::Share || hasNewFactor)) {
        size.kvar = kvarAt(size.kw, size.powerFactor);
    }
    size.kva = size.given == Given::Kva ? size.kva : std::hypot(size.kw, size.kvar);
    hasNewFactor = false;
}

Result<loadline::Load> Load::build(double multiplier) const {
    const double share = size.followsMultiplier ? multiplier : 1;
    return drawing({size.kw * share, size.kvar * (keepsKvar() ? 1 : share)})
        .map([](loadline::Load load) {
            // OpenDSS turns every load into an impedance at half its voltage.
            load.lowestPerUnit = std::max(0.5, load.lowestPerUnit);
            return load;
        });
}

Generator::Generator() {
    built = {.model = LoadModel::Generator, .lowestPerUnit = 0.9, .highestPerUnit = 1.1};
}

bool Generator::set(const DssValue& value) {
    const std::string& key = value.key();
    if (key == "kw" || key == "pf") {
        (key == "kw" ? kw : powerFactor) = key == "kw" ? value.number() : powerFactorOf(value);
        kvar = kvarAt(kw, powerFactor);
    } else if (key == "kvar") {
        kvar = value.number();
        powerFactor = kw == 0 ? powerFactor : factorOf(kw, kvar);
    } else if (key == "model") {
        return setSourceModel(value, built, true);
    } else if (key == "status") {
        followsMultiplier = value.choice("variable fixed") == 0;
    } else if (key == "balanced" || key == "usefuel") {
        return !value.flag();
    } else if (key == "dispmode") {
        return value.name().starts_with('d');
    } else {
        return key == "dispvalue" || setConnection(value);
    }
    return true;
}

void Generator::copy(const Generator& other) {
    copyConnection(other);
    kw = other.kw;
    kvar = other.kvar;
    powerFactor = other.powerFactor;
    followsMultiplier = other.followsMultiplier;
}

Result<loadline::Load> Generator::build(double multiplier) const {
    return drawing(-Complex(kw, kvar) * (followsMultiplier ? multiplier : 1));
}

bool Curve::set(const DssValue& value) {
    const std::string& key = value.key();
    const std::vector<DssValue> entries = value.entries();
    const bool isInline = std::ranges::all_of(entries, &DssValue::isNumber);
    if (isInline && (key == "xarray" || key == "yarray")) {
        (key == "xarray" ? xs : ys) = value.numbers();
    } else if (isInline && key == "points") {
        xs.clear();
        ys.clear();
        for (int i = 0; i < countOf(entries); ++i) {
            (i % 2 == 0 ? xs : ys).push_back(entries[i].number());
        }
    } else if (key != "npts") {
        isUsable = false;
    }
    return true;
}

void Curve::copy(const Curve& other) {
    xs = other.xs;
    ys = other.ys;
    isUsable = other.isUsable;
}

double Curve::at(double x) const {
    const int count = std::min(countOf(xs), countOf(ys));
    if (count < 2) {
        return count == 0 ? 1 : ys[0];
    }
    int end = 1;
    while (end + 1 < count && xs[end] < x) {
        ++end;
    }
    return std::lerp(ys[end - 1], ys[end], (x - xs[end - 1]) / (xs[end] - xs[end - 1]));
}

PvSystem::PvSystem() {
    built = Generator().built;
}

bool PvSystem::set(const DssValue& value) {
    const std::string& key = value.key();
    if (key == "pf") {
        plant.powerFactor = powerFactorOf(value);
        plant.kvar.reset();
    } else if (key == "kvar") {
        plant.kvar = value.number();
    } else if (key == "kvarmax" || key == "kvarmaxabs") {
        (key == "kvarmax" ? plant.mostKvar : plant.mostKvarAbsorbed) = std::abs(value.number());
    } else if (key == "varfollowinverter") {
        plant.kvarFollowsInverter = value.flag();
    } else if (key == "wattpriority" || key == "pfpriority") {
        (key == "wattpriority" ? plant.wattsFirst : plant.factorFirst) = value.flag();
    } else if (key == "model") {
        return setSourceModel(value, built, false);
    } else if (key == "balanced" || key == "limitcurrent") {
        return !value.flag();
    } else if (key == "%pminnovars" || key == "%pminkvarmax" || key == "amplimit") {
        return value.number() <= 0;
    } else {
        return (key == "controlmode" && value.name() == "gfl") || setConnection(value) ||
               setOneOf(value, &DssValue::positive, {{"kva", &plant.kva}}) ||
               setOneOf(value, &DssValue::number,
                        {{"irradiance", &plant.irradiance},
                         {"pmpp", &plant.peakKw},
                         {"%pmpp", &plant.percentOfPeak},
                         {"temperature", &plant.temperature},
                         {"%cutin", &plant.percentCutIn},
                         {"%cutout", &plant.percentCutOut}});
    }
    return true;
}

void PvSystem::copy(const PvSystem& other) {
    copyConnection(other);
    plant = other.plant;
}

double PvSystem::panelKw() const {
    return plant.irradiance * plant.peakKw * plant.byTemperature.at(plant.temperature);
}

bool PvSystem::wouldRun() const {
    return panelKw() >= (isOn ? plant.percentCutOut : plant.percentCutIn) / 100 * plant.kva;
}

void PvSystem::finishCommand() {
    isOn = wouldRun();
}

Result<loadline::Load> PvSystem::build() const {
    const bool runs = wouldRun();
    double kw = std::min(panelKw() * plant.efficiency.at(panelKw() / plant.kva),
                         plant.peakKw * plant.percentOfPeak / 100) *
                (runs ? 1 : 0);
    const double wanted =
        plant.kvarFollowsInverter && !runs ? 0 : plant.kvar.value_or(kvarAt(kw, plant.powerFactor));
    const double most = plant.mostKvar.value_or(plant.kva);
    const double least = -plant.mostKvarAbsorbed.value_or(most);
    double kvar = std::clamp(wanted, least, most);
    // By power factor, OpenDSS goes to the limit of its own sign once it is past either.
    if (!plant.kvar && std::abs(wanted) > std::min(most, -least)) {
        kvar = wanted > 0 ? most : least;
    }
    if (plant.factorFirst && kvar != wanted) {
        kw *= kvar / wanted;
    }
    if (const double kva = std::hypot(kw, kvar); kva > plant.kva) {
        const auto rest = [this](double used) {
            return std::sqrt(std::max(0.0, plant.kva * plant.kva - used * used));
        };
        if (plant.factorFirst) {
            return drawing(-Complex(kw, kvar) * plant.kva / kva);
        }
        kvar = plant.wattsFirst ? std::copysign(rest(kw), kvar) : kvar;
        kw = std::min(kw, rest(kvar));
    }
    return drawing(-Complex(kw, kvar));
}

Capacitor::Capacitor() {
    built = {.model = LoadModel::Impedance, .isCapacitor = true};
}

bool Capacitor::set(const DssValue& value) {
    const std::string& key = value.key();
    const bool wasDelta = built.delta;
    if (key == "bus2") {
        farEnd = value.terminal();
    } else if (key == "r" || key == "xl" || key == "harm") {
        return std::ranges::all_of(value.numbers(), [](double number) { return number == 0; });
    } else if (!setConnection(value)) {
        return setSteps(value);
    } else if (key == "bus1") {
        groundedPhases = built.phases;
    } else if (key == "phases") {
        hasFourthCorner = built.delta && built.phases == 3;
    } else if (key == "conn") {
        hasFourthCorner = false;
        groundedPhases = wasDelta ? 0 : groundedPhases;
    }
    return true;
}

bool Capacitor::setSteps(const DssValue& value) {
    const std::string& key = value.key();
    if (key == "numsteps") {
        const int before = std::exchange(steps, value.whole(1, 100));
        kvar /= before == 1 ? steps : 1;
        stepsIn = before == steps ? stepsIn : steps;
        return before == 1 || before == steps;
    }
    if (key != "kvar" && key != "cuf" && key != "states") {
        return false;
    }
    const std::vector<double> list = value.numbers();
    if (key == "states") {
        stepsIn = static_cast<int>(std::ranges::count(list, 1));
        return countOf(list) == steps && std::ranges::is_sorted(list, std::greater());
    }
    if (countOf(list) != steps || std::ranges::min(list) != std::ranges::max(list)) {
        value.doubt(phrase("OpenDSS reads this as a list with a number for each step."),
                    phrase("Set numsteps first. Loadline models steps of equal size."));
    }
    const double size = list.empty() ? 0 : list.front();
    microfarads = key == "cuf" ? std::optional(size) : std::nullopt;
    kvar = key == "cuf" ? kvar : size;
    return true;
}

void Capacitor::copy(const Capacitor& other) {
    copyConnection(other);
    kvar = other.kvar;
    microfarads = other.microfarads;
    steps = other.steps;
    stepsIn = other.stepsIn;
}

double Capacitor::phaseKv() const {
    return built.kv / (built.phases > 1 && !built.delta ? std::numbers::sqrt3 : 1);
}

double Capacitor::stepKvar() const {
    return microfarads ? 2e-3 * std::numbers::pi * frequency * *microfarads * phaseKv() *
                             phaseKv() * built.phases
                       : kvar;
}

bool Capacitor::isShunt() const {
    for (int phase = 0; phase < built.phases && farEnd && !built.delta; ++phase) {
        if (farEnd->node(phase, built.phases) != 0) {
            return false;
        }
    }
    return true;
}

Result<loadline::Load> Capacitor::build() const {
    if (built.phases == 2 && built.delta) {
        return failure(
            errorAt(place, phrase("“%1” is a delta of two phases.", name),
                    phrase("Write it as one element for each pair of phases that it joins.")));
    }
    return drawing({0, -stepKvar() * stepsIn}).map([](loadline::Load load) {
        // Unlike a load's, a wye bank's first bus has no neutral to connect.
        if (!load.delta && countOf(load.terminal.nodes) > load.phases) {
            load.terminal.nodes.resize(load.phases);
        }
        return load;
    });
}

loadline::Line Capacitor::asLine() const {
    const Complex siemens(0, stepKvar() * stepsIn / (1e3 * built.phases * phaseKv() * phaseKv()));
    return lineOf("capacitor." + name, built.terminal, *farEnd,
                  balancedMatrix(built.phases, siemens, siemens));
}

} // namespace loadline::dss
