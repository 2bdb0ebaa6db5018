#include "engine/formats/dss.h"

#include "engine/core/names.h"
#include "engine/feeder/circuit.h"
#include "engine/formats/dss_elements.h"

#include <filesystem>
#include <set>
#include <span>
#include <sstream>

namespace loadline {
namespace {

using Words = std::span<const DssWord>;

/// Ratings and reliability figures, which do not change a power flow.
const std::set<std::string> idleProperties{"normamps",  "emergamps", "normhkva", "emerghkva",
                                           "faultrate", "pctperm",   "repair",   "numcust"};
/// Commands that Loadline carries out by itself, or that only show results.
const std::set<std::string> idleCommands{"calcv", "calcvoltagebases", "solve",     "show",
                                         "plot",  "export",           "visualize", "summary"};

bool hasLineStarting(const TextFile& file, std::initializer_list<std::string_view> starts) {
    std::istringstream lines(file.text);
    for (std::string line; std::getline(lines, line);) {
        const std::string start = folded(trimmed(line).substr(0, 40));
        if (std::isalpha(static_cast<unsigned char>(trimmed(line)[0])) != 0 &&
            std::ranges::any_of(starts, [&](auto wanted) { return start.starts_with(wanted); })) {
            return true;
        }
    }
    return false;
}

template <class Element>
struct Shelf {
    std::vector<Element> elements;
    std::map<std::string, std::size_t> positions;

    Element* find(const std::string& name) {
        const auto found = positions.find(name);
        return found == positions.end() ? nullptr : &elements[found->second];
    }
};

/// All that a script has defined since its last `Clear`.
struct Definitions {
    Shelf<dss::Circuit> circuits;
    Shelf<dss::LineCode> codes;
    Shelf<dss::Line> lines;
    Shelf<dss::Transformer> transformers;
    Shelf<dss::RegControl> controls;
    Shelf<dss::Load> loads;
    Shelf<dss::Capacitor> capacitors;
    Network network;
};

class Interpreter {
public:
    explicit Interpreter(Problems& problems) : m_problems(problems) {}

    void run(const DssCommand& command) {
        const DssWord& first = command.front();
        const Words rest = Words(command).subspan(1);
        const std::string verb = first.key.empty() ? lowered(first.value) : "";
        if ((verb == "new" || verb == "edit") && !rest.empty()) {
            define(lowered(rest.front().value), verb == "new", rest.subspan(1), first.place);
        } else if (std::ranges::count(first.key, '.') >= 2) {
            DssCommand words = command;
            words.front().key = first.key.substr(first.key.rfind('.') + 1);
            define(first.key.substr(0, first.key.rfind('.')), false, words, first.place);
        } else if (verb == "clear") {
            m_defined = {};
        } else if (verb == "set" || verb == "solve") {
            std::ranges::for_each(rest, [this](const DssWord& word) { setOption(word); });
        } else if (verb == "setbusxy") {
            setPosition(rest);
        } else if (!idleCommands.contains(verb)) {
            refuse(first.place,
                   phrase("The command “%1” is outside what Loadline reads.",
                          first.written.substr(0, 60)),
                   phrase("Correct it, or comment it out with !."));
        }
    }

    Network network(const std::string& file) {
        Network network = m_defined.network;
        if (m_defined.circuits.elements.size() != 1) {
            refuse(m_defined.circuits.elements.empty() ? Place{file, {}, 1}
                                                       : m_defined.circuits.elements.back().place,
                   phrase("A feeder needs exactly one circuit."),
                   phrase("Open the feeder's main file, which holds “New Circuit”."));
            return network;
        }
        const dss::Circuit& circuit = m_defined.circuits.elements.front();
        std::vector<Source> sources;
        collect(circuit.build(), sources);
        network.name = circuit.name;
        network.source = sources.empty() ? Source() : sources.front();
        for (const dss::Line& line : m_defined.lines.elements) {
            collect(line.build(m_frequency), network.lines);
        }
        for (const dss::Transformer& transformer : m_defined.transformers.elements) {
            collect(transformer.build(), network.transformers);
        }
        for (const dss::RegControl& control : m_defined.controls.elements) {
            collect(regulatorOf(control, network), network.regulators);
        }
        for (const dss::Load& load : m_defined.loads.elements) {
            collect(load.build(), network.loads);
        }
        for (const dss::Capacitor& capacitor : m_defined.capacitors.elements) {
            collect(capacitor.build(), network.loads);
        }
        return network;
    }

private:
    void refuse(const Place& place, const Text& message, const Text& cure) {
        m_problems.push_back(errorAt(place, message, cure));
    }

