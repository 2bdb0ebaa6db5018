#include "engine/serving/vision_profile.h"

#include "engine/serving/vllm_releases.h"

#include <cmath>

namespace loadline {
namespace {

// Copies of a patch's hidden vector that are alive in attention, apart from the residual stream.
// Rotary positions were first applied in FP32, one operation at a time.
constexpr double unfusedAttentionCopies = 18;
constexpr double fusedAttentionCopies = 8;

/// Where only the context limits a video, the trial one is 14 or 16 frames of the largest image,
/// two frames to a patch.
double videoTokens(const Replica& replica) {
    const VisionTower& tower = replica.model.vision;
    if (!tower.takesVideo || replica.mediaInput != MediaInput::All) {
        return 0;
    }
    if (tower.videoTokens > 0) {
        return tower.videoTokens;
    }
    const double room = replica.maxModelLength -
                        (replica.version >= since::videoFillsContext ? 0 : tower.imageTokens);
    return tower.imageTokens * std::clamp(std::floor(room / tower.imageTokens), 1.0,
                                          replica.version >= since::shorterTrialVideo ? 7.0 : 8.0);
}

double peakBytesPerPatch(const Replica& replica) {
    const VisionTower& tower = replica.model.vision;
    const double hidden = tower.hiddenSize;
    const double copies =
        replica.version >= since::fusedVisionRotary ? fusedAttentionCopies : unfusedAttentionCopies;
    const double attention = (2 + copies / replica.layout.tp) * hidden;
    const double mlp =
        4 * hidden + (tower.gatedMlp ? 3.0 : 2.0) * tower.mlpSize / replica.layout.tp;
    return 2 * std::max(attention, mlp);
}

} // namespace

VisionProfile visionProfileOf(const Replica& replica) {
    const VisionTower& tower = replica.model.vision;
    if (tower.imageTokens == 0 || replica.mediaInput == MediaInput::None) {
        return {};
    }
    const double video = videoTokens(replica);
    const double item = std::max<double>(video, tower.imageTokens);
    const double itemsInContext = std::max(1.0, std::floor(replica.maxModelLength / item));
    double encoded = item * std::clamp(std::floor(replica.maxBatchedTokens / item), 1.0,
                                       itemsInContext * replica.maxSequences);
    double held = encoded;
    double pixelBytes = 2;
    if (replica.era == EngineEra::V0) {
        // The V0 engine gave each trial sequence an image and a video, in FP32, and encoded them in
        // turn.
        const double perSequence = tower.imageTokens + video;
        const double sequences = std::clamp(std::floor(replica.maxBatchedTokens / perSequence), 1.0,
                                            1.0 * replica.maxSequences);
        encoded = sequences * item;
        held = sequences * perSequence;
        pixelBytes = 4;
    }
    return {held * (pixelBytes * tower.patchValues * tower.patchesPerToken +
                    2.0 * replica.model.shape.hiddenSize),
            encoded * tower.patchesPerToken * peakBytesPerPatch(replica)};
}

} // namespace loadline
