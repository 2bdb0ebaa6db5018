#include "engine/site/data_centre.h"

#include "engine/fleet/fleet.h"

namespace loadline {

void describeController(FieldSpec& spec) {
    spec.oneOf({{"none", phrase("No control")},
                {"rule", phrase("Rule-based")},
                {"ofo", phrase("OFO")}})
        .explained(phrase("What adjusts the batch sizes, once a second: nothing, a rule on the "
                          "worst voltage, or online feedback optimisation (OFO)."));
}

void describeWiring(FieldSpec& spec) {
    spec.oneOf({{"auto", phrase("Automatic")}, {"wye", phrase("Wye")}, {"delta", phrase("Delta")}})
        .explained(phrase("From each phase to ground, or between the phases. Automatic is a delta "
                          "only where the feeder is not grounded."));
}

void describeBaseLoad(FieldSpec& spec) {
    spec.range(0, 1e7)
        .shownIn(phrase("kW/phase"))
        .explained(phrase("The load per phase that does not grow with the GPUs."));
}

void describeCapacity(FieldSpec& spec) {
    spec.range(0, 1e7)
        .shownIn(phrase("GPUs"))
        .orElse(phrase("its fleet's"))
        .explained(phrase("The GPUs that it has for serving. Replicas that are shifted here run on "
                          "those that its own fleet does not need."));
}

void describeZone(FieldSpec& spec) {
    spec.orElse(phrase("all"))
        .explained(phrase("The buses that siting tries for it, separated by commas; by default "
                          "every monitored bus with three phases."));
}

const Schema<DataCentre>& dataCentreSchema() {
    static const Schema<DataCentre> schema = [] {
        using D = DataCentre;
        Schema<D> s = namedSchema<D>(phrase("Its name in the project tree."));
        s.add("fleet", &D::fleet, phrase("Fleet"))
            .naming<Fleet>()
            .needed()
            .explained(phrase("The fleet that runs here, from its configured batch sizes."));
        s.add("bus", &D::bus, phrase("Bus"))
            .picked()
            .orElse(phrase("None"))
            .explained(phrase("Where it joins the feeder, on all three phases."));
        describeController(
            s.add("controller", &D::controller, phrase("Controller")).orElse(phrase("The site's")));
        describeWiring(s.add("connection", &D::wiring, phrase("Wiring")));
        describeBaseLoad(s.add("base_kw_per_phase", &D::baseKw, phrase("Base load")));
        s.add("pue", &D::pue, phrase("PUE"))
            .range(1, 5)
            .orElse(phrase("the site's"))
            .explained(
                phrase("Power usage effectiveness: the facility's power divided by its servers'."));
        describeCapacity(s.add("gpu_capacity", &D::gpuCapacity, phrase("Capacity")));
        describeZone(s.add("zone", &D::zone, phrase("Zone")));
        return s;
    }();
    return schema;
}

} // namespace loadline
