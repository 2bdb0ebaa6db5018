#include "engine/core/numbers.h"
#include "engine/ensemble/device.h"
#include "engine/serving/serving_tables.h"
#include "engine/traffic/launch.h"
#include "engine/traffic/sheets/parts.h"
#include "engine/traffic/sheets/sheets.h"

#include <cmath>
#include <numbers>
#include <stdexcept>

namespace loadline::traffic {
namespace {

/// Keys an answer that is worked out on a device for one fleet of a search.
template <class Worked>
struct OfFleet {
    using Answer = Worked;
    static constexpr std::size_t spareAnswers = 4;

    AnswerKey<LayoutSearch::Answer> search;
    int index = 0;

    bool operator==(const OfFleet&) const = default;
};

/// A device that fails is no mistake of the user's, so that throws.
template <class Worked, class Work>
std::shared_ptr<const Worked> remembered(Context& context, const OfFleet<Worked>& key,
                                         const Work& work) {
    if (auto known = context.cache.find(key)) {
        return known;
    }
    Result<Worked> worked = work();
    if (!worked) {
        throw std::runtime_error(worked.error().front().describe().render());
    }
    auto answer = std::make_shared<const Worked>(std::move(*worked));
    if (!context.isStopped()) {
        context.cache.store(key, answer);
    }
    return answer;
}

/// Returns a number of two figures that is at least a quarter above `seconds`.
double looserLimit(double seconds) {
    const double unit = std::pow(10, std::floor(std::log10(seconds)) - 1);
    return std::ceil(1.25 * seconds / unit) * unit;
}

/// The load in each hour, in percent: a cosine from 20 at 3:00 to 100 at 15:00.
std::vector<double> dayWithQuietNights() {
    std::vector<double> hours(24);
    for (int hour = 0; hour < countOf(hours); ++hour) {
        hours[hour] = std::round(60 + 40 * std::cos((hour - 15) * std::numbers::pi / 12));
    }
    return hours;
}

Finding noFleetFinding(const CapacityRequest& request, const CapacityPlan& plan,
                       const ItemId& item) {
    if (plan.exclusions.empty()) {
        return {Tone::Bad,
                phrase("There is no GPU type to choose from. Add one under “%1”.", offersTitle())};
    }
    const Latencies& slo = request.question.slo;
    const Exclusion& nearest = std::ranges::min(plan.exclusions, {}, [&](const Exclusion& one) {
        return std::pair(!one.miss.lightLoad, one.miss.lightLoad ? sloUse(*one.miss.lightLoad, slo)
                                                                 : -one.gpusPerReplica);
    });
    Finding finding{Tone::Bad, sentences({phrase("No fleet meets the SLO. The closest is %1 × %2.",
                                                 nearest.gpusPerReplica, nearest.gpu),
                                          nearest.miss.reason})};
    Fix loosen{phrase("Loosen the SLO")};
    for (const Latency latency : everyLatency) {
        const auto limit = limitOf(slo, latency);
        const double idle = limit && nearest.miss.lightLoad
                                ? nearest.miss.lightLoad->latency(latency, limit->first)
                                : 0;
        if (limit && idle > limit->second && item.kind != nullptr) {
            loosen.edits.push_back(
                {item, "slo_" + lowered(labelOf(latency).render()) + "_s", looserLimit(idle)});
        }
    }
    if (!loosen.edits.empty()) {
        finding.fixes = {loosen};
    }
    return finding;
}

Text costOf(const Option& option) {
    return phrase("%1, for %2 per hour", describeFleet(option.request),
                  money(option.costPerHour(), option.price.currency));
}

class PlanWriter {
public:
    PlanWriter(Context& context, const CapacityRequest& request, CapacityPlan plan,
               const PlanPage& page, int chosen)
        : m_context(context),
          m_request(request),
          m_plan(std::move(plan)),
          m_page(page),
          m_chosen(chosen),
          m_option(m_plan.options[chosen]),
          m_costs(costsOf(request, m_option, context.cache, context.monitor)) {
        // The tiles and every tab then give the same latencies for the chosen fleet.
        Tally& atPeak = m_plan.options[chosen].atPeak;
        atPeak = trial()->tally.value_or(atPeak);
    }

