#include "engine/core/numbers.h"
#include "engine/training/sheets/parts.h"

namespace loadline::training {

Text workOf(const Setup& setup, double tokens) {
    const Course& course = setup.course;
    if (!course.isGiven()) {
        return phrase("%1 tokens", compact(tokens));
    }
    Text steps = counted(floorToCount(stepsFor(setup, tokens)), "%1 step", "%1 steps");
    if (course.maxSteps) {
        return steps;
    }
    return course.epochs == 1 ? phrase("%1 examples (%2)", grouped(*course.examples), steps)
                              : phrase("%1 epochs of %2 examples (%3)", plain(course.epochs),
                                       grouped(*course.examples), steps);
}

void addWallTime(Section& section, const Setup& setup, const Prediction& prediction) {
    if (!setup.course.isGiven()) {
        return;
    }
    const WallTime time = wallTimeOf(setup, prediction, 0);
    Table table{phrase("Wall time"), {Text(), phrase("Time"), phrase("%")}};
    for (const auto& [label, seconds] : {std::pair{phrase("Training"), time.training},
                                         {phrase("Start-up"), time.startUp},
                                         {phrase("Evaluation"), time.evaluation},
                                         {phrase("Saving"), time.saving}}) {
        if (const double share = 100 * seconds / time.total.value; seconds > 0) {
            table.rows.push_back(
                {{{label}, {wallTime(seconds), seconds}, {withDecimals(share, 1), share}}});
        }
    }
    section.tables.push_back(table);
}

void addHostMemory(Section& section, const Setup& setup, const HostMemory& host) {
    if (host.total() == host.processes && !setup.host.memoryGib) {
        return;
    }
    Table table{phrase("Host memory per node, GiB"),
                {phrase("Processes"), phrase("Weights"), phrase("Optimizer"), phrase("Activations"),
                 phrase("Total")},
                {Row()}};
    for (const double bytes :
         {host.processes, host.weights, host.optimizer, host.activations, host.total()}) {
        table.rows[0].cells.push_back({withDecimals(bytes / bytesPerGib, 1), bytes / bytesPerGib});
    }
    section.tables.push_back(table);
}

Text lengthAssumption(const Batch& batch) {
    if (batch.packing) {
        return batch.statesLengths()
                   ? phrase("Packed sequences are full.")
                   : phrase("Without a mean length, each example fills a packed sequence.");
    }
    if (!batch.statesLengths()) {
        return phrase("Every sequence has the full length.");
    }
    return sentences(
        {phrase("Time is based on the mean padded length, and memory on a micro batch that reaches "
                "the cut-off."),
         batch.lengths.empty()
             ? phrase("The standard deviation of the lengths is taken to be about half their mean.")
             : Text()});
}

Text overheadAssumption(const Course& course) {
    return course.isGiven()
               ? phrase("Start-up and saving are estimated for a disk of 1 GB/s, which no measured "
                        "run checks. Downloads and restarts are left out.")
               : phrase("Time for start-up, evaluation, checkpoints and restarts is left out.");
}

} // namespace loadline::training
