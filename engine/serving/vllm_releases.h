#pragma once

#include "engine/serving/vllm_version.h"

/// The first release of vLLM with each rule, as read in the wheels on PyPI.
namespace loadline::since {

// engine/arg_utils.py
inline constexpr VllmVersion v1Engine{0, 8};
inline constexpr VllmVersion expertParallelism{0, 8};
inline constexpr VllmVersion fewerSequencesOnSmallGpus{0, 8, 5};
inline constexpr VllmVersion dataParallelism{0, 9};
inline constexpr VllmVersion mediaLimitsAsJson{0, 9};
inline constexpr VllmVersion dataParallelismOnRay{0, 9, 1};
inline constexpr VllmVersion v1EngineOnEveryGpu{0, 11};
inline constexpr VllmVersion nodesWithoutRay{0, 11, 1};
inline constexpr VllmVersion languageModelOnly{0, 17};
inline constexpr VllmVersion largerStepOnLargestGpus{0, 28};
inline constexpr VllmVersion hybridPrefixCaching{0, 28};

// v1/worker/gpu_worker.py and config/cache.py
/// The memory share must be free at start-up, and the CUDA context no longer counts against it.
inline constexpr VllmVersion freeMemoryCheck{0, 9, 1};
/// This change was seen in start-up logs, not in the source.
inline constexpr VllmVersion leanSampler{0, 17};
inline constexpr VllmVersion blocksOf256{0, 11, 1};
inline constexpr VllmVersion anyBlockMultiple{0, 18};
/// CUDA graphs count against the memory share, whose default rose from 0.9 to 0.92 to compensate.
inline constexpr VllmVersion graphsInShare{0, 20};
/// The cache takes what is free after a warm-up, less a margin.
inline constexpr VllmVersion measuredCache{0, 34};

// v1/core/kv_cache_utils.py, config/compilation.py and config/vllm.py
inline constexpr VllmVersion layerGroups{0, 9, 1};
inline constexpr VllmVersion groupsOfNearCounts{0, 12};
inline constexpr VllmVersion groupsOfFartherCounts{0, 18};
inline constexpr VllmVersion asyncScheduling{0, 14};
inline constexpr VllmVersion stateBlockCheck{0, 20};
inline constexpr VllmVersion tokensFromConcurrency{0, 21};
inline constexpr VllmVersion windowsHoldStepsInFlight{0, 26};

// model_executor/models and model_executor/layers/quantization
inline constexpr VllmVersion float16Check{0, 9, 1};
inline constexpr VllmVersion videoFillsContext{0, 10, 2};
inline constexpr VllmVersion shorterTrialVideo{0, 11};
inline constexpr VllmVersion fusedVisionRotary{0, 12};
inline constexpr VllmVersion fp8OnTuring{0, 14};
inline constexpr VllmVersion deprecatedMethods{0, 14};
inline constexpr VllmVersion unusedTowersSkipped{0, 15};
inline constexpr VllmVersion bitsAndBytesPlugIn{0, 28};
inline constexpr VllmVersion finerExpertScales{0, 29};

// envs.py
inline constexpr VllmVersion cuda13{0, 20};

} // namespace loadline::since
