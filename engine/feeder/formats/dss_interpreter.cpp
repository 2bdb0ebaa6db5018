#include "engine/feeder/formats/dss_interpreter.h"

#include "engine/feeder/formats/dss_names.h"
#include "engine/feeder/formats/dss_references.h"
#include "engine/feeder/power_flow.h"

#include <numbers>
#include <re2/re2.h>
#include <set>
#include <span>

namespace loadline::dss {
namespace {

using Words = std::span<const DssWord>;

/// Each solution costs a power flow whenever the feeder is opened.
constexpr int mostSolutions = 200;

/// After so many problems, the file is most likely no script at all.
constexpr int mostProblems = 100;
/// Each BatchEdit goes through a whole class.
constexpr int mostBatchEdits = 500;

/// Ratings and reliability figures change no power flow, on whichever class they stand.
const std::set<std::string> idleProperties{"normamps",  "emergamps", "normhkva", "emerghkva",
                                           "faultrate", "pctperm",   "repair",   "numcust",
                                           "seasons",   "ratings",   "linetype"};
/// OpenDSS takes a second New of these as an edit.
const std::set<std::string> libraryClasses{"linecode",    "wiredata",     "cndata",   "tsdata",
                                           "linespacing", "linegeometry", "xfmrcode", "xycurve"};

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
    /// The problems so far, each kind once.
    const Problems& problems() const { return m_distinct; }

