#include "engine/serving/measurements_sheet.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/fitting/statistics.h"
#include "engine/serving/formats/measurements_json.h"
#include "engine/serving/load_table.h"
#include "engine/serving/serving_tables.h"
#include "engine/serving/start_ups.h"

#include <cmath>

namespace loadline {
namespace {

Result<MeasuredCurve> resolved(const Project& project, int index) {
    return usableCurve(project.list<Measurements>().at(index), project.models, project.gpus);
}

Cell optionalCell(std::optional<double> value, double scale) {
    return value ? numberCell(*value * scale) : Cell{"–"};
}

Table pointTable(const std::vector<MeasuredPoint>& points) {
    Table table{{},
                {phrase("Batch"), phrase("Mean\nbatch"), phrase("Output\ntokens/s"),
                 phrase("Power\nW"), phrase("Median ITL\nms"), phrase("Mean TPOT\nms")}};
    for (const MeasuredPoint& point : points) {
        table.rows.push_back(
            {{countCell(point.batch), numberCell(point.running()),
              numberCell(point.running() / point.meanItl), optionalCell(point.power, 1),
              optionalCell(point.medianItl, 1e3), numberCell(1e3 * point.meanItl)},
             point.batch});
    }
    return table;
}

std::vector<Table> tablesOf(const Measurements& measurements, Table points) {
    if (measurements.loads.empty()) {
        return {points};
    }
    points.title = phrase("At each batch size");
    return points.rows.empty() ? std::vector{loadTable(measurements.loads)}
                               : std::vector{loadTable(measurements.loads), points};
}

double medianError(const MeasuredCurve& measured) {
    const Curve model(measured.replica, {});
    std::vector<double> errors;
    errors.reserve(measured.points.size());
    for (const MeasuredPoint& point : measured.points) {
        errors.push_back(std::abs(model.at(point.running()).meanItl.value / point.meanItl - 1));
    }
    return median(errors);
}

Chart comparison(const char* key, const Text& title, const Text& unit,
                 const MeasuredCurve& measured, const Curve& model,
                 const std::function<Estimate(const OperatingPoint&)>& predicted,
                 const std::function<double(const MeasuredPoint&)>& observed) {
    Series line{phrase("Predicted without these measurements, 90% range")};
    const double first = std::max(1.0, measured.points.front().running() / 2);
    for (int step = 0; first * std::exp2(step / 4.0) <= 2 * measured.points.back().batch; ++step) {
        const double batch = first * std::exp2(step / 4.0);
        line.points.push_back({batch, predicted(model.at(batch)), batch});
    }
    Series dots{phrase("Measured"), Mark::Dots};
    for (const MeasuredPoint& point : measured.points) {
        dots.points.push_back({point.running(), exactly(observed(point)), point.batch});
    }
    return {key, title, {phrase("Batch size"), Scale::PowersOfTwo}, {unit}, {line, dots}};
}

Table startUpTable(const LoggedMemory& logged, const std::optional<MemoryPlan>& predicted,
                   int ranks) {
    const MemoryPlan plan = predicted.value_or(MemoryPlan());
    Table table{{}, {phrase("Part"), phrase("Logged"), phrase("Predicted")}};
    const auto add = [&](const Text& name, const std::optional<double>& value, double expected) {
        if (value) {
            table.rows.push_back(
                {{{name}, numberCell(*value), predicted ? numberCell(expected) : Cell{"–"}}});
        }
    };
    add(phrase("Weights (GiB)"), logged.weightsGib, plan.weights / bytesPerGib);
    add(phrase("KV cache (GiB)"), logged.kvCacheGib, plan.kvCache / bytesPerGib);
    add(phrase("KV cache (tokens)"), logged.kvTokens, plan.kvTokens.value / ranks);
    return table;
}

Sheet startUpSheet(const Project& project, int index, Sheet sheet) {
    const Measurements& measurements = project.list<Measurements>().at(index);
    const Result<MeasuredCurve> measured = resolved(project, index);
    sheet.subtitle = phrase("vLLM %1", measurements.settings.vllmVersion);
    Table table = startUpTable(measurements.startUp, {}, 1);
    if (measured) {
        const Replica& replica = measured->replica;
        sheet.subtitle =
            Text::join({replica.model.name, describeReplica(replica), sheet.subtitle}, " · ");
        table = startUpTable(measurements.startUp, planMemory(replica, servingCalibration().memory),
                             replica.layout.dp);
    } else {
        sheet.findings = {measurementsProblem(project, index).value_or(Finding())};
    }
    sheet.sections = {{.key = "memory", .title = phrase("Memory of one GPU"), .tables = {table}}};
    return sheet;
}

} // namespace

std::optional<Finding> measurementsProblem(const Project& project, int index) {
    const Result<MeasuredCurve> curve = resolved(project, index);
    if (curve) {
        return std::nullopt;
    }
    const Problem& problem = curve.error().front();
    return Finding{
        Tone::Warning,
        sentences({phrase("“%1” is not used yet.", project.list<Measurements>()[index].name),
                   problem.message, problem.fix}),
        {},
        {kindOf<Measurements>(), index},
        problem.place.field,
        problem.message};
}

Sheet measurementsSheet(const Project& project, int index) {
    const Measurements& measurements = project.list<Measurements>().at(index);
    Sheet sheet{measurements.name, describeWorkload(measurements.settings.workload),
                Basis::Measured};
    if (!measurements.source.empty()) {
        sheet.assumptions = {
            phrase("Measured: %1, from %2.", measurements.name, measurements.source)};
    }
    if (measurements.points.empty() && measurements.startUp.isGiven()) {
        return startUpSheet(project, index, sheet);
    }
    const Result<MeasuredCurve> measured = resolved(project, index);
    if (!measured || measurements.points.empty()) {
        const Finding noPoints =
            measurements.loads.empty()
                ? Finding{Tone::Warning, phrase("There are no points.")}
                : Finding{Tone::Plain, phrase("These runs have no time per output token (TPOT), so "
                                              "they calibrate no batch curve.")};
        sheet.findings = {measurementsProblem(project, index).value_or(noPoints)};
        sheet.sections = {{.key = "runs",
                           .title = phrase("Runs"),
                           .tables = tablesOf(measurements, pointTable(measurements.points))}};
        return sheet;
    }
    const Curve model(measured->replica, {});
    Table table = pointTable(measured->points);
    table.columns.insert(table.columns.end(), {phrase("Predicted\nms"), phrase("Error\n%")});
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
        const double predicted = model.at(measured->points[i].running()).meanItl.value;
        table.rows[i].cells.insert(
            table.rows[i].cells.end(),
            {numberCell(1e3 * predicted),
             numberCell(100 * (predicted / measured->points[i].meanItl - 1))});
    }
    sheet.subtitle = Text::join(
        {measured->replica.model.name, describeReplica(measured->replica), sheet.subtitle}, " · ");
    sheet.findings = {
        {Tone::Plain,
         phrase("Without these points, the predicted mean TPOT has a median error of %1.",
                percent(medianError(*measured)))}};
    sheet.sections = {
        {.key = "runs",
         .title = phrase("Runs"),
         .charts = {comparison(
                        "latency", phrase("Mean TPOT"), phrase("ms per token"), *measured, model,
                        [](const OperatingPoint& point) { return point.meanItl * 1e3; },
                        [](const MeasuredPoint& point) { return point.meanItl * 1e3; }),
                    comparison("throughput", phrase("Throughput per replica"), phrase("tokens/s"),
                               *measured, model, &OperatingPoint::tokensPerSecond,
                               [](const MeasuredPoint& point) {
                                   return point.running() / point.meanItl;
                               })},
         .tables = tablesOf(measurements, table)}};
    return sheet;
}

Json measurementsAnswerJson(const Project& project, int index) {
    const Result<MeasuredCurve> measured = resolved(project, index);
    return measurementsJson(project.list<Measurements>().at(index))
        .add("usable", measured.has_value())
        .add("median_latency_error",
             measured && !measured->points.empty() ? Json(medianError(*measured)) : Json());
}

} // namespace loadline
