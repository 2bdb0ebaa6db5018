#pragma once

#include "engine/catalog/precision.h"

#include <optional>
#include <string>

namespace loadline {

enum class QkNorm { None, PerHead, Full };
enum class RecurrentKind { Mamba2, Mamba1, GatedDelta, KimiDelta, Lightning, Convolution };

/// The sizes of a text decoder. Two models with equal shapes cost the same to run.
struct Shape {
    int layers = 32;
    int hiddenSize = 4096;
    int vocabulary = 32000;
    int mlpSize = 14336;
    bool gatedMlp = true;
    bool tiedHead = false;
    /// If plain MLPs differ in width, their mean; `mlpSize` is then the widest.
    double meanMlpSize = 0;
    int mlpFreeLayers = 0;

    int heads = 32;
    int kvHeads = 8;
    /// Of queries and keys; with latent attention, the rotary part included.
    int headSize = 128;
    /// Attention layers that see only the last `window` tokens.
    int windowLayers = 0;
    int window = 0;
    /// The window layers' own sizes; 0 where they are those of the full layers.
    int windowHeads = 0;
    int windowKvHeads = 0;
    int windowHeadSize = 0;
    int windowKvRank = 0;
    /// If layers differ in their key-value heads, the mean; `kvHeads` is then the most.
    double meanKvHeads = 0;
    /// Layers with neither attention nor a recurrent state.
    int attentionFreeLayers = 0;
    /// Full and window layers that read an earlier layer's cache, and have none of their own.
    int sharingFullLayers = 0;
    int sharingWindowLayers = 0;

    /// Sparse attention reads this many cached entries, if not 0.
    int selectedTokens = 0;
    /// What its indexers cache for a token, over all layers. Every rank holds it whole.
    double indexerBytes = 0;
    /// Entries a token, over all layers, that window layers keep of what has left their window.
    double compressedEntries = 0;

    /// Latent attention, if the key-value rank is not 0.
    int kvRank = 0;
    int queryRank = 0;
    int ropeHeadSize = 0;
    /// With ordinary attention, 0 means the size of a key head.
    int valueHeadSize = 0;

    int experts = 0;
    int expertsPerToken = 0;
    int expertSize = 0;
    int sharedExpertSize = 0;
    /// If not 0, routed experts work in this width, between two projections that all share.
    int expertLatentSize = 0;
    /// Layers of a mixture-of-experts model that have a plain MLP.
    int denseLayers = 0;

    /// Layers with a fixed-size state in place of attention.
    int recurrentLayers = 0;
    RecurrentKind recurrentKind = RecurrentKind::Mamba2;
    int recurrentHeads = 0;
    int recurrentHeadSize = 0;
    int stateSize = 0;
    int stateGroups = 0;
    int convolutionWidth = 0;
    bool stateIsFloat32 = true;
    /// Recurrent layers that have attention as well.
    int parallelLayers = 0;
    /// If not 0, each layer is either a mixer or an MLP, and this many are MLPs.
    int mlpOnlyLayers = 0;

    int normsPerLayer = 2;
    QkNorm qkNorm = QkNorm::None;
    bool normBias = false;
    bool qkvBias = false;
    bool outputBias = false;
    bool mlpBias = false;
    bool routerBias = false;
    bool headBias = false;
    bool attentionSinks = false;
    bool attentionGate = false;
    bool sharedExpertGate = false;
    int learnedPositions = 0;

    /// Parameters, over all layers, that a family has beyond what the sizes above come to.
    /// They are negative where it has fewer.
    double extraAttention = 0;
    double extraRecurrent = 0;
    double extraEmbedding = 0;
    double extraOther = 0;

    int attentionLayers() const {
        return layers - recurrentLayers + parallelLayers - mlpOnlyLayers - attentionFreeLayers;
    }
    int fullAttentionLayers() const { return attentionLayers() - windowLayers; }
    int mlpLayers() const { return mlpOnlyLayers > 0 ? mlpOnlyLayers : layers - mlpFreeLayers; }
    int moeLayers() const { return experts > 0 ? mlpLayers() - denseLayers : 0; }
    int plainMlpLayers() const { return mlpLayers() - moeLayers(); }
    bool hasLatentAttention() const { return kvRank > 0; }
    /// The width of what a routed expert takes and gives.
    int expertInputSize() const { return expertLatentSize > 0 ? expertLatentSize : hiddenSize; }

