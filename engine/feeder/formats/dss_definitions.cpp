#include "engine/feeder/formats/dss_definitions.h"

#include "engine/feeder/formats/dss_names.h"
#include "engine/feeder/topology.h"

#include <set>

namespace loadline::dss {
namespace {

/// OpenDSS goes by the first letter, and so takes "on" for "off".
std::optional<ControlMode> controlModeNamed(const std::string& name) {
    using Named = std::pair<std::string_view, ControlMode>;
    for (const auto& [whole, mode] : {Named{"off", ControlMode::Off},
                                      {"event", ControlMode::Event},
                                      {"time", ControlMode::Time}}) {
        if (name.starts_with(whole.front())) {
            return mode;
        }
    }
    return name.starts_with('m') ? std::nullopt : std::optional(ControlMode::Static);
}

bool keepsDefault(const DssValue& option, double frequency) {
    const std::string& key = option.key();
    const std::string word = option.name();
    if (key == "basefrequency" || key == "frequency") {
        return option.rating() == frequency;
    }
    return (key == "loadmodel" && word.starts_with('p')) ||
           (holds(std::array{"year", "hour", "sec"}, key) && word == "0") ||
           (key == "mode" && (word.starts_with("sn") || word == "s")) ||
           (key == "cktmodel" && word.starts_with('m')) ||
           (key == "longlinecorrection" && !option.flag());
}

class Assembler {
public:
    Assembler(Definitions& defined, Stage stage, Problems& problems)
        : m_defined(defined), m_stage(stage), m_problems(problems), m_network(defined.settings) {}

    Network assemble() {
        const Circuit& circuit = m_defined.circuits.elements.front();
        const Result<VoltageSource> source = circuit.build();
        if (!source) {
            append(m_problems, source.error());
            return m_network;
        }
        m_network.name = circuit.name;
        m_network.source = m_closed.source = *source;
        std::ranges::for_each(m_defined.lines.elements, [this](Line& line) { add(line); });
        for (const Reactor& reactor : m_defined.reactors.elements) {
            addSeries(reactor, reactor.build());
        }
        std::ranges::for_each(m_defined.transformers.elements, [this](auto& one) { add(one); });
        for (const bool enabled : {true, false}) {
            for (const RegControl& control : m_defined.controls.elements) {
                if (control.enabled == enabled) {
                    add(control);
                }
            }
        }
        addShunts();
        for (const CapControl& control : m_defined.capacitorControls.elements) {
            if (control.enabled) {
                add(control);
            }
        }
        return energised();
    }

private:
    template <class Built>
    bool isUsable(const Element& element, const Result<Built>& built) {
        if (!element.enabled) {
            return false;
        }
        if (!built && m_stage == Stage::Finished) {
            append(m_problems, built.error());
        }
        if (holds(element.borrowsBus, true)) {
            if (m_stage == Stage::Midway) {
                return false;
            }
            m_problems.push_back(warningAt(
                element.place, phrase("“%1” lacks a bus, as like= copies none.", element.name),
                phrase("Give a bus for each of its ends.")));
        }
        return built.has_value();
    }

    void add(Line& line) {
        line.prepare(m_defined.lastEarthModel);
        if (line.enabled) {
            line.usualTerminal = line.usualTerminal ? std::optional(2) : std::nullopt;
        }
        addSeries(line, line.build(m_defined.frequency));
    }

    void addSeries(const Element& element, const Result<loadline::Line>& built) {
        if (built) {
            m_closed.lines.push_back(*built);
        }
        const auto [isFirstOpen, isSecondOpen] = element.isOpen;
        if (isUsable(element, built) && !(isFirstOpen && isSecondOpen)) {
            m_network.lines.push_back(
                isFirstOpen || isSecondOpen ? hangingFrom(*built, isFirstOpen ? 1 : 0) : *built);
        }
    }

    void addShunts() {
        for (const Load& load : m_defined.loads.elements) {
            addShunt(load, load.build(m_defined.loadMultiplier));
        }
        for (const Generator& generator : m_defined.generators.elements) {
            addShunt(generator, generator.build(m_defined.generatorMultiplier));
        }
        for (const PvSystem& system : m_defined.pvSystems.elements) {
            addShunt(system, system.build());
        }
        for (const Capacitor& capacitor : m_defined.capacitors.elements) {
            const Result<loadline::Load> built = capacitor.build();
            if (!capacitor.isShunt()) {
                if (capacitor.stepsIn > 0) {
                    addSeries(capacitor,
                              built.map([&](const auto&) { return capacitor.asLine(); }));
                }
            } else if (addShunt(capacitor, built) && capacitor.isMiswired() &&
                       !capacitor.borrowsBus[0]) {
                m_problems.push_back(
                    warningAt(capacitor.place,
                              phrase("In this order of its properties, OpenDSS wires “%1” wrongly.",
                                     capacitor.name),
                              phrase("Give its phases first, then conn, and then bus1.")));
            }
        }
    }

