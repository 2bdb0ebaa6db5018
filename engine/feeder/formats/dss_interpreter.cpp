#include "engine/feeder/formats/dss_interpreter.h"

#include "engine/feeder/formats/dss_definitions.h"
#include "engine/feeder/power_flow.h"

#include <numbers>
#include <set>
#include <span>

namespace loadline::dss {
namespace {

using Words = std::span<const DssWord>;

/// Each solution costs a power flow whenever the feeder is opened.
constexpr int mostSolutions = 200;

/// Ratings and reliability figures, which do not change a power flow.
const std::set<std::string> idleProperties{"normamps",  "emergamps", "normhkva", "emerghkva",
                                           "faultrate", "pctperm",   "repair",   "numcust",
                                           "seasons",   "ratings",   "linetype"};
/// Commands and classes that only measure or show.
const std::set<std::string> idleCommands{"show",    "plot",   "export",       "visualize",
                                         "summary", "totals", "addbusmarker", "clearbusmarkers"};
const std::set<std::string> idleClasses{"monitor", "energymeter"};

/// "Line.a" as its class and its name.
struct Object {
    std::string kind;
    std::string name;

    explicit Object(const std::string& text = {})
        : kind(lowered(text.substr(0, text.find('.')))),
          name(lowered(text.substr(std::min(text.size(), kind.size() + 1)))) {}
};

/// Returns the word with this key, or else the one without a key at this position.
const DssWord* argument(Words words, std::string_view key, std::size_t position) {
    const auto named =
        std::ranges::find_if(words, [&](const DssWord& word) { return word.key.starts_with(key); });
    if (named != words.end()) {
        return &*named;
    }
    return position < words.size() && words[position].key.empty() ? &words[position] : nullptr;
}

class Interpreter {
public:
    explicit Interpreter(Problems& problems) : m_problems(problems) {}

    void run(const DssCommand& command) {
        for (auto start = command.begin(); start != command.end();) {
            const auto end = std::ranges::find(start + 1, command.end(), true, &DssWord::continues);
            if (!start->continues) {
                m_edited = Object();
                runLine({start, end});
            } else if (!m_edited.kind.empty()) {
                if (!m_copied.empty() && m_copied != m_edited.name) {
                    m_problems.push_back(warningAt(
                        start->place,
                        phrase("After like=, OpenDSS applies this line to “%1” and not to “%2”.",
                               m_copied, m_edited.name),
                        phrase("Begin it with Edit and the element's name.")));
                }
                define(m_edited, false, {start, end}, start->place);
            } else {
                m_problems.push_back(
                    warningAt(start->place, phrase("This line does not follow an element."),
                              phrase("Begin it with Edit and the element's name.")));
            }
            start = end;
        }
    }

    Network finish(const std::string& file) {
        const std::vector<Circuit>& circuits = m_defined.circuits.elements;
        if (circuits.size() != 1) {
            refuse(circuits.empty() ? Place{file, {}, 1} : circuits.back().place,
                   phrase("A feeder needs exactly one circuit."),
                   phrase("Open the feeder's main file, which holds “New Circuit”."));
            return {};
        }
        return networkOf(m_defined, Stage::Finished, m_problems);
    }

private:
    void refuse(const Place& place, const Text& message, const Text& fix) {
        m_problems.push_back(errorAt(place, message, fix));
    }

    void runLine(Words words) {
        const DssWord& first = words.front();
        const Words rest = words.subspan(1);
        const std::string verb = first.key.empty() ? lowered(first.value) : "";
        if ((verb == "new" || verb == "edit") && !rest.empty()) {
            define(Object(rest.front().value), verb == "new", rest.subspan(1), first.place);
        } else if (std::ranges::count(first.key, '.') >= 2) {
            DssCommand edit(words.begin(), words.end());
            edit.front().key = first.key.substr(first.key.rfind('.') + 1);
            define(Object(first.key.substr(0, first.key.rfind('.'))), false, edit, first.place);
        } else if (holds(std::array{"enable", "disable", "open", "close"}, verb) && !rest.empty()) {
            operate(verb, rest);
        } else if (verb == "clear" || verb == "clearall") {
            m_defined = {.frequency = m_defined.frequency};
        } else if (verb == "set" || verb == "solve") {
            for (const DssWord& word : rest) {
                m_defined.setOption({word, m_problems});
            }
            if (verb == "solve") {
                solve(first.place);
            }
        } else if (verb.starts_with("calcv") && std::string("calcvoltagebases").starts_with(verb)) {
            settleBases(first.place);
        } else if (verb == "setkvbase" && rest.size() == 2) {
            m_defined.settings.baseVolts[DssValue(rest[0], m_problems).terminal().bus] =
                DssValue(rest[1], m_problems).positive() * 1e3 /
                (rest[1].key == "kvln" ? 1 : std::numbers::sqrt3);
        } else if (verb == "setbusxy") {
            setPosition(rest);
        } else if (!idleCommands.contains(verb)) {
            refuse(first.place,
                   phrase("The command “%1” is outside what Loadline reads.",
                          first.written.substr(0, 60)),
                   notModelled());
        }
    }