    bool operator==(const Shape&) const = default;
};

/// How a checkpoint stores its weights. Embeddings, routers and norms always stay 16-bit.
struct Checkpoint {
    /// Of most weights.
    Precision precision = Precision::Bfloat16;
    bool blockScaled = false;
    /// The side of a block of FP8 weights that share a scale, if `blockScaled`.
    int blockSize = 128;
    /// INT4 weights that share a scale, and whether they also share a zero point.
    int groupSize = 128;
    bool zeroPoints = false;
    /// Activations stay 16-bit, so products run at the 16-bit rate.
    bool weightOnly = false;
    bool keepsAttention16Bit = false;
    int mlpLayers16Bit = 0;
    /// The mean bits of a weight, scales included, for parts that the above does not describe.
    std::optional<double> attentionBits;
    std::optional<double> recurrentBits;
    std::optional<double> mlpBits;
    std::optional<double> sharedExpertBits;
    std::optional<double> expertBits;
    std::optional<double> headBits;
    /// vLLM's `--kv-cache-dtype auto` then gives an FP8 cache.
    bool fp8KvCache = false;
    /// Its `quant_method`, unless that is a usual one, which vLLM loads without more ado.
    std::string unusualMethod;

    bool operator==(const Checkpoint&) const = default;
};

/// What sizes the activations of an image encoder. All 0 if there is none, or it is not described.
struct VisionTower {
    int layers = 0;
    int hiddenSize = 0;
    int mlpSize = 0;
    bool gatedMlp = false;
    int heads = 0;
    /// The input values of one patch: its pixels, times colours, times frames.
    int patchValues = 0;
    /// Patches that are merged into one token of the decoder.
    int patchesPerToken = 0;
    /// Decoder tokens of the largest image that the processor lets through.
    int imageTokens = 0;
    bool takesVideo = false;
    /// The same for a video; 0 if only the context limits it.
    int videoTokens = 0;

    bool operator==(const VisionTower&) const = default;
};

struct Model {
    std::string name;
    /// If `name` is not this very checkpoint's repository: what its file or folder is called.
    std::string localName;
    /// Hugging Face's `model_type`.
    std::string family;
    /// Read from an unknown architecture by its usual keys, or from a config with `unknownKeys`.
    bool guessed = false;
    /// Keys of its config that may bear on its size, and that were not understood.
    std::string unknownKeys;
    /// vLLM cannot load it without `--trust-remote-code`.
    bool needsRemoteCode = false;
    int maxContext = 8192;
    double ropeTheta = 10000;
    /// The factor by which Llama 3's rule stretches rotary positions.
    std::optional<double> ropeScaling;
    /// What the router multiplies its experts' weights by, if not by 1.
    std::optional<double> routerScaling;
    /// The share of a head that rotary positions turn.
    double rotaryShare = 1;
    double normEpsilon = 1e-5;
    /// Of vision and audio towers, which are loaded beside the decoder.
    double visionParameters = 0;
    /// Layers for multi-token prediction, which only training runs.
    int predictionLayers = 0;
    Shape shape;
    Checkpoint checkpoint;
    VisionTower vision;

    /// Without the publisher.
    std::string shortName() const { return name.substr(name.rfind('/') + 1); }

    bool operator==(const Model&) const = default;
};

const Schema<Model>& modelSchema();

/// What a command should call the model: the repository that holds this very checkpoint, or else
/// "YOUR_CHECKPOINT".
std::string repositoryOf(const Model& model);

/// The ways in which sizes that are each in range contradict one another.
Problems checkModel(const Model& model);

/// "Mixture of experts, latent attention" and the like.
Text describeArchitecture(const Shape& shape);

} // namespace loadline
