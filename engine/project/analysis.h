#pragma once

#include "engine/fleet/findings.h"
#include "engine/formats/json_output.h"

namespace loadline {

/// Every answer in a project, which must pass `checkProject` and outlive this object.
/// A new kind of analysis joins the page, the report and `loadline-cli run` here.
class Analysis {
public:
    /// If the job is stopped, the analysis is incomplete and must be dropped.
    explicit Analysis(const Project& project, const Job& job = {});
    Analysis(const Analysis&) = delete;
    Analysis& operator=(const Analysis&) = delete;

    const std::vector<PlannedFleet>& fleets() const { return m_fleets; }

    /// All warnings and problems, each with its item and field.
    std::vector<Finding> problems() const;
    Sheet sheet(const ItemId& item) const;
    /// The sheets of a report on the whole project.
    std::vector<Sheet> report() const;
    Json json() const;

private:
    const Project& m_project;
    Job m_job;
    std::vector<MeasuredCurve> m_curves;
    std::vector<PlannedFleet> m_fleets;
};

} // namespace loadline
