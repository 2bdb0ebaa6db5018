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
    /// The mean width of the plain MLPs, if they differ; `mlpSize` is then the widest.
    double meanMlpSize = 0;
    int mlpFreeLayers = 0;

    int heads = 32;
    int kvHeads = 8;
    /// The size of a query or key head. With latent attention, it includes the rotary part.
    int headSize = 128;
    /// Attention layers that see only the last `window` tokens.
    int windowLayers = 0;
    int window = 0;
    /// The window layers' own sizes; 0 where they are those of the full layers.
    int windowHeads = 0;
    int windowKvHeads = 0;
    int windowHeadSize = 0;
    int windowKvRank = 0;
    /// The mean number of KV heads, if layers differ; `kvHeads` is then the largest.
    double meanKvHeads = 0;
    /// Layers with neither attention nor a recurrent state.
    int attentionFreeLayers = 0;
    /// Full and window layers that read an earlier layer's cache, and have none of their own.
    int sharingFullLayers = 0;
    int sharingWindowLayers = 0;

    /// Sparse attention reads this many cached entries; 0 means that attention is dense.
    int selectedTokens = 0;
    /// The bytes per token that sparse attention's indexers cache, over all layers. Every rank
    /// holds a full copy.
    double indexerBytes = 0;
    /// The compressed entries per token, over all layers, that window layers keep for tokens that
    /// have left their window.
    double compressedEntries = 0;

    /// The model uses latent attention (MLA) if `kvRank` is not 0.
    int kvRank = 0;
    int queryRank = 0;
    int ropeHeadSize = 0;
    /// With ordinary attention, a value head size of 0 means the size of a key head.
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
    /// Returns the width of a routed expert's input and output.
    int expertInputSize() const { return expertLatentSize > 0 ? expertLatentSize : hiddenSize; }

    bool operator==(const Shape&) const = default;
};

/// How a checkpoint stores its weights. Embeddings, routers and norms always stay 16-bit.
struct Checkpoint {
    /// The precision of most weights.
    Precision precision = Precision::Bfloat16;
    bool blockScaled = false;
    /// The side of a block of FP8 weights that share a scale, if `blockScaled`.
    int blockSize = 128;
    /// INT4 weights that share a scale, and whether they also share a zero point.
    int groupSize = 128;
    bool zeroPoints = false;
    /// Only weights are quantised. Activations stay 16-bit, so GEMMs run at the 16-bit rate.
    bool weightOnly = false;
    bool keepsAttention16Bit = false;
    int mlpLayers16Bit = 0;
    /// The mean bits per weight, scales included, for parts that the fields above do not describe.
    std::optional<double> attentionBits;
    std::optional<double> recurrentBits;
    std::optional<double> mlpBits;
    std::optional<double> sharedExpertBits;
    std::optional<double> expertBits;
    std::optional<double> headBits;
    /// With this checkpoint, vLLM's `--kv-cache-dtype auto` gives an FP8 KV cache.
    bool fp8KvCache = false;
    /// The checkpoint's `quant_method`; empty if it is a usual one that vLLM loads as it is.
    std::string unusualMethod;

    bool operator==(const Checkpoint&) const = default;
};

/// The sizes that set an image encoder's activation memory. All are 0 if there is no encoder, or it
/// is not described.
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
    /// Decoder tokens of the largest video; 0 if only the context length limits it.
    int videoTokens = 0;

    bool operator==(const VisionTower&) const = default;
};

struct Model {
    std::string name;
    /// The name of the checkpoint's file or folder, if `name` is not its exact repository.
    std::string localName;
    /// Hugging Face's `model_type`.
    std::string family;
    /// The sizes were read from an unknown architecture by the usual keys, or from a config with
    /// `unknownKeys`.
    bool guessed = false;
    /// Config keys that the model does not hold. For a guess, they may affect its size. Otherwise
    /// they change only the function that it computes, as YaRN does, so no Megatron command matches
    /// it.
    std::string unknownKeys;
    /// vLLM cannot load the model without `--trust-remote-code`.
    bool needsRemoteCode = false;
    int maxContext = 8192;
    double ropeTheta = 10000;
    /// The scaling factor of Llama 3's RoPE rule.
    std::optional<double> ropeScaling;
    /// The factor by which the router scales its experts' weights, if it is not 1.
    std::optional<double> routerScaling;
    /// The share of each head that RoPE rotates.
    double rotaryShare = 1;
    double normEpsilon = 1e-5;
    /// The parameters of the vision and audio towers, which are loaded beside the decoder.
    double visionParameters = 0;
    /// Layers for multi-token prediction, which only training runs.
    int predictionLayers = 0;
    Shape shape;
    Checkpoint checkpoint;
    VisionTower vision;

    /// Returns the name without the publisher.
    std::string shortName() const { return name.substr(name.rfind('/') + 1); }

    bool operator==(const Model&) const = default;
};

const Schema<Model>& modelSchema();

/// Returns the model's name for a command line: the repository that holds this very checkpoint, or
/// else "YOUR_CHECKPOINT".
std::string repositoryOf(const Model& model);

/// Returns the ways in which sizes that are each in range contradict one another.
Problems checkModel(const Model& model);

/// Returns a description such as "Mixture of experts, latent attention".
Text describeArchitecture(const Shape& shape);

} // namespace loadline
