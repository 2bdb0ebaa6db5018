#include "engine/fleet/measurement_users.h"

#include "engine/core/names.h"
#include "engine/fleet/deployment_replica.h"
#include "engine/serving/curve.h"
#include "engine/serving/start_ups.h"

namespace loadline {
namespace {

Finding usersOf(const Project& project, const MeasuredCurve& measured) {
    std::vector<Text> users;
    Fix adopt{phrase("Give them this workload")};
    for (int fleet = 0; fleet < countOf(project.list<Fleet>()); ++fleet) {
        for (int position = 0; position < countOf(project.list<Fleet>()[fleet].deployments);
             ++position) {
            const Deployment& deployment = project.list<Fleet>()[fleet].deployments[position];
            const Curve curve(replicaOf(project, deployment).value(), {measured});
            if (!curve.anchor() || !deployment.useMeasurements) {
                continue;
            }
            users.emplace_back(deployment.name);
            for (int field = 0; field < workloadSchema().size() && !curve.isMeasured(); ++field) {
                adopt.edits.push_back({deploymentId(fleet, position),
                                       workloadSchema().specs()[field].key,
                                       workloadSchema().get(measured.replica.workload, field)});
            }
        }
    }
    if (users.empty()) {
        return {Tone::Plain, phrase("No served model has this model, GPU, layout and precision "
                                    "yet. One that does will be calibrated on these points.")};
    }
    if (adopt.edits.empty()) {
        return {Tone::Plain, phrase("These points apply to %1.", Text::join(users, ", "))};
    }
    return {Tone::Plain,
            phrase("These points apply to %1. They count for less where the workload differs, and "
                   "measurements of a closer workload take priority.",
                   Text::join(users, ", ")),
            {adopt}};
}

Finding usersOfStartUp(const Project& project, const Measurements& measurements,
                       const MeasuredCurve& measured) {
    std::vector<Text> users;
    Fix adopt{phrase("Give them vLLM %1", measurements.settings.vllmVersion)};
    for (int fleet = 0; fleet < countOf(project.list<Fleet>()); ++fleet) {
        for (int position = 0; position < countOf(project.list<Fleet>()[fleet].deployments);
             ++position) {
            const Deployment& deployment = project.list<Fleet>()[fleet].deployments[position];
            const Replica replica = replicaOf(project, deployment).value();
            if (!deployment.useMeasurements || startUpOf(replica, {measured}) == nullptr) {
                continue;
            }
            users.emplace_back(deployment.name);
            if (!replica.version.isOfSeries(measured.replica.version)) {
                adopt.edits.push_back({deploymentId(fleet, position), "vllm_version",
                                       measurements.settings.vllmVersion});
            }
        }
    }
    if (users.empty()) {
        return {Tone::Plain, phrase("This log will correct the memory of any served model with "
                                    "this model, GPU, layout and precision.")};
    }
    Finding finding{Tone::Plain,
                    phrase("This log corrects the memory of %1.", Text::join(users, ", "))};
    if (!adopt.edits.empty()) {
        finding.text = sentences(
            {finding.text, phrase("Under another vLLM version it corrects only the weights.")});
        finding.fixes = {adopt};
    }
    return finding;
}

} // namespace

std::optional<Finding> measurementUsers(const Project& project, int index) {
    const Measurements& measurements = project.list<Measurements>().at(index);
    const Result<MeasuredCurve> measured = usableCurve(measurements, project.models, project.gpus);
    if (!measured || (measurements.points.empty() && !measurements.startUp.isGiven())) {
        return std::nullopt;
    }
    return measurements.points.empty() ? usersOfStartUp(project, measurements, *measured)
                                       : usersOf(project, *measured);
}

} // namespace loadline