    void fill(Sheet& sheet) const {
        sheet.basis = m_option.trust.basis;
        sheet.findings = findings();
        sheet.figures = figures();
        sheet.assumptions = assumptions();
        std::vector<Tab> tabs{
            {"options", phrase("Options"),
             [&] { return optionsSection(m_plan, m_request.question.slo, m_chosen, m_page.item); }},
            {"cost", phrase("Cost"), [&] { return cost(); }},
            {"launch", phrase("Launch"), [&] {
                 return Section{.notes = launchNotes(m_option.request),
                                .snippets = launchCommands(m_option.request)};
             }}};
        if (m_page.item.kind != nullptr) {
            tabs.insert(tabs.begin(), {"load", phrase("Load"), [&] { return load(); }});
            tabs.insert(tabs.begin() + 2,
                        {{"latency", phrase("Latency"), [&] { return latencySection(*trial()); }},
                         {timelineKey, phrase("Over time"),
                          [&] { return timelineSection(*trial(), m_page.view); }}});
        }
        tabs.insert(tabs.end(), m_page.moreTabs.begin(), m_page.moreTabs.end());
        sheet.sections = sectionsInView(tabs, m_page.view);
    }

private:
    Section cost() const {
        Section section = costSection(m_request, m_option, m_costs);
        if (m_costs.replicasByPart.empty() && m_page.item.kind != nullptr) {
            section.action = Fix{phrase("Assume a daily curve with nights at 20% of the peak"),
                                 {{m_page.item, "daily_curve", dayWithQuietNights()}}};
        }
        return section;
    }

    Section load() const {
        const auto curve = remembered<LoadCurve>(m_context, {m_option.search, m_option.index}, [&] {
            return loadCurveOf(m_option.request, m_option.fleet().anchor, m_context.device,
                               m_context.monitor);
        });
        return loadSection(*curve, m_option.request, m_option.trust,
                           benchmarksFor(m_option.request, m_request.measured));
    }

    std::shared_ptr<const TrafficAnswer> trial() const {
        return remembered<TrafficAnswer>(m_context, {m_option.search, m_option.index}, [&] {
            return simulateTraffic(m_option.request, m_option.fleet().anchor, m_context.device,
                                   m_context.monitor, true);
        });
    }

    Fix showing(int index, const Text& label) const {
        return {label,
                {{m_page.item, "chosen_option",
                  index == m_plan.recommended ? "" : m_plan.options[index].key()}}};
    }

    Finding about(Tone tone, const Text& text, int index, const Text& label) const {
        return {tone, text,
                m_page.item.kind != nullptr ? std::vector{showing(index, label)}
                                            : std::vector<Fix>()};
    }

    Text rangeSentence() const {
        const ReplicaRange& range = m_costs.replicas;
        if (!range.most) {
            return phrase(
                "At the slow end of the 90% range, no number of these replicas meets the SLO.");
        }
        return range.fewest == *range.most
                   ? Text()
                   : phrase("Within the prediction's 90% range, it needs %1 to %2 replicas.",
                            range.fewest, *range.most);
    }

    std::vector<Finding> findings() const {
        const int recommended = m_plan.recommended.value_or(m_chosen);
        const bool isCalibrated = m_option.fleet().anchor.runs > 0;
        std::vector<Finding> all{
            {Tone::Good,
             sentences({phrase("Run %1.", costOf(m_option)), rangeSentence(),
                        isCalibrated || m_costs.replicas.fewest == m_costs.replicas.most
                            ? Text()
                            : phrase("Import a benchmark of one replica to narrow that.")})}};
        if (m_chosen != recommended) {
            all.push_back(about(Tone::Plain,
                                phrase("This is your choice. Loadline recommends %1.",
                                       costOf(m_plan.options[recommended])),
                                recommended, phrase("Show the recommendation")));
        } else if (const Option& cheapest = m_plan.options.front();
                   cheapest.costPerHour() < m_option.costPerHour()) {
            all.push_back(
                about(Tone::Plain,
                      cheapest.price.placeholder
                          ? phrase("%1 × %2 may be cheaper, but its price is a placeholder. Enter "
                                   "yours to compare it.",
                                   cheapest.gpus(), cheapest.request.replica.gpu.name)
                          : phrase("The cheapest is %1. That difference is within the prediction "
                                   "error, and the fleet above is simpler or better validated.",
                                   costOf(cheapest)),
                      0, phrase("Show the cheapest")));
        }
        if (m_option.quantisedParts() > 0) {
            const auto plain = std::ranges::find_if(
                m_plan.options, [](const Option& one) { return one.quantisedParts() == 0; });
            const Text check = phrase("Check the model's quality at this precision.");
            all.push_back(
                plain == m_plan.options.end()
                    ? Finding{Tone::Plain, check}
                    : about(Tone::Plain,
                            sentences(
                                {check, phrase("Without further quantisation, the cheapest is %1.",
                                               costOf(*plain))}),
                            static_cast<int>(plain - m_plan.options.begin()), phrase("Show that")));
        }
        addWarnings(all);
        return all;
    }