    void run(const DssCommand& command) {
        for (auto start = command.begin(); start != command.end();) {
            const auto end = std::ranges::find(start + 1, command.end(), true, &DssWord::continues);
            if (!start->continues) {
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
        gatherProblems();
    }

    Interpretation finish(const std::string& file) {
        Interpretation done{finalNetwork(file), {m_skipped.begin(), m_skipped.end()}};
        gatherProblems();
        return done;
    }

private:
    /// A large feeder repeats each thing that it needs a thousand times.
    void gatherProblems() {
        for (const Problem& problem : std::exchange(m_problems, {})) {
            if (m_said.insert(problem.place.field + problem.message.render()).second) {
                m_distinct.push_back(problem);
            }
        }
    }

    bool hasFailed() const { return hasErrors(m_distinct) || hasErrors(m_problems); }

    /// An element of a class that is not modelled does no harm while it is disabled.
    void checkUnread() {
        for (const auto& [kind, shelf] : m_defined.unread) {
            const auto first = std::ranges::find(shelf.elements, true, &Unread::enabled);
            if (first != shelf.elements.end() && !isIdleClass(kind)) {
                refuse(first->place, phrase("The class “%1” is outside what Loadline reads.", kind),
                       notModelled());
            } else if (!shelf.elements.empty()) {
                m_skipped.insert(kind);
            }
        }
    }

    Network finalNetwork(const std::string& file) {
        checkUnread();
        const std::vector<Circuit>& circuits = m_defined.circuits.elements;
        if (hasFailed()) {
            return {};
        }
        if (circuits.size() != 1) {
            refuse(circuits.empty() ? Place{file, {}, 1} : circuits.back().place,
                   phrase("A feeder needs exactly one circuit."),
                   phrase("Open the feeder's main file, which holds “New Circuit”."));
            return {};
        }
        return networkOf(m_defined, Stage::Finished, m_problems);
    }

    void refuse(const Place& place, const Text& message, const Text& fix) {
        m_problems.push_back(errorAt(place, message, fix));
    }

    void runLine(Words words) {
        const DssWord& first = words.front();
        if (!first.key.empty()) {
            assign(words);
            return;
        }
        const Words rest = words.subspan(1);
        const int position = commandNames().find(lowered(first.value));
        const std::string verb = commandNames().at(position);
        if ((verb == "new" || verb == "edit") && !rest.empty()) {
            define(objectNamed(rest.front().value), verb == "new", rest.subspan(1), first.place);
        } else if (verb == "select" && !rest.empty()) {
            define(objectNamed(rest.front().value), false, {}, first.place);
        } else if (verb == "batchedit" && !rest.empty()) {
            editAll(rest);
        } else if (commandNames().isIdle(position)) {
            m_edited = {};
            m_skipped.insert(verb);
        } else if (m_edited = {}; !runOnCircuit(verb, rest, first.place)) {
            refuse(first.place,
                   phrase("The command “%1” is outside what Loadline reads.",
                          first.written.substr(0, 60)),
                   notModelled());
        }
    }

    bool runOnCircuit(const std::string& verb, Words words, const Place& place) {
        if (holds(std::array{"enable", "disable", "open", "close"}, verb) && !words.empty()) {
            operate(verb, words);
        } else if (verb == "clear" || verb == "clearall") {
            m_defined = {.frequency = m_defined.frequency};
        } else if (verb == "set" || verb == "solve") {
            for (const DssWord& word : words) {
                m_defined.setOption(
                    DssValue(word, m_problems).named(optionNames().whole(word.key)));
            }
            if (verb == "solve") {
                solve(place);
            }
        } else if (verb == "calcvoltagebases") {
            settleBases(place);
        } else if (verb == "setkvbase" && words.size() == 2) {
            m_defined.settings.baseVolts[DssValue(words[0], m_problems).terminal().bus] =
                DssValue(words[1], m_problems).positive() * 1e3 /
                (words[1].key == "kvln" ? 1 : std::numbers::sqrt3);
        } else if (verb == "setbusxy") {
            setPosition(words);
        } else {
            // A Reset of everything would also put capacitors back as they began.
            return verb == "reset" &&
                   (m_defined.capacitorControls.elements.empty() ||
                    (!words.empty() && lowered(words[0].value).starts_with('m')));
        }
        return true;
    }

    /// A name without a class is of the class that was last used.
    Object objectNamed(const std::string& text) const {
        return Object(contains(text, ".") || m_edited.kind.empty() ? text
                                                                   : m_edited.kind + "." + text);
    }

    /// Carries out "Class.name.property=value", of which the class or both may be left out.
    void assign(Words words) {
        DssCommand edit(words.begin(), words.end());
        const std::string path = edit.front().key;
        const std::size_t dot = path.rfind('.');
        const Object object =
            dot == std::string::npos ? m_edited : objectNamed(path.substr(0, dot));
        edit.front().key = path.substr(dot + 1);
        if (object.name.empty()) {
            refuse(words.front().place,
                   phrase("The command “%1” is outside what Loadline reads.",
                          words.front().written.substr(0, 60)),
                   notModelled());
        } else {
            define(object, false, edit, words.front().place);
        }
    }

    /// Edits each element of a class whose name has a match of a regular expression.
    void editAll(Words words) {
        const DssWord& first = words.front();
        const Object object(first.value);
        const RE2 pattern("(?i)" + first.value.substr(first.value.size() - object.name.size()),
                          RE2::Quiet);
        if (!pattern.ok()) {
            refuse(first.place,
                   phrase("“%1” is not a class and a regular expression.", first.value),
                   phrase("Write it as in Load..* for all loads."));
        } else if (++m_batchEdits > mostBatchEdits) {
            refuse(first.place,
                   phrase("The feeder is over the count limit of %1 batch edits.", mostBatchEdits),
                   phrase("Gather them into fewer."));
        } else {
            onShelf(object.kind == "vsource" ? Object("vsource.source") : object,
                    [&](auto& shelf, const std::string& /*name*/) {
                        for (auto& element : shelf.elements) {
                            if (RE2::PartialMatch(
                                    object.kind == "vsource" ? "source" : element.name, pattern)) {
                                edit(shelf, element, object.kind, words.subspan(1));
                                gatherProblems();
                            }
                        }
                    });
        }
        m_edited = {};
    }

    /// Calls `visit` with the object's shelf and its name there.
    template <class Visitor>
    void onShelf(const Object& object, const Visitor& visit) {
        const auto tryShelf = [&](std::string_view kind, auto& shelf) {
            if (object.kind == kind) {
                visit(shelf, object.name);
            }
            return object.kind == kind;
        };
        Definitions& all = m_defined;
        if (object.kind == "vsource" && object.name == "source" && !all.circuits.elements.empty()) {
            visit(all.circuits, std::string(all.circuits.elements.front().name));
        } else if (!(tryShelf("line", all.lines) || tryShelf("load", all.loads) ||
                     tryShelf("transformer", all.transformers) ||
                     tryShelf("circuit", all.circuits) || tryShelf("linecode", all.codes) ||
                     tryShelf("wiredata", all.wires) || tryShelf("cndata", all.concentricCables) ||
                     tryShelf("tsdata", all.tapedCables) || tryShelf("linespacing", all.spacings) ||
                     tryShelf("linegeometry", all.geometries) ||
                     tryShelf("xfmrcode", all.transformerCodes) ||
                     tryShelf("xycurve", all.curves) || tryShelf("reactor", all.reactors) ||
                     tryShelf("regcontrol", all.controls) ||
                     tryShelf("generator", all.generators) || tryShelf("pvsystem", all.pvSystems) ||
                     tryShelf("capacitor", all.capacitors) ||
                     tryShelf("capcontrol", all.capacitorControls))) {
            visit(all.unread[object.kind], object.name);
        }
    }

    void define(Object object, bool isNew, Words words, const Place& place) {
        m_edited = std::move(object);
        m_copied.clear();
        const std::string& kind = m_edited.kind;
        onShelf(m_edited, [&](auto& shelf, const std::string& name) {
            auto* element = shelf.find(name);
            const bool isEdit =
                element != nullptr && (libraryClasses.contains(kind) || !propertyNames(kind));
            if (isNew && !isEdit) {
                if (propertyNames(kind) &&
                    (name.empty() || (element && !m_defined.allowsDuplicates))) {
                    refuse(
                        place, phrase("The name “%1” is empty or already taken.", name),
                        phrase("Use Edit to change an element, and a new name only to add one."));
                    return;
                }
                shelf.positions[name] = shelf.elements.size();
                element = &shelf.elements.emplace_back();
                begin(*element, name, place);
            }
            if (element != nullptr) {
                edit(shelf, *element, kind, words);
            } else if (!isIdleClass(kind)) {
                m_problems.push_back(shelf.undefined(place, name));
            }
        });
    }

    template <class Kind>
    void begin(Kind& element, const std::string& name, const Place& place) const {
        element.name = name;
        element.place = place;
        element.frequency = m_defined.frequency;
        if constexpr (std::is_same_v<Kind, Line>) {
            element.earth.model = m_defined.earthModel;
        }
    }

    void edit(Shelf<Unread>& /*shelf*/, Unread& element, const std::string& kind, Words words) {
        const bool wasOpen = element.holdsOpen;
        for (const DssWord& word : words) {
            // Without names, the element that a switch works and its terminal come first.
            DssValue value(word, m_problems);
            if (word.key.empty() && &word - words.data() < 2 &&
                element.switched.kind.empty() == (&word == words.data())) {
                value = value.named(&word == words.data() ? "switchedobj" : "switchedterm");
            }
            element.set(value);
        }
        if (element.holdsOpen != wasOpen &&
            holds(std::array{"fuse", "recloser", "relay", "swtcontrol"}, kind)) {
            const auto word = [&](const std::string& text) {
                return DssWord{{}, text, text, element.place};
            };
            operate(element.holdsOpen ? "open" : "close",
                    DssCommand{word(element.switched.kind + "." + element.switched.name),
                               word(std::to_string(element.terminal + 1))});
        }
    }

    template <class Kind>
    void edit(Shelf<Kind>& shelf, Kind& element, const std::string& kind, Words words) {
        const Names& names = *propertyNames(kind);
        int position = -1;
        for (const DssWord& word : words) {
            position = word.key.empty() ? position + 1 : names.find(word.key);
            const std::string key = names.at(position);
            const DssValue value = DssValue(word, m_problems).named(key.empty() ? word.key : key);
            if (value.key().empty()) {
                refuse(word.place,
                       phrase("“%1” belongs to no property.", word.written.substr(0, 60)),
                       phrase("Write it as name=value, with a decimal point and not a comma."));
            } else if (!key.empty() && setProperty(shelf, element, value)) {
                continue;
            } else if (key.empty() ? idleProperties.contains(word.key) : names.isIdle(position)) {
                m_skipped.insert(value.key() + "=");
            } else {
                value.refuse(
                    phrase("This property of the class “%1” is outside what Loadline reads.", kind),
                    notModelled());
            }
        }
        element.finishCommand();
    }

    template <class Kind>
    bool setProperty(Shelf<Kind>& shelf, Kind& element, const DssValue& value) {
        const std::string& key = value.key();
        if (element.wasSolved && (key == "like" || key == "leadlag")) {
            value.doubt(
                phrase("OpenDSS follows this only in part once the element has been solved."),
                phrase("Move it above the first Solve and CalcVoltageBases."));
        }
        if (key == "like") {
            shelf.with(value, [&](const Kind& other) { element.copy(other); });
            element.enabled = true;
            m_copied = value.name();
        } else if (key == "enabled") {
            element.enabled = value.flag();
        } else {
            return setReference(element, value, m_defined) || element.set(value) ||
                   (key == "basefreq" && value.rating() == element.frequency);
        }
        return true;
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
        if (isIdleClass(object.kind) && isSwitching) {
            return;
        }
        onShelf(object, [&](auto& shelf, const std::string& name) {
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
        if (hasFailed() || m_defined.circuits.elements.size() != 1 ||
            ++m_solutions > mostSolutions + 1) {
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

    /// Only taps and capacitor steps outlast a solution.
    void solve(const Place& place) {
        checkUnread();
        const std::optional<Network> network = midway(place);
        if (!network || (network->controlMode != ControlMode::Static &&
                         network->controlMode != ControlMode::Event)) {
            return;
        }
        if (!network->regulators.empty() || !network->capacitorControls.empty()) {
            const Result<PowerFlow> flow = solvePowerFlow(*network);
            if (!flow) {
                const Problem& why = flow.error().front();
                doubt({errorAt(why.place.line > 0 ? why.place : place, why.message, why.fix)});
                return;
            }
            for (const loadline::Transformer& settled : flow->network.transformers) {
                m_defined.transformers.find(settled.name)->built.windings = settled.windings;
            }
            for (const CapacitorControl& settled : flow->network.capacitorControls) {
                m_defined.capacitors.find(settled.capacitor)->stepsIn = settled.stepsIn;
                m_defined.capacitorControls.find(settled.name)->built.openedAt = settled.openedAt;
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
                control.built.winding < countOf(transformer->built.windings) &&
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
        network->capacitorControls.clear();
        m_defined.settings.baseVolts = baseVoltsOf(*network).value_or(m_defined.settings.baseVolts);
    }

    /// These are the problems of the present command.
    Problems m_problems;
    Problems m_distinct;
    std::set<std::string> m_said;
    std::set<std::string> m_skipped;
    Definitions m_defined;
    /// A `~` line would continue this object.
    Object m_edited;
    /// The object's last line named this in `like=`. It is empty if that line had no `like=`.
    std::string m_copied;
    int m_solutions = 0;
    int m_batchEdits = 0;
};

} // namespace

Interpretation interpret(const std::vector<DssCommand>& commands, const std::string& file,
                         Problems& problems) {
    Interpreter interpreter;
    for (const DssCommand& command : commands) {
        interpreter.run(command);
        if (countOf(interpreter.problems()) > mostProblems && hasErrors(interpreter.problems())) {
            break;
        }
    }
    Interpretation done = interpreter.finish(file);
    append(problems, interpreter.problems());
    return done;
}

} // namespace loadline::dss
