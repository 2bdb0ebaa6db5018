#include "engine/project/overview.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/project/items.h"
#include "engine/project/what_ifs.h"

#include <algorithm>
#include <set>

namespace loadline {
namespace {

struct Totals {
    double gpus = 0;
    double power = 0;
    double gpuHours = 0;
    std::map<std::string, double> cost;
    /// Counts the commitments whose hours are unknown, and so missing from the last two totals.
    int untimed = 0;
    bool hasPlaceholderPrices = false;

    void add(const Commitment& one) {
        gpus += one.gpus();
        power += one.power;
        untimed += one.hours ? 0 : 1;
        if (one.hours) {
            gpuHours += one.gpuHours();
            hasPlaceholderPrices = hasPlaceholderPrices || one.hasPlaceholderPrices;
            for (const auto& [currency, amount] : one.cost()) {
                cost[currency] += amount;
            }
        }
    }

    Text costText() const {
        std::vector<Text> amounts;
        amounts.reserve(cost.size());
        for (const auto& [currency, amount] : cost) {
            amounts.push_back(money(amount, currency));
        }
        return amounts.empty() ? Text("–") : Text::join(amounts, " + ");
    }

    Json json() const {
        Json costs = Json::object();
        for (const auto& [currency, amount] : cost) {
            costs.add(currency, amount);
        }
        return Json::object()
            .add("gpus", gpus)
            .add("power_w", power)
            .add("gpu_hours", gpuHours)
            .add("cost", costs)
            .add("untimed", untimed);
    }
};

Totals totalsOf(const std::vector<Commitment>& commitments) {
    Totals totals;
    for (const Commitment& commitment : commitments) {
        totals.add(commitment);
    }
    return totals;
}

Tone worstOf(const Commitment& commitment, const std::vector<Finding>& problems) {
    Tone worst = Tone::Good;
    for (const Finding& problem : problems) {
        worst = problem.item.owner() == commitment.item ? std::max(worst, problem.tone) : worst;
    }
    return worst;
}

Cell jobStatus(const Overview& overview, int index, const std::vector<Finding>& problems) {
    const Tone own = worstOf(overview.commitments[index], problems);
    Cell status{labelOf(own), {}, own};
    for (const SharedLimit& limit : overview.limits) {
        if (const Tone tone = statusOf(limit).tone;
            limit.shares.contains(index) && limit.together.broken() && tone >= status.tone) {
            status = {limit.shares.at(index) > limit.together.limit ? phrase("Over a limit")
                                                                    : phrase("Over in total"),
                      {},
                      tone};
        }
    }
    return status;
}

Table jobTable(const Project& project, const Overview& overview,
               const std::vector<Finding>& problems) {
    Table table{phrase("What is planned"),
                {phrase("Name"), phrase("Kind"), phrase("GPUs"), phrase("Power"), phrase("Time"),
                 phrase("GPU-\nhours"), phrase("Cost"), phrase("Status")}};
    for (const Commitment& one : overview.commitments) {
        const Totals own = totalsOf({one});
        table.rows.push_back(
            {.cells = {{nameOf(project, one.item)},
                       {one.item.kind->singular},
                       countCell(own.gpus),
                       {watts(own.power), own.power},
                       one.hours ? Cell{duration(3600 * *one.hours), 3600 * *one.hours}
                                 : Cell{"–", 0},
                       numberCell(one.hours ? std::optional(own.gpuHours) : std::nullopt, 1),
                       {own.costText(), own.cost.empty() ? 0 : own.cost.begin()->second},
                       jobStatus(overview, countOf(table.rows), problems)},
             .colour = countOf(table.rows),
             .link = one.item});
    }
    return table;
}

Chart shareChart(const Project& project, const Overview& overview) {
    Chart chart{.key = "shares",
                .title = phrase("Share of each limit"),
                .x = {phrase("%")},
                .limits = {{phrase("Limit"), 100, true}}};
    for (const Commitment& commitment : overview.commitments) {
        chart.series.push_back(
            {nameOf(project, commitment.item), Mark::Bars, countOf(chart.series)});
    }
    for (const SharedLimit& limit : overview.limits) {
        if (limit.together.limit <= 0) {
            continue;
        }
        for (const auto& [index, used] : limit.shares) {
            chart.series[index].points.push_back(
                {100 * used / limit.together.limit, exactly(countOf(chart.y.categories))});
        }
        chart.y.categories.push_back(limit.together.name);
    }
    return chart;
}

/// A limit that could not be checked is not known to be kept.
void addVerdict(const Project& project, std::vector<Finding>& findings) {
    std::ranges::stable_partition(findings,
                                  [](const Finding& one) { return one.tone != Tone::Plain; });
    if (findings.empty() || findings.front().tone == Tone::Plain) {
        findings.insert(findings.begin(),
                        {Tone::Good, project.caps.empty()
                                         ? phrase("Everything planned fits its allocations.")
                                         : phrase("Everything planned is within its limits.")});
    }
}

bool isUnderSpentCap(const Project& project, const Commitment& commitment) {
    const Caps* caps = findNamed(project.caps, commitment.caps);
    return caps != nullptr && (caps->gpuHours || caps->budget);
}

std::vector<Finding> findingsOf(const Project& project, const Overview& overview,
                                const std::vector<Finding>& problems) {
    std::vector<Finding> findings;
    for (const SharedLimit& limit : overview.limits) {
        if (limit.together.broken()) {
            findings.push_back(excessFinding(limit));
        }
    }
    std::ranges::stable_sort(findings, std::greater(), &Finding::tone);
    for (const Commitment& one : overview.commitments) {
        const bool keepsLimits = std::ranges::none_of(capUses(project, one), &CapUse::broken);
        if (keepsLimits && worstOf(one, problems) == Tone::Bad) {
            findings.push_back(
                {Tone::Warning, phrase("“%1” cannot go ahead as it is, so its share may change.",
                                       nameOf(project, one.item))});
        }
    }
    if (project.caps.empty()) {
        findings.push_back({Tone::Plain,
                            phrase("No cap on GPU-hours, cost, GPUs or power is set."),
                            {{phrase("Add caps"), {}, {{kindOf<Caps>(), ""}}}}});
    }
    for (const Commitment& one : overview.commitments) {
        const std::string name = nameOf(project, one.item);
        if (!one.hours) {
            findings.push_back(
                {isUnderSpentCap(project, one) ? Tone::Warning : Tone::Plain,
                 phrase("How long “%1” runs is not known, so it adds no GPU-hours and no cost.",
                        name)});
        }
        if (!project.caps.empty() && one.caps.empty() && one.gpus() > 0) {
            const std::string& first = project.caps.front().name;
            const ItemId holder = one.job.value_or(one.item);
            findings.push_back({Tone::Plain,
                                phrase("No caps apply to “%1”.", name),
                                {{phrase("Put it under “%1”", first), {{holder, "caps", first}}}}});
        } else if (const Text mismatch = currencyMismatch(project, one); !mismatch.empty()) {
            findings.push_back({Tone::Warning, phrase("%1: %2", name, mismatch)});
        }
    }
    addVerdict(project, findings);
    return findings;
}

} // namespace

Overview overviewOf(const Project& project, std::vector<Commitment> all) {
    std::erase_if(all, [&](const Commitment& one) { return isWhatIf(project, one.item); });
    std::set<ItemId> runByOthers;
    for (const Commitment& one : all) {
        if (one.job) {
            runByOthers.insert(*one.job);
        }
        if (one.scheduled) {
            runByOthers.insert(one.scheduled->items.begin(), one.scheduled->items.end());
        }
    }
    std::erase_if(all, [&](const Commitment& one) { return runByOthers.contains(one.item); });

    Overview overview{std::move(all)};
    std::map<std::pair<ItemId, std::string>, SharedLimit> limits;
    for (int index = 0; index < countOf(overview.commitments); ++index) {
        for (const CapUse& use : capUses(project, overview.commitments[index])) {
            limits.try_emplace({use.item, use.field}, SharedLimit{use})
                .first->second.shares[index] = use.used;
        }
    }
    for (auto& [key, limit] : limits) {
        double fleets = 0;
        double largestJob = 0;
        CapUse& together = limit.together;
        together.used = 0;
        for (const auto& [index, used] : limit.shares) {
            const bool isFleet = overview.commitments[index].isContinuous;
            together.used += used;
            fleets += isFleet ? used : 0;
            largestJob = std::max(largestJob, isFleet ? 0 : used);
        }
        if (together.item.is<Caps>() && project.caps.size() > 1) {
            together.name = phrase("%1: %2", nameOf(project, together.item), together.name);
        }
        limit.inTurn = together;
        limit.inTurn.used = together.isSpent ? together.used : fleets + largestJob;
        overview.limits.push_back(limit);
    }
    return overview;
}

Cell statusOf(const SharedLimit& limit) {
    Cell status = statusOf(limit.together);
    status.tone = limit.together.broken() && !limit.inTurn.broken() ? Tone::Warning : status.tone;
    return status;
}

Finding excessFinding(const SharedLimit& limit) {
    const CapUse& use = limit.together;
    const Text excess = use.format(use.used - use.limit);
    const bool isAvoidable = !limit.inTurn.broken();
    return {isAvoidable ? Tone::Warning : Tone::Bad,
            sentences({phrase("%1 exceeded by %2: the project needs %3, and the limit is %4.",
                              use.name, excess, use.format(use.used), use.format(use.limit)),
                       isAvoidable ? phrase("The limit is met if the jobs run one after another.")
                                   : Text()}),
            {raiseLimit(use)},
            use.item,
            use.field,
            phrase("Over by %1 in all", excess)};
}

std::vector<Figure> totalFigures(const Overview& overview) {
    const Totals totals = totalsOf(overview.commitments);
    const auto figure = [&](const Text& label, const Text& value, std::optional<double> number,
                            const std::string& field, const Text& otherwise) {
        const SharedLimit* tightest = nullptr;
        int count = 0;
        const auto shareOf = [](const SharedLimit& one) {
            return one.together.used / one.together.limit;
        };
        for (const SharedLimit& limit : overview.limits) {
            if (limit.together.field == field) {
                ++count;
                tightest =
                    tightest == nullptr || shareOf(limit) > shareOf(*tightest) ? &limit : tightest;
            }
        }
        if (tightest == nullptr) {
            return Figure{field, label, value, number, otherwise};
        }
        const Cell status = statusOf(*tightest);
        Text detail = status.text;
        if (count > 1) {
            detail = phrase("%1, at the tightest cap", detail);
        } else if (tightest->shares.size() < overview.commitments.size()) {
            detail = phrase("%1, for those under the cap", detail);
        }
        return Figure{field,  label,  value,
                      number, detail, status.tone == Tone::Bad ? Tone::Bad : Tone::Plain};
    };
    const bool isUntimed = totals.untimed == countOf(overview.commitments);
    const auto atLeast = [&](const Text& value) {
        if (isUntimed) {
            return Text("–");
        }
        return totals.untimed > 0 ? phrase("≥ %1", value) : value;
    };
    const auto ifAllTimed = [&](std::optional<double> number) {
        return totals.untimed > 0 ? std::nullopt : number;
    };
    const Text none = isUntimed ? phrase("Unknown") : phrase("no cap");
    Figure cost =
        figure(totals.hasPlaceholderPrices ? phrase("Cost (placeholder)") : phrase("Cost"),
               atLeast(totals.costText()), ifAllTimed(soleAmount(totals.cost)), "budget", none);
    cost.unit = soleCurrency(totals.cost);
    return {figure(phrase("GPU-hours"), atLeast(compact(totals.gpuHours)),
                   ifAllTimed(totals.gpuHours), "max_gpu_hours", none),
            cost,
            figure(phrase("GPUs at once"), grouped(totals.gpus), totals.gpus, "max_gpus",
                   phrase("no cap")),
            figure(phrase("Power at once"), watts(totals.power), totals.power, "max_power_w",
                   phrase("no cap"))};
}

Sheet overviewSheet(const Project& project, const Overview& overview,
                    const std::vector<Finding>& problems, const std::vector<Fix>& waysToBegin) {
    Sheet sheet{phrase("Overview"), phrase("Every planned job against the allocations and caps")};
    if (overview.commitments.empty()) {
        sheet.findings = {{Tone::Plain, phrase("Nothing is planned yet."), waysToBegin}};
        return sheet;
    }
    sheet.findings = findingsOf(project, overview, problems);
    sheet.figures = totalFigures(overview);

    std::vector<CapUse> uses;
    std::ranges::transform(overview.limits, std::back_inserter(uses), &SharedLimit::together);
    Section& section = sheet.sections.emplace_back(capUseSection(uses));
    for (Table& limits : section.tables) {
        limits.title = section.title;
        for (std::size_t row = 0; row < limits.rows.size(); ++row) {
            limits.rows[row].cells.back() = statusOf(overview.limits[row]);
        }
    }
    section.tables.insert(section.tables.begin(), jobTable(project, overview, problems));
    if (const Chart chart = shareChart(project, overview); !chart.y.categories.empty()) {
        section.charts = {chart};
    }
    sheet.assumptions = {
        phrase("What-ifs are left out, and a job that a study runs counts only as that study."),
        phrase("A study is counted at its worst case. A fleet draws its predicted power, and the "
               "GPUs of a job or a study draw their power limit."),
        phrase("The page of each item has the assumptions and data credits of its figures.")};
    return sheet;
}

Json overviewJson(const Project& project, const Overview& overview) {
    Json jobs = Json::array();
    for (const Commitment& one : overview.commitments) {
        jobs.push(totalsOf({one})
                      .json()
                      .add("name", nameOf(project, one.item))
                      .add("list", one.item.kind->key));
    }
    Json limits = Json::array();
    for (const SharedLimit& limit : overview.limits) {
        const CapUse& use = limit.together;
        limits.push(Json::object()
                        .add("name", nameOf(project, use.item))
                        .add("key", use.field)
                        .add("limit", use.limit)
                        .add("used", use.used)
                        .add("used_in_turn", limit.inTurn.used)
                        .add("over_by", use.broken() ? use.used - use.limit : 0.0));
    }
    return totalsOf(overview.commitments).json().add("jobs", jobs).add("limits", limits);
}

} // namespace loadline