    /// Calls `visit` with the object's shelf and its name there.
    template <class Visitor>
    void onShelf(const Object& object, const Place& place, const Visitor& visit) {
        const std::vector<Circuit>& circuits = m_defined.circuits.elements;
        if (object.kind == "circuit") {
            visit(m_defined.circuits, object.name);
        } else if (object.kind == "vsource" && object.name == "source" && !circuits.empty()) {
            visit(m_defined.circuits, std::string(circuits.front().name));
        } else if (object.kind == "linecode") {
            visit(m_defined.codes, object.name);
        } else if (object.kind == "line") {
            visit(m_defined.lines, object.name);
        } else if (object.kind == "transformer") {
            visit(m_defined.transformers, object.name);
        } else if (object.kind == "regcontrol") {
            visit(m_defined.controls, object.name);
        } else if (object.kind == "load") {
            visit(m_defined.loads, object.name);
        } else if (object.kind == "capacitor") {
            visit(m_defined.capacitors, object.name);
        } else if (!idleClasses.contains(object.kind)) {
            refuse(place, phrase("The class “%1” is outside what Loadline reads.", object.kind),
                   notModelled());
        }
    }

    void define(const Object& object, bool isNew, Words words, const Place& place) {
        m_edited = object;
        m_copied.clear();
        onShelf(object, place, [&](auto& shelf, const std::string& name) {
            if (isNew &&
                (name.empty() || !shelf.positions.emplace(name, shelf.elements.size()).second)) {
                refuse(place, phrase("The name “%1” is empty or already taken.", name),
                       phrase("Use Edit to change an element, and a new name only to add one."));
                return;
            }
            auto* element = isNew ? &shelf.elements.emplace_back() : shelf.find(name);
            if (element == nullptr) {
                m_problems.push_back(shelf.undefined(place, name));
                return;
            }
            if (isNew) {
                element->name = name;
                element->place = place;
            }
            for (const DssWord& word : words) {
                setProperty(shelf, *element, word);
            }
            element->finishCommand();
        });
    }

    template <class Kind>
    void setProperty(Shelf<Kind>& shelf, Kind& element, const DssWord& word) {
        const DssValue value(word, m_problems);
        if constexpr (std::is_same_v<Kind, Line>) {
            if (word.key == "linecode") {
                withNamed(m_defined.codes, value,
                          [&](const LineCode& code) { element.take(code); });
                return;
            }
        }
        if (element.wasSolved && (word.key == "like" || word.key == "leadlag")) {
            value.doubt(
                phrase("OpenDSS follows this only in part once the element has been solved."),
                phrase("Move it above the first Solve and CalcVoltageBases."));
        }
        if (word.key.empty()) {
            refuse(word.place, phrase("“%1” belongs to no property.", word.written.substr(0, 60)),
                   phrase("Write it as name=value, with a decimal point and not a comma."));
        } else if (word.key == "like") {
            withNamed(shelf, value, [&](const Kind& other) { element.copy(other); });
            element.enabled = true;
            m_copied = value.name();
        } else if (word.key == "enabled") {
            element.enabled = value.flag();
        } else if (!element.set(value) && !idleProperties.contains(word.key)) {
            value.refuse(phrase("This property is outside what Loadline reads."), notModelled());
        }
    }

    template <class Kind, class Use>
    void withNamed(Shelf<Kind>& shelf, const DssValue& name, const Use& use) {
        if (const Kind* found = shelf.find(name.name())) {
            use(*found);
        } else {
            m_problems.push_back(shelf.undefined(name.place(), name.name()));
        }
    }

    void operate(const std::string& verb, Words words) {
        const Place& place = words.front().place;
        const bool isSwitching = verb == "open" || verb == "close";
        // OpenDSS takes the terminal and the conductor by position, whatever they are called.
        const int terminal = words.size() > 1 ? DssValue(words[1], m_problems).whole(1, 2) : 1;
        const int conductor = words.size() > 2 ? DssValue(words[2], m_problems).whole(0, 3) : 0;
        const Object object(words.front().value);
        if (verb == "open" && object.kind == "load" && m_solutions > 0) {
            refuse(place, phrase("In OpenDSS, a load that is opened keeps a part of its current."),
                   phrase("Use Disable."));
            return;
        }
        onShelf(object, place, [&](auto& shelf, const std::string& name) {
            auto* named = shelf.find(name);
            if (name == "*" && !isSwitching) {
                for (Element& element : shelf.elements) {
                    element.enabled = verb == "enable";
                }
            } else if (named == nullptr) {
                m_problems.push_back(shelf.undefined(place, name));
            } else if (!isSwitching) {
                named->enabled = verb == "enable";
            } else if (words.size() == 1 && !named->usualTerminal) {
                refuse(place, phrase("It is not clear which terminal this means."),
                       phrase("Name it, as in term=1."));
            } else if (!named->switchesWhole(terminal, conductor)) {
                refuse(place,
                       phrase("Loadline opens and closes only whole terminals of lines, "
                              "transformers, loads and capacitors."),
                       notModelled());
            } else {
                const int end = words.size() == 1 ? named->usualTerminal.value_or(1) : terminal;
                named->isOpen.at(end - 1) = verb == "open";
                named->usualTerminal = words.size() == 1 ? named->usualTerminal : std::nullopt;
            }
        });
    }