    template <class Built>
    void collect(const Result<Built>& built, std::vector<Built>& list) {
        if (built) {
            list.push_back(*built);
        } else {
            append(m_problems, built.error());
        }
    }

    template <class Element>
    static Problem undefined(const Place& place, const std::string& name,
                             const Shelf<Element>& shelf) {
        return errorAt(place, phrase("“%1” has not been defined.", name),
                       sentences({didYouMean(name, namesOf(shelf.elements)),
                                  phrase("Define it above this line.")}));
    }

    Result<Regulator> regulatorOf(const dss::RegControl& control, const Network& network) {
        const auto found = m_defined.transformers.positions.find(control.transformer);
        if (found == m_defined.transformers.positions.end()) {
            return failure(undefined(control.place, control.transformer, m_defined.transformers));
        }
        Regulator regulator = control.built;
        regulator.name = control.name;
        regulator.transformer = static_cast<int>(found->second);
        if (std::ranges::count(network.regulators, regulator.transformer, &Regulator::transformer) >
            0) {
            return failure(errorAt(control.place,
                                   phrase("“%1” already has a RegControl.", control.transformer),
                                   phrase("Keep one for each transformer.")));
        }
        const Transformer& regulated = m_defined.transformers.elements[found->second].built;
        if (regulated.phases == 3 && regulated.windings.at(regulator.winding).delta &&
            regulator.lineDrop != Complex()) {
            m_problems.push_back(warningAt(
                control.place,
                phrase("The line drop of a three-phase delta regulator is taken from its winding's "
                       "current, so it may settle on other taps than in OpenDSS."),
                phrase("Fix its tap if that matters.")));
        }
        return regulator;
    }

    void define(const std::string& object, bool isNew, Words words, const Place& place) {
        const std::string kind = object.substr(0, object.find('.'));
        const std::string name = object.substr(std::min(object.size(), kind.size() + 1));
        const auto on = [&](auto& shelf) { edit(shelf, name, isNew, words, place); };
        if (kind == "circuit") {
            on(m_defined.circuits);
        } else if (object == "vsource.source" && !isNew && !m_defined.circuits.elements.empty()) {
            edit(m_defined.circuits, m_defined.circuits.elements.front().name, false, words, place);
        } else if (kind == "linecode") {
            on(m_defined.codes);
        } else if (kind == "line") {
            on(m_defined.lines);
        } else if (kind == "transformer") {
            on(m_defined.transformers);
        } else if (kind == "regcontrol") {
            on(m_defined.controls);
        } else if (kind == "load") {
            on(m_defined.loads);
        } else if (kind == "capacitor") {
            on(m_defined.capacitors);
        } else {
            refuse(place, phrase("The class “%1” is outside what Loadline reads.", kind),
                   phrase("Remove it, or write it as one of: %1.",
                          "Circuit, LineCode, Line, Transformer, RegControl, Capacitor, Load"));
        }
    }

    template <class Element>
    void edit(Shelf<Element>& shelf, const std::string& name, bool isNew, Words words,
              const Place& place) {
        if (isNew &&
            (name.empty() || !shelf.positions.emplace(name, shelf.elements.size()).second)) {
            refuse(place, phrase("The name “%1” is empty or already taken.", name),
                   phrase("Write New Class.name, with a name of its own."));
            return;
        }
        Element* element = isNew ? &shelf.elements.emplace_back() : shelf.find(name);
        if (element == nullptr) {
            m_problems.push_back(undefined(place, name, shelf));
            return;
        }
        const Place defined = isNew ? place : element->place;
        for (const DssWord& word : words) {
            if (word.continues) {
                element->finishCommand();
            }
            setProperty(shelf, *element, word);
        }
        element->name = name;
        element->place = defined;
        element->finishCommand();
    }

    template <class Element>
    void setProperty(Shelf<Element>& shelf, Element& element, const DssWord& word) {
        const DssValue value(word, m_problems);
        if constexpr (std::is_same_v<Element, dss::Line>) {
            if (word.key == "linecode") {
                element.hasLineCode = true;
                copyNamed(m_defined.codes, value, element.code);
                return;
            }
        }
        if (word.key.empty()) {
            refuse(word.place, phrase("“%1” belongs to no property.", word.written.substr(0, 60)),
                   phrase("Write it as name=value, with a decimal point and not a comma."));
        } else if (word.key == "like") {
            copyNamed(shelf, value, element);
        } else if (!element.set(value) && !idleProperties.contains(word.key)) {
            value.refuse(phrase("This property is outside what Loadline reads."),
                         phrase("Spell it in full, or remove it."));
        }
    }