    void addWarnings(std::vector<Finding>& all) const {
        if (m_option.price.placeholder) {
            all.push_back(
                {Tone::Warning,
                 phrase("The price of the %1 is a placeholder. Enter yours before you decide.",
                        m_option.request.replica.gpu.name)});
        }
        if (currencyCode(m_plan.options.back().price.currency) != m_plan.currency) {
            all.push_back(
                {Tone::Warning,
                 phrase("Prices that are not in %1 are listed last, and are not compared.",
                        m_plan.currency)});
        }
        TrafficAnswer atPeak{m_option.request,
                             memoryOf(m_option.request.replica, m_option.request.question.engine,
                                      m_option.fleet().anchor.memory),
                             m_option.fleet().anchor};
        atPeak.request.question.slo = {};
        atPeak.tally = m_option.atPeak;
        std::ranges::copy(trafficFindings(atPeak), std::back_inserter(all));
        if (m_costs.apiPerRequest && m_costs.apiMonth() < m_costs.autoscaledMonth) {
            all.push_back({Tone::Warning,
                           phrase("At your volume the API is cheaper: %1 per month.",
                                  money(m_costs.apiMonth().value_or(0), m_option.price.currency))});
        }
    }

    Figure latencyFigure(Latency latency) const {
        const auto limit = limitOf(m_request.question.slo, latency);
        const Statistic statistic = limit ? limit->first : Statistic::P99;
        const double seconds = m_option.atPeak.latency(latency, statistic);
        const Spread& spread =
            latency == Latency::Ttft ? m_option.trust.spreads.ttft : m_option.trust.spreads.tpot;
        return {keyOf(latency, statistic), phrase("%1 at the peak", labelOf(latency, statistic)),
                latencyText(seconds), seconds,
                phrase("%1 to %2", latencyText(seconds * spread.low),
                       latencyText(seconds * spread.high))};
    }

    std::vector<Figure> figures() const {
        const std::string& currency = m_option.price.currency;
        const int each = m_option.request.replica.layout.gpus();
        const ReplicaRange& range = m_costs.replicas;
        const Text gpus = range.most ? phrase("%1 to %2", each * range.fewest, each * *range.most)
                                     : phrase("%1 or more", each * range.fewest);
        const Text scaled = m_costs.replicasByPart.empty()
                                ? sourceOf(m_option.price)
                                : phrase("%1 autoscaled", money(m_costs.autoscaledMonth, currency));
        return {{"gpus", phrase("GPUs"),
                 phrase("%1 × %2", m_option.gpus(), m_option.request.replica.gpu.name),
                 m_option.gpus(), gpus},
                {"month", phrase("Cost per month"), money(m_costs.fixedMonth, currency),
                 m_costs.fixedMonth, scaled, Tone::Plain, currency},
                latencyFigure(Latency::Ttft),
                latencyFigure(Latency::Tpot)};
    }

    std::vector<Text> assumptions() const {
        const Margin& margin = m_request.margin;
        std::vector<Text> notes{
            sentences({phrase("The fleet meets the SLO in at least nine of ten simulations, at %1 "
                              "above the peak load.",
                              percent(margin.headroom)),
                       margin.hasSpare ? phrase("It does so with one replica down.")
                                       : phrase("It has no spare replica.")}),
            sentences({phrase("One %1 costs %2 per hour (%3).", m_option.request.replica.gpu.name,
                              money(m_option.price.perGpuHour, m_option.price.currency),
                              sourceOf(m_option.price)),
                       phrase("A month has %1 hours, and only the GPUs are paid for.",
                              grouped(hoursInMonth))})};
        std::ranges::copy(
            trafficAssumptions(m_option.request, m_option.fleet().anchor, m_option.trust.basis),
            std::back_inserter(notes));
        return notes;
    }

    Context& m_context;
    const CapacityRequest& m_request;
    CapacityPlan m_plan;
    const PlanPage& m_page;
    int m_chosen;
    const Option& m_option;
    Costs m_costs;
};

} // namespace

std::optional<int> chosenOption(const CapacityPlan& plan, const std::string& key) {
    const auto named = std::ranges::find(plan.options, key, &Option::key);
    return named == plan.options.end() ? plan.recommended
                                       : static_cast<int>(named - plan.options.begin());
}

Sheet planSheet(Context& context, const CapacityRequest& request, const CapacityPlan& plan,
                const PlanPage& page) {
    const Question& question = request.question;
    Sheet sheet{.title = page.title,
                .subtitle = Text::join({request.model.shortName(), labelOf(question.engine.server),
                                        describeLoad(question.demand()), describeSlo(question.slo)},
                                       " · ")};
    if (context.isStopped()) {
        return sheet;
    }
    if (const std::optional<int> chosen = chosenOption(plan, page.chosen)) {
        PlanWriter(context, request, plan, page, *chosen).fill(sheet);
        return sheet;
    }
    sheet.findings = {noFleetFinding(request, plan, page.item)};
    sheet.assumptions = {dataCredit()};
    std::vector<Tab> tabs = page.moreTabs;
    if (!plan.exclusions.empty()) {
        tabs.insert(tabs.begin(), {"options", phrase("Options"), [&] {
                                       return optionsSection(plan, question.slo, {}, page.item);
                                   }});
    }
    sheet.sections = sectionsInView(tabs, page.view);
    return sheet;
}

} // namespace loadline::traffic