    void setPosition(Words words) {
        if (const DssWord* bus = argument(words, "b", 0)) {
            const auto along = [&](std::string_view key, std::size_t position) {
                const DssWord* word = argument(words, key, position);
                return word ? DssValue(*word, m_problems).number() : 0;
            };
            m_defined.settings.coordinates[DssValue(*bus, m_problems).terminal().bus] = {
                along("x", 1), along("y", 2)};
        }
    }

    /// Returns the network as it stands, for a command that solves it, or nothing if it cannot be
    /// built.
    std::optional<Network> midway(const Place& place) {
        if (m_defined.circuits.elements.size() != 1 || ++m_solutions > mostSolutions + 1) {
            return std::nullopt;
        }
        if (m_solutions > mostSolutions) {
            m_problems.push_back(warningAt(
                place,
                phrase("The feeder is over the count limit of %1 power flows.", mostSolutions),
                phrase("Keep the commands up to the state that you want to study.")));
            return std::nullopt;
        }
        const auto mark = [](auto& shelf) {
            std::ranges::for_each(shelf.elements, [](Element& one) { one.wasSolved = true; });
        };
        mark(m_defined.lines);
        mark(m_defined.transformers);
        mark(m_defined.loads);
        mark(m_defined.capacitors);
        Problems problems;
        Network network = networkOf(m_defined, Stage::Midway, problems);
        std::erase_if(problems, [](const Problem& one) { return one.severity == Severity::Note; });
        doubt(problems);
        return hasErrors(problems) ? std::nullopt : std::optional(std::move(network));
    }

    void doubt(const Problems& problems) {
        for (const Problem& problem : problems) {
            m_problems.push_back(warningAt(problem.place, problem.message, problem.fix));
        }
    }

    /// Only the taps outlast a solution.
    void solve(const Place& place) {
        const std::optional<Network> network = midway(place);
        if (!network || (network->controlMode != ControlMode::Static &&
                         network->controlMode != ControlMode::Event)) {
            return;
        }
        if (!network->regulators.empty()) {
            const Result<PowerFlow> flow = solvePowerFlow(*network);
            if (!flow) {
                const Problem& why = flow.error().front();
                doubt({errorAt(why.place.line > 0 ? why.place : place, why.message, why.fix)});
                return;
            }
            for (const loadline::Transformer& settled : flow->network.transformers) {
                m_defined.transformers.find(settled.name)->built.windings = settled.windings;
            }
        }
        raiseDeadRegulators(*network);
    }

    /// A regulator that sees no voltage runs to the end of its range, and is there when it is fed
    /// again.
    void raiseDeadRegulators(const Network& live) {
        for (const RegControl& control : m_defined.controls.elements) {
            Transformer* transformer = m_defined.transformers.find(control.transformer);
            if (transformer != nullptr && control.enabled && control.built.mostStepsAtOnce > 0 &&
                findNamed(live.transformers, control.transformer) == nullptr) {
                Winding& winding = transformer->built.windings.at(control.built.winding);
                winding.tap = std::max(winding.tap, winding.highestTap);
                transformer->hasUnknownTap = transformer->hasUnknownTap || !transformer->enabled ||
                                             transformer->isOpen[0] || transformer->isOpen[1];
            }
        }
    }

    void settleBases(const Place& place) {
        std::optional<Network> network = midway(place);
        if (!network) {
            return;
        }
        network->baseVolts.clear();
        network->loads.clear();
        m_defined.settings.baseVolts = baseVoltsOf(*network).value_or(m_defined.settings.baseVolts);
    }

    Problems& m_problems;
    Definitions m_defined;
    /// A `~` line would continue this object.
    Object m_edited;
    /// The object's last line named this in `like=`. It is empty if that line had no `like=`.
    std::string m_copied;
    int m_solutions = 0;
};

} // namespace

Network interpret(const std::vector<DssCommand>& commands, const std::string& file,
                  Problems& problems) {
    Interpreter interpreter(problems);
    for (const DssCommand& command : commands) {
        const auto before = std::ssize(problems);
        interpreter.run(command);
        // Later errors mostly follow from the first.
        if (hasErrors({problems.begin() + before, problems.end()})) {
            return {};
        }
    }
    return interpreter.finish(file);
}

} // namespace loadline::dss
