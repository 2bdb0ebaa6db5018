#pragma once

#include "engine/ensemble/tables.h"
#include "engine/serving/load.h"
#include "engine/traffic/kernel/program.h"
#include "engine/traffic/trace.h"

namespace loadline::traffic {

/// No trial simulates more requests than this.
inline constexpr int mostSimulatedRequests = 100'000'000;

/// The requests that a fleet is asked to serve.
struct Demand {
    TrafficLoad load;
    Workload workload;
    /// Traces are immutable, so two demands have the same one only if they share it.
    std::shared_ptr<const Trace> trace;

    /// Returns the kind of arrivals that is given, or that follows from the rest.
    Arrivals arrivals() const;
    /// Returns the requests a second, unless the clients send as fast as they are served.
    std::optional<double> offeredRate() const;
    /// Says whether the run has a length, as a benchmark or a trace does.
    bool hasEnd() const;

    bool operator==(const Demand&) const = default;
};

/// A problem's place is a key of the load.
Problems checkDemand(const Demand& demand);

/// Returns the demand's workload, with the means of its ranges or its trace.
Workload meanWorkload(const Demand& demand);

/// A kernel's program in the making. Copies share their tables.
using Draft = ensemble::TablesBuilder<Program>;

/// The lengths that a draft's requests have.
struct Lengths {
    int shortestUnshared = 1;
    int longest = 2;
    double meanPrompt = 1;
    double meanUnshared = 1;
    double meanOutput = 1;
};

/// A demand as the kernel's tables, which any number of fleets can then be tried on.
struct Stream {
    Draft draft;
    Lengths lengths;
    Workload means;
    std::optional<double> rate;
    /// Each request states exactly how long its output will be, as a benchmark's does.
    bool hasFixedOutputs = false;
    std::optional<int> outputCap;
};

/// The demand must pass `checkDemand`.
Stream streamOf(const Demand& demand, bool cachesPrefixes);

} // namespace loadline::traffic
