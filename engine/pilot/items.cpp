#include "engine/pilot/items.h"

namespace loadline::pilot {
namespace {

std::vector<Choice> dtypeChoices() {
    return {{"float64", "float64", {"fp64", "double"}},
            {"float32", "float32", {"fp32", "float"}},
            {"float16", "float16", {"fp16", "half"}}};
}

} // namespace

std::string keyOf(Dtype dtype) {
    return dtypeChoices().at(static_cast<std::size_t>(dtype)).key;
}

const Schema<Settings>& settingsSchema() {
    static const Schema<Settings> schema = [] {
        Schema<Settings> s;
        s.add("dtype", &Settings::dtype, phrase("Precision"))
            .oneOf(dtypeChoices())
            .explained(phrase("Each data type starts from different weights, so their curves "
                              "cannot be compared."));
        s.add("top", &Settings::top, phrase("Top-k"))
            .range(1, 2)
            .explained(phrase("How many experts each token is sent to."));
        s.add("experts", &Settings::experts, phrase("Experts"))
            .range(1, 2)
            .explained(phrase("Each is two square matrices with a ReLU between them."));
        s.add("steps", &Settings::steps, phrase("Steps"))
            .range(1, 2000)
            .explained(phrase("The baseline has 100. A few are enough to check a machine."));
        s.add("sequences", &Settings::sequences, phrase("Sequences"))
            .range(1, 16)
            .orElse(phrase("baseline's"))
            .explained(phrase("The baseline has 1 in float64, and 16 otherwise."));
        s.add("tokens", &Settings::tokens, phrase("Tokens each"))
            .range(2, 1024)
            .explained(phrase("The baseline has 1,024."));
        s.add("width", &Settings::width, phrase("Width"))
            .range(1, 2048)
            .explained(
                phrase("The hidden size of the model and of each expert. The baseline has 2,048."));
        return s;
    }();
    return schema;
}

const Schema<Outcome>& outcomeSchema() {
    static const Schema<Outcome> schema = [] {
        Schema<Outcome> s;
        s.include(&Outcome::settings, settingsSchema());
        s.add("step_time_s", &Outcome::stepSeconds, {}).range(1e-12, 1e9).needed();
        s.add("device", &Outcome::device, {}).needed();
        s.add("machine", &Outcome::machine, {}).needed();
        s.add("losses", &Outcome::losses, {}).range(-1e308, 1e308).orElse({});
        return s;
    }();
    return schema;
}

} // namespace loadline::pilot

namespace loadline {

const Schema<Pilot>& pilotSchema() {
    static const Schema<Pilot> schema = [] {
        Schema<Pilot> s = namedSchema<Pilot>(phrase("Its name in reports."));
        s.include(&Pilot::settings, pilot::settingsSchema());
        s.add("device", &Pilot::where, phrase("Device"))
            .oneOf({{"auto", phrase("GPU if there is one")}, {"cpu", "CPU"}, {"cuda", "CUDA"}})
            .explained(phrase("A GPU must first agree with the CPU on a small pilot."));
        return s;
    }();
    return schema;
}

} // namespace loadline