    template <class Element>
    void copyNamed(Shelf<Element>& shelf, const DssValue& name, Element& target) {
        if (const Element* original = shelf.find(name.name())) {
            target = *original;
        } else {
            m_problems.push_back(undefined(name.place(), name.name(), shelf));
        }
    }

    void setOption(const DssWord& word) {
        const DssValue value(word, m_problems);
        if (word.key == "defaultbasefrequency") {
            m_frequency = value.positive();
        } else if (word.key == "controlmode") {
            m_defined.network.regulatorsAct = value.name() != "off";
        } else if (word.key == "voltagebases") {
            m_defined.network.baseKvs.clear();
            for (const DssValue& base : value.entries()) {
                m_defined.network.baseKvs.push_back(base.positive());
            }
        } else {
            m_problems.push_back(warningAt(value.place(), phrase("This option is ignored."),
                                           phrase("Results may differ from OpenDSS's.")));
        }
    }

    void setPosition(Words words) {
        std::string bus;
        std::array<double, 2> position{};
        for (std::size_t i = 0; i < words.size(); ++i) {
            const DssValue value(words[i], m_problems);
            if (value.key().empty() ? i == 0 : value.key() == "bus") {
                bus = value.terminal().bus;
            } else {
                position.at(value.key() == "y" || (value.key().empty() && i == 2) ? 1 : 0) =
                    value.number();
            }
        }
        m_defined.network.coordinates[bus] = position;
    }

    Problems& m_problems;
    Definitions m_defined;
    double m_frequency = 60;
};

std::vector<std::string> dssFilesIn(const std::string& folder) {
    std::vector<std::string> paths;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (lowered(entry.path().extension().string()) == ".dss") {
            paths.push_back(entry.path().string());
        }
    }
    return paths;
}

std::vector<std::string> scriptOf(const std::vector<DssCommand>& commands) {
    std::vector<std::string> script;
    for (const DssCommand& command : commands) {
        script.emplace_back();
        for (const DssWord& word : command) {
            std::string& line = word.continues ? script.emplace_back("~") : script.back();
            line += (line.empty() ? "" : " ") + word.written;
        }
    }
    return script;
}

} // namespace

bool isDssScript(const TextFile& file) {
    return hasLineStarting(file, {"newcircuit", "newobjectcircuit", "redirect", "compile"});
}

Result<Feeder> readDss(const TextFile& file, OtherFiles otherFiles, Problems& warnings) {
    constexpr std::size_t mostErrors = 10;
    Problems problems;
    const Result<std::vector<DssCommand>> commands = readDssCommands(file, otherFiles, problems);
    if (!commands) {
        return failure(commands.error());
    }
    Interpreter interpreter(problems);
    for (const DssCommand& command : *commands) {
        // Later errors mostly follow from the first.
        if (const std::size_t before = problems.size();
            interpreter.run(command),
            hasErrors({problems.begin() + static_cast<std::ptrdiff_t>(before), problems.end()})) {
            break;
        }
    }
    const Network network = hasErrors(problems) ? Network() : interpreter.network(file.name);
    if (hasErrors(problems)) {
        std::erase_if(problems, [](const Problem& one) { return one.severity != Severity::Error; });
        problems.resize(std::min(problems.size(), mostErrors));
        return failure(problems);
    }
    if (const Result<Circuit> circuit = circuitOf(network); !circuit) {
        return failure(circuit.error());
    }
    append(warnings, problems);
    const std::filesystem::path path(file.name);
    const std::string stem = trimmed(path.stem().string());
    return Feeder{stem.empty() ? "Feeder" : stem, trimmed(path.filename().string()),
                  std::make_shared<const std::vector<std::string>>(scriptOf(*commands)),
                  std::make_shared<const Network>(network)};
}

Result<TextFile> mainDssFile(const std::string& folder) {
    std::map<std::string, TextFile> found;
    for (const std::string& path : dssFilesIn(folder)) {
        if (const Result<TextFile> file = readTextFile(path);
            file && hasLineStarting(*file, {"newcircuit", "newobjectcircuit"})) {
            found.emplace(path, *file);
        }
    }
    if (found.size() == 1) {
        return found.begin()->second;
    }
    return failure(errorAt(
        {folder},
        phrase("The folder holds %1 .dss files that begin a circuit, not one.", countOf(found)),
        phrase("Name the feeder's main file.")));
}

Result<TextFile> readFileOrFeederFolder(const std::string& path) {
    return dssFilesIn(path).empty() ? readTextFile(path) : mainDssFile(path);
}

} // namespace loadline
