#pragma once

#include "engine/catalog/precision.h"

#include <optional>
#include <string>

namespace loadline {

enum class QkNorm { None, PerHead, Full };
enum class RecurrentKind { Mamba2, Mamba1, GatedDelta };

/// The sizes of a text decoder. Two models with equal shapes cost the same to run.
struct Shape {
    int layers = 32;
    int hiddenSize = 4096;
    int vocabulary = 32000;
    int mlpSize = 14336;
    bool gatedMlp = true;
    bool tiedHead = false;

    int heads = 32;
    int kvHeads = 8;
    /// Of queries and keys; with latent attention, the rotary part included.
    int headSize = 128;
    /// Attention layers that see only the last `window` tokens.
    int windowLayers = 0;
    int window = 0;

    /// Latent attention, if the key-value rank is not 0.
    int kvRank = 0;
    int queryRank = 0;
    int ropeHeadSize = 0;
    int valueHeadSize = 0;

    int experts = 0;
    int expertsPerToken = 0;
    int expertSize = 0;
    int sharedExpertSize = 0;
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

    int attentionLayers() const { return layers - recurrentLayers - mlpOnlyLayers; }
    int fullAttentionLayers() const { return attentionLayers() - windowLayers; }
    int mlpLayers() const { return mlpOnlyLayers > 0 ? mlpOnlyLayers : layers; }
    int moeLayers() const { return experts > 0 ? mlpLayers() - denseLayers : 0; }
    int plainMlpLayers() const { return mlpLayers() - moeLayers(); }
    bool hasLatentAttention() const { return kvRank > 0; }

    bool operator==(const Shape&) const = default;
};

/// How a checkpoint stores its weights. Embeddings and the output head always stay 16-bit.
struct Checkpoint {
    Precision precision = Precision::Bfloat16;
    bool blockScaled = false;
    bool keepsAttention16Bit = false;
    int mlpLayers16Bit = 0;

    bool operator==(const Checkpoint&) const = default;
};

struct Model {
    std::string name;
    /// Hugging Face's `model_type`.
    std::string family;
    /// Read from an unknown architecture by its usual keys.
    bool guessed = false;
    int maxContext = 8192;
    /// Of a vision tower, which is loaded beside the decoder.
    double visionParameters = 0;
    /// Layers for multi-token prediction, which only training runs.
    int predictionLayers = 0;
    Shape shape;
    Checkpoint checkpoint;

    /// Without the publisher.
    std::string shortName() const { return name.substr(name.rfind('/') + 1); }

    bool operator==(const Model&) const = default;
};

const Schema<Model>& modelSchema();

/// The ways in which sizes that are each in range contradict one another.
Problems checkModel(const Model& model);

/// "Mixture of experts, latent attention" and the like.
Text describeArchitecture(const Shape& shape);

} // namespace loadline