    /// Returns whether the control's element is one that Loadline can measure at.
    bool findWatched(const Object& watched, CapacitorControl& control) const {
        if ((control.measure == CapacitorControl::Measure::Time &&
             (watched.kind.empty() || watched.kind == "capacitor")) ||
            (watched.kind == "capacitor" && watched.name == control.capacitor &&
             control.measure == CapacitorControl::Measure::Voltage)) {
            return true;
        }
        if (watched.kind == "transformer") {
            const Transformer* transformer = m_defined.transformers.find(watched.name);
            control.transformer = watched.name;
            return transformer != nullptr &&
                   control.terminal < countOf(transformer->built.windings);
        }
        control.line = (watched.kind == "reactor" ? "reactor." : "") + watched.name;
        return control.terminal < 2 &&
               ((watched.kind == "line" && m_defined.lines.find(watched.name) != nullptr) ||
                (watched.kind == "reactor" && m_defined.reactors.find(watched.name) != nullptr));
    }

    void add(const CapControl& control) {
        const Capacitor* bank = m_defined.capacitors.find(control.built.capacitor);
        CapacitorControl built = control.built;
        if (bank == nullptr) {
            m_problems.push_back(m_defined.capacitors.undefined(control.place, built.capacitor));
        } else if (!findWatched(control.watched, built)) {
            m_problems.push_back(
                errorAt(control.place,
                        phrase("“%1” watches no terminal of a line, a reactor or a transformer.",
                               control.name),
                        phrase("Correct its element, as in element=line.a terminal=1.")));
        } else if (!bank->isShunt() || bank->isOpen[0] || bank->isOpen[1] ||
                   !m_switched.insert(bank->name).second) {
            m_problems.push_back(
                errorAt(control.place,
                        phrase("The bank of “%1” is opened, is in series or has a second control.",
                               control.name),
                        notModelled()));
        } else {
            built.name = control.name;
            built.stepKvar = bank->stepKvar();
            built.steps = bank->steps;
            built.stepsIn = bank->stepsIn;
            m_network.capacitorControls.push_back(built);
        }
    }

    void add(const Transformer& transformer) {
        const Result<loadline::Transformer> built = transformer.build();
        if (built) {
            m_closed.transformers.push_back(*built);
        }
        if (!isUsable(transformer, built)) {
            return;
        }
        const auto [isFirstOpen, isSecondOpen] = transformer.isOpen;
        if (transformer.hasUnknownTap && !isFirstOpen && !isSecondOpen) {
            m_problems.push_back(warningAt(
                transformer.place,
                phrase(
                    "The tap of “%1” is not known, as its control ran while it was out of service.",
                    transformer.name),
                phrase("Disable its RegControl for that time too.")));
        }
        if (!isFirstOpen && !isSecondOpen) {
            m_positions[transformer.name] = countOf(m_network.transformers);
            m_network.transformers.push_back(*built);
        } else if (isFirstOpen != isSecondOpen &&
                   (built->percentCore != Complex() || built->windings.size() > 2 ||
                    std::abs(built->ppm) > 100 ||
                    (built->windings.at(isFirstOpen ? 0 : 1).delta &&
                     !built->windings.at(isFirstOpen ? 1 : 0).delta))) {
            m_problems.push_back(
                errorAt(transformer.place,
                        phrase("“%1” is open on one side, but still draws current on the other.",
                               transformer.name),
                        phrase("If it is meant to be out of service, open both sides.")));
        }
    }

    /// A control keeps its bus in OpenDSS's matrix, which is singular if nothing else ends there.
    void checkIdle(const RegControl& control) {
        const Transformer* transformer = m_defined.transformers.find(control.transformer);
        if (transformer == nullptr || transformer->enabled || !control.enabled) {
            return;
        }
        const std::string& bus = transformer->built.windings.at(control.built.winding).terminal.bus;
        if (std::ranges::none_of(linksOf(m_network), [&](const auto& link) {
                return link.first == bus || link.second == bus;
            })) {
            m_problems.push_back(warningAt(
                control.place, phrase("“%1” watches a bus that nothing reaches.", control.name),
                phrase("Disable it together with its transformer.")));
        }
    }

