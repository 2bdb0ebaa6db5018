#pragma once

#include "engine/fleet/findings.h"
#include "engine/io/json_output.h"
#include "engine/project/overview.h"
#include "engine/site/simulate.h"
#include "engine/study/plan.h"
#include "engine/training/own_runs.h"
#include "engine/training/plan.h"

namespace loadline {

/// Every answer in a project, which must pass `checkProject` and outlive this object.
/// A new kind of analysis joins the page, the report and `loadline-cli run` here.
class Analysis {
public:
    /// If it is stopped, the analysis is incomplete and must be dropped.
    /// Sites are simulated only when they are asked for: on `device`, or else on all CPU cores.
    explicit Analysis(const Project& project, const Monitor& monitor = {},
                      ensemble::Device* device = nullptr, Cache* cache = nullptr);
    Analysis(const Analysis&) = delete;
    Analysis& operator=(const Analysis&) = delete;

    const std::vector<PlannedFleet>& fleets() const { return m_fleets; }

    Overview overview() const;

    /// All warnings and problems, each with its item and field.
    std::vector<Finding> problems() const;
    /// A sheet that takes long is first given to `onPartial`, now and then, as far as it has come.
    Sheet sheet(const ItemId& item, const std::function<void(Sheet)>& onPartial = {}) const;
    /// What a site's page shows before any trial has ended; nothing for an answer that is at hand.
    std::optional<Sheet> pendingSheet(const ItemId& item) const;
    /// The sheets of a report on the whole project.
    std::vector<Sheet> report() const;
    Json json() const;

private:
    Sheet itemSheet(const ItemId& item, const std::function<void(Sheet)>& onPartial) const;
    /// A what-if's page, beside those of its original and its siblings.
    Sheet whatIfSheet(const ItemId& item) const;
    /// Throws if the device fails.
    SiteAnswer simulate(int site, const std::function<void(Sheet)>& onPartial = {}) const;
    bool isComplete() const { return !m_monitor.stop.stop_requested(); }

    const Project& m_project;
    Monitor m_monitor;
    std::vector<MeasuredCurve> m_curves;
    std::vector<PlannedFleet> m_fleets;
    std::vector<Scenario> m_scenarios;
    training::OwnRuns m_ownRuns;
    std::vector<training::Plan> m_jobs;
    std::shared_ptr<const rl::Predictors> m_predictors;
    std::vector<study::Plan> m_studies;
    ensemble::Device* m_device;
    Cache* m_cache;
};

} // namespace loadline
