#pragma once

#include "engine/ensemble/slice.h"
#include "engine/serving/step_rates.h"
#include "engine/traffic/kernel/trace_request.h"

#include <algorithm>
#include <cstdint>
#include <limits>

/// All that the trials of a traffic simulation share, as plain values and tables.
namespace loadline::traffic {

template <class T>
using Array = ensemble::Table<T>;

inline constexpr double never = std::numeric_limits<double>::infinity();

/// A table of lengths holds this many equally likely ones.
inline constexpr int lengthBits = 10;
inline constexpr int lengthQuantiles = 1 << lengthBits;
/// The table of a step's time has this many entries for each doubling of its tokens.
inline constexpr int tokenBits = 3;

inline constexpr int traceChunk = 2048;

enum class Routing { RoundRobin, LeastLoad, PrefixAware, Random };

struct Source {
    std::uint32_t seed = 0;
    /// The mean gap between requests; 0 sends each as soon as the client may.
    double gap = 0;
    /// The gamma shape of the gaps; 0 spaces them evenly.
    double burstiness = 1;
    /// The share of the peak rate in each part of a day, if it varies.
    Array<const double> dailyCurve;
    /// The client holds requests back beyond this many in flight; 0 means that it never does.
    int concurrency = 0;
    Array<const int> prompts;
    Array<const int> outputs;
    /// A trace replaces the gaps and the lengths. Its times are multiplied by `traceStretch`; if
    /// that is 0, it may be played several times over.
    Array<const TraceRequest> trace;
    double traceStretch = 1;
    /// A sample of a long trace leaves out this many requests after every `traceChunk`.
    int traceSkip = 0;
    /// Without a trace, each request has one of these prefixes, at random.
    Array<const SharedPrefix> prefixes;
    /// Without prefixes, this share of each prompt is cached, and takes memory of its own.
    double hitShare = 0;
};

/// So many rejected requests count as one towards the length of a steady trial.
inline constexpr int rejectionsForOne = 32;

/// Says which requests a trial measures, and when it ends.
struct Window {
    /// No more requests than this are sent.
    int mostRequests = 0;
    double seconds = never;
    /// If not 0, the trial first reaches a steady state. It then measures at least this many
    /// requests, and at least `turnovers` times those in flight.
    int steadyRequests = 0;
    int turnovers = 0;
    /// A request within these limits counts as good.
    double ttftLimit = never;
    double tpotLimit = never;
    double e2eLimit = never;
    /// The trial gives up once the requests that are not good outnumber this, and this share of
    /// all.
    int mostMisses = std::numeric_limits<int>::max();
    double mostMissShare = 0;
    /// A recorded trial keeps every `sampleStride`th request, up to this many.
    int samples = 0;
    int sampleStride = 1;
};

struct Scheduler {
    /// Decodes share their steps with prompts. Otherwise they wait while any prompt is computed.
    bool mixesPhases = true;
    /// A prompt may be split to fill a step. Otherwise it is split only if no step could hold it.
    bool splitsPrompts = true;
    /// A step holds only the requests that had arrived when the step before it began.
    bool plansAhead = true;
    /// A request takes all the blocks that it will need at once, for at least `reservedOutput`
    /// tokens of output.
    bool reservesOutput = false;
    int reservedOutput = 0;
    /// Admission leaves this many tokens of cache free for each running request.
    int spareTokens = 0;
    int mostRunning = 0;
    /// The token budget of one rank's micro batch.
    int chunkTokens = 0;
    /// Data-parallel ranks that step together, and a pipeline's stages.
    int ranks = 1;
    int stages = 1;
    int draftTokens = 0;
    /// The mean tokens that a decoding sequence gains in a step.
    double yield = 1;
    int longestSequence = 0;
    /// Tests turn this off, to see that single steps give the same results.
    bool skipsEvents = true;
};

/// The KV cache of one replica, in blocks.
struct PagedCache {
    std::int64_t blocks = 0;
    int blockTokens = 16;
    /// A sequence takes a block for every `blockTokens`, unless all its layers have windows.
    bool hasFullLayers = true;
    /// It also takes blocks for its recurrent state, and for each token within the window.
    double stateBlocks = 0;
    double windowBlocks = 0;
    int window = 0;
    /// Freed blocks can be hit until they are used again.
    bool keepsFreedBlocks = false;
};

struct Prices {
    StepRates rates;
    /// The time of the layers, from 1 token upwards.
    Array<const double> tokenSeconds;
    /// Factors on the steps without and with a prefill.
    double decodeFactor = 1;
    double prefillFactor = 1;
    /// The API server's time for each request and each of its prompt's tokens.
    double requestSeconds = 0;
    double promptTokenSeconds = 0;
    double delay = 0;
    double jitter = 0;
    /// The time to move a sequence's cache to a decode replica.
    double transferSeconds = 0;
    double transferSecondsPerBlock = 0;
};

struct Program {
    Source source;
    Window window;
    Scheduler scheduler;
    PagedCache cache;
    Prices prices;
    int replicas = 1;
    /// The first so many replicas only compute prompts, and the others only decode.
    int prefillReplicas = 0;
    Routing routing = Routing::RoundRobin;
    /// Room for the requests in flight. Any more wait outside, which counts towards their TTFT.
    int slotCount = 0;
};

/// TTFT, TPOT, ITL and E2E each have a mean and four percentiles, which begin a trial's row.
inline constexpr int latencyKinds = 4;
inline constexpr int statisticKinds = 5;

/// The rest of a trial's row. Counts and sums are over the measured requests, unless they say
/// otherwise.
enum Column {
    Completed = latencyKinds * statisticKinds,
    Rejected,
    Good,
    Seconds,
    PromptTokens,
    CachedTokens,
    OutputTokens,
    Preemptions,
    /// The parts of TTFT, summed.
    FrontEndSeconds,
    QueueSeconds,
    PrefillSeconds,
    TransferSeconds,
    /// How much the backlog grew, as a share of the measured requests.
    BacklogGrowth,
    GaveUp,
    /// The requests that were in flight when the run's time was up.
    Unfinished,
    /// These count over the whole trial.
    Sent,
    GeneratedTokens,
    BlocksLeft,
    /// Sums that give the mean step without a prefill, weighted by its sequences.
    DecodeWeight,
    DecodeSequences,
    DecodeContext,
    /// Sums that give the mean step with a prefill, weighted by its prompt tokens.
    PrefillWeight,
    PrefillTokens,
    PrefillSequences,
    ColumnCount
};

/// What a record holds of a request. The queue, batch and cache are those that it arrived to.
enum SampleColumn {
    SampleTime,
    SampleWaiting,
    SampleRunning,
    SampleCacheShare,
    SampleTtft,
    SampleTpot,
    /// This stays 0 unless the request finishes.
    SampleE2e,
    SampleColumnCount
};

} // namespace loadline::traffic