    void add(const RegControl& control) {
        if (const Transformer* transformer = m_defined.transformers.find(control.transformer);
            transformer != nullptr &&
            control.built.winding >= countOf(transformer->built.windings)) {
            m_problems.push_back(errorAt(control.place,
                                         phrase("“%1” has no third winding.", transformer->name),
                                         phrase("Use one of: %1.", "winding=1, winding=2")));
            return;
        }
        const auto position = m_positions.find(control.transformer);
        if (position == m_positions.end()) {
            checkIdle(control);
            if (m_defined.transformers.find(control.transformer) == nullptr &&
                m_stage == Stage::Finished) {
                m_problems.push_back(
                    m_defined.transformers.undefined(control.place, control.transformer));
            }
            return;
        }
        if (control.enabled && control.built.remoteBus && control.built.phase > 0) {
            m_problems.push_back(warningAt(
                control.place,
                phrase("With a bus and a PTphase above 1, “%1” reads no voltage.", control.name),
                phrase("Name the phase with the bus, as in bus=675.3.")));
        }
        Regulator regulator = control.built;
        regulator.name = control.name;
        regulator.transformer = position->second;
        regulator.reverseKw =
            control.isReversible ? std::optional(control.reverseKw) : std::nullopt;
        regulator.remoteBus = control.enabled ? regulator.remoteBus : std::nullopt;
        regulator.mostStepsAtOnce = control.enabled ? regulator.mostStepsAtOnce : 0;
        if (m_regulated.insert(regulator.transformer).second) {
            m_network.regulators.push_back(regulator);
        } else if (control.enabled) {
            m_problems.push_back(errorAt(
                control.place, phrase("“%1” already has a RegControl.", control.transformer),
                phrase("Loadline models one for each transformer. Disable the other only "
                       "if it is a mistake.")));
        }
        if (m_network.controlMode == ControlMode::Time && regulator.mostStepsAtOnce > 0 &&
            regulator.delaySeconds <= 0) {
            m_problems.push_back(warningAt(
                control.place,
                phrase("With no delay, ControlMode=Time moves “%1” at each Solve.", control.name),
                phrase("Loadline models that mode only for delays above 0.")));
        }
    }

    bool addShunt(const Element& element, const Result<loadline::Load>& built) {
        const bool isIn = isUsable(element, built) && !element.isOpen[0] && !element.isOpen[1];
        if (isIn) {
            m_network.loads.push_back(*built);
        }
        return isIn;
    }

    /// A node that no switch could feed stays, to be refused as the mistake that it most likely is.
    Network energised() {
        const std::set<std::pair<std::string, int>> feedable = reachedNodes(m_closed);
        Network live = withoutDeadParts(m_network, [&](const std::string& bus, int phase) {
            return m_stage == Stage::Midway || feedable.contains({bus, phase});
        });
        if (const int dark = countOf(m_network.loads) - countOf(live.loads); dark > 0) {
            m_problems.push_back(noteAt(
                m_network.source.terminal.place,
                phrase("Loads and capacitors that open switches cut off, and that are left out "
                       "with their buses: %1.",
                       dark)));
        }
        return live;
    }

    Definitions& m_defined;
    Stage m_stage;
    Problems& m_problems;
    Network m_network;
    /// This is the network with every line and transformer in service.
    Network m_closed;
    std::map<std::string, int> m_positions;
    std::set<int> m_regulated;
    std::set<std::string> m_switched;
};

} // namespace

void Definitions::setOption(const DssValue& option) {
    const std::string& key = option.key();
    const std::string word = option.name();
    const std::optional<ControlMode> mode = controlModeNamed(word);
    if (keepsDefault(option, frequency) || optionNames().isIdle(optionNames().find(key))) {
        return;
    }
    if (key == "defaultbasefrequency") {
        if (const double wanted = option.positive();
            std::exchange(frequency, wanted) != wanted && !circuits.elements.empty()) {
            option.doubt(phrase("The source keeps the frequency that it was made with."),
                         phrase("Move this above New Circuit."));
        }
    } else if (key == "controlmode" && mode) {
        settings.controlMode = *mode;
    } else if (key == "voltagebases") {
        settings.baseKvs.clear();
        for (const DssValue& base : option.entries()) {
            settings.baseKvs.push_back(base.positive());
        }
    } else if (key == "loadmult" && option.isNumber()) {
        loadMultiplier = option.number();
    } else if (key == "genmult" && option.isNumber()) {
        generatorMultiplier = option.number();
    } else if (key == "earthmodel") {
        earthModel = static_cast<EarthModel>(option.choice("carson fullcarson deri"));
    } else if (key == "allowduplicates") {
        allowsDuplicates = option.flag();
    } else if (key == "allocationfactors" || key == "cfactors") {
        for (Load& load : loads.elements) {
            load.reallocate(option.named(key.substr(0, key.size() - 1)));
        }
    } else if (key == "mode") {
        option.doubt(phrase("Loadline solves snapshots, and no other mode."),
                     phrase("For the snapshot alone, leave out this mode and what follows it."));
    } else {
        option.doubt(phrase("This option is outside what Loadline reads."), notModelled());
    }
}

Network networkOf(Definitions& defined, Stage stage, Problems& problems) {
    return Assembler(defined, stage, problems).assemble();
}

} // namespace loadline::dss
