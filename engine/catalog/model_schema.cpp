#include "engine/catalog/model.h"

namespace loadline {
namespace {

constexpr double mostLayers = 1e4;
constexpr double mostHeads = 1e4;
constexpr double widest = 1e7;

void addAttention(Schema<Shape>& s) {
    s.beginGroup(phrase("Attention"));
    s.add("num_attention_heads", &Shape::heads, phrase("Heads"))
        .range(1, mostHeads)
        .explained(phrase("Query heads. Tensor parallelism must divide them."));
    s.add("num_key_value_heads", &Shape::kvHeads, phrase("KV heads"))
        .range(1, mostHeads)
        .explained(phrase("Key-value heads. They set the size of the KV cache."));
    s.add("head_dim", &Shape::headSize, phrase("Head size"))
        .range(1, 1e5)
        .explained(
            phrase("The size of a query or key head; not always the hidden size over the heads."));
    s.add("sliding_window", &Shape::window, phrase("Sliding window"))
        .shownIn(phrase("tokens"))
        .explained(phrase("How far back a window layer sees."));
    s.add("sliding_window_layers", &Shape::windowLayers, phrase("Window layers"))
        .range(0, mostLayers)
        .explained(phrase("Attention layers that see only the window."));
    s.beginGroup(phrase("Latent attention"));
    s.add("v_head_dim", &Shape::valueHeadSize, phrase("Value head"))
        .range(0, 1e5)
        .explained(phrase("The size of a value head."));
    s.add("qk_rope_head_dim", &Shape::ropeHeadSize, phrase("RoPE head size"))
        .range(0, 1e5)
        .explained(phrase("The part of a key head that carries the position."));
    s.add("q_lora_rank", &Shape::queryRank, phrase("Query rank"))
        .range(0, widest)
        .explained(phrase("0 if queries are not compressed."));
    s.add("kv_lora_rank", &Shape::kvRank, phrase("KV rank"))
        .range(0, widest)
        .explained(phrase("The size of the cached latent vector; 0 for ordinary attention."));
}

void addUnevenLayers(Schema<Shape>& s) {
    s.beginGroup(phrase("Layers that differ"));
    const Text ofWindows = phrase("Of the window layers; 0 if it is that of the full layers.");
    s.add("window_heads", &Shape::windowHeads, phrase("Heads"))
        .range(0, mostHeads)
        .explained(ofWindows);
    s.add("window_kv_heads", &Shape::windowKvHeads, phrase("KV heads"))
        .range(0, mostHeads)
        .explained(ofWindows);
    s.add("window_head_dim", &Shape::windowHeadSize, phrase("Head size"))
        .range(0, 1e5)
        .explained(ofWindows);
    s.add("window_kv_lora_rank", &Shape::windowKvRank, phrase("KV rank"))
        .range(0, widest)
        .explained(ofWindows);
    const Text mean = phrase("The mean over the layers; 0 if they are all alike.");
    s.add("mean_kv_heads", &Shape::meanKvHeads, phrase("Mean KV heads"))
        .range(0, mostHeads)
        .explained(mean);
    s.add("mean_intermediate_size", &Shape::meanMlpSize, phrase("Mean MLP size"))
        .range(0, widest)
        .explained(mean);
    s.add("attention_free_layers", &Shape::attentionFreeLayers, phrase("No attention"))
        .range(0, mostLayers)
        .explained(phrase("Layers with neither attention nor a recurrent state."));
    s.add("mlp_free_layers", &Shape::mlpFreeLayers, phrase("No MLP"))
        .range(0, mostLayers)
        .explained(phrase("Layers with neither an MLP nor experts."));
    const Text sharing = phrase("Such layers that read an earlier layer's KV cache.");
    s.add("kv_sharing_full_layers", &Shape::sharingFullLayers, phrase("Full layers"))
        .range(0, mostLayers)
        .explained(sharing);
    s.add("kv_sharing_window_layers", &Shape::sharingWindowLayers, phrase("Window layers"))
        .range(0, mostLayers)
        .explained(sharing);
}

void addSparseAttention(Schema<Shape>& s) {
    s.beginGroup(phrase("Sparse attention"));
    s.add("index_topk", &Shape::selectedTokens, phrase("Top-k entries"))
        .shownIn(phrase("tokens"))
        .explained(phrase("How many cached entries a query reads; 0 for all."));
    s.add("indexer_bytes", &Shape::indexerBytes, phrase("Indexer cache"))
        .explained(phrase("The bytes per token that the indexers of all layers cache."));
    s.add("compressed_entries", &Shape::compressedEntries, phrase("Compressed"))
        .range(0, mostLayers)
        .explained(phrase(
            "The cache entries per token, over all layers, that are kept beyond the window."));
}

void addExperts(Schema<Shape>& s) {
    s.beginGroup(phrase("Experts"));
    s.add("moe_intermediate_size", &Shape::expertSize, phrase("Expert size"))
        .range(0, widest)
        .explained(phrase("The intermediate size of one routed expert."));
    s.add("num_experts_per_tok", &Shape::expertsPerToken, phrase("Experts per token"))
        .range(0, 1e5)
        .explained(phrase("How many routed experts each token is sent to (top-k)."));
    s.add("num_experts", &Shape::experts, phrase("Experts"))
        .range(0, 1e5)
        .explained(phrase("Routed experts in a layer; 0 for a dense model."));
    s.add("shared_expert_intermediate_size", &Shape::sharedExpertSize, phrase("Shared expert size"))
        .range(0, widest)
        .explained(phrase("The intermediate size of all shared experts together."));
    s.add("moe_latent_size", &Shape::expertLatentSize, phrase("Latent size"))
        .range(0, widest)
        .explained(phrase("The width of a routed expert's input; 0 for the hidden size."));
    s.add("dense_layers", &Shape::denseLayers, phrase("Dense layers"))
        .range(0, mostLayers)
        .explained(phrase("Layers that have a plain MLP in place of experts."));
}

void addRecurrence(Schema<Shape>& s) {
    s.beginGroup(phrase("Recurrent layers"));
    s.add("recurrent_kind", &Shape::recurrentKind, phrase("Kind"))
        .oneOf({{"mamba2", "Mamba-2"},
                {"mamba1", "Mamba-1"},
                {"gated_delta", "Gated DeltaNet"},
                {"kimi_delta", "KDA"},
                {"lightning", "Lightning"},
                {"convolution", phrase("Convolution")}})
        .explained(phrase("The type of layer that replaces attention."));
    s.add("recurrent_heads", &Shape::recurrentHeads, phrase("Heads"))
        .range(0, mostHeads)
        .explained(phrase("Heads of a recurrent layer."));
    s.add("recurrent_head_dim", &Shape::recurrentHeadSize, phrase("Head size"))
        .range(0, widest)
        .explained(phrase("Channels in one such head."));
    s.add("state_size", &Shape::stateSize, phrase("State size"))
        .range(0, 1e5)
        .explained(phrase("State values per channel."));
    s.add("state_groups", &Shape::stateGroups, phrase("Groups"))
        .range(0, mostHeads)
        .explained(phrase("Mamba's groups, or linear attention's key heads."));
    s.add("conv_kernel", &Shape::convolutionWidth, phrase("Convolution"))
        .range(0, 1e3)
        .explained(phrase("The width of the short convolution."));
    s.add("recurrent_layers", &Shape::recurrentLayers, phrase("Layers"))
        .range(0, mostLayers)
        .explained(phrase("Layers with a fixed-size state in place of attention."));
    s.add("state_float32", &Shape::stateIsFloat32, phrase("FP32 state"))
        .explained(phrase("The state is kept in FP32 instead of 16 bits."));
    s.add("parallel_layers", &Shape::parallelLayers, phrase("With attention"))
        .range(0, mostLayers)
        .explained(phrase("Recurrent layers that have attention as well."));
    s.add("mlp_only_layers", &Shape::mlpOnlyLayers, phrase("MLP-only layers"))
        .range(0, mostLayers)
        .explained(
            phrase("For models whose layers are each a mixer or an MLP, never both; otherwise 0."));
}

void addDetails(Schema<Shape>& s) {
    s.beginGroup(phrase("Norms and biases"));
    const Text help = phrase("Adds a few parameters; it matters only for an exact count.");
    s.add("norms_per_layer", &Shape::normsPerLayer, phrase("Norms per layer"))
        .range(0, 16)
        .explained(help);
    s.add("qk_norm", &Shape::qkNorm, phrase("QK norm"))
        .oneOf({{"none", phrase("None")},
                {"per_head", phrase("Per head")},
                {"full", phrase("Over all heads")}})
        .explained(help);
    s.add("norm_bias", &Shape::normBias, phrase("Norm bias")).explained(help);
    s.add("qkv_bias", &Shape::qkvBias, phrase("QKV bias")).explained(help);
    s.add("output_bias", &Shape::outputBias, phrase("Output bias")).explained(help);
    s.add("mlp_bias", &Shape::mlpBias, phrase("MLP bias")).explained(help);
    s.add("router_bias", &Shape::routerBias, phrase("Router bias")).explained(help);
    s.add("head_bias", &Shape::headBias, phrase("Head bias")).explained(help);
    s.add("attention_sinks", &Shape::attentionSinks, phrase("Attention sinks")).explained(help);
    s.add("shared_expert_gate", &Shape::sharedExpertGate, phrase("Shared gate")).explained(help);
    s.add("attention_gate", &Shape::attentionGate, phrase("Attention gate"))
        .explained(phrase("Doubles the query projection."));
    s.add("learned_positions", &Shape::learnedPositions, phrase("Positions"))
        .explained(phrase("Rows of a learned position embedding; 0 for rotary positions."));
}

void addExtras(Schema<Shape>& s) {
    s.beginGroup(phrase("Extra parameters"));
    const auto add = [&s](const char* key, double Shape::* member, const Text& label) {
        s.add(key, member, label)
            .range(-1e14, 1e14)
            .explained(phrase("What this architecture has beyond the sizes above, over all layers; "
                              "negative if it has less."));
    };
    add("extra_attention_parameters", &Shape::extraAttention, phrase("Attention"));
    add("extra_recurrent_parameters", &Shape::extraRecurrent, phrase("Recurrent layers"));
    add("extra_embedding_parameters", &Shape::extraEmbedding, phrase("Embedding"));
    add("extra_other_parameters", &Shape::extraOther, phrase("Other parts"));
}

const Schema<Shape>& shapeSchema() {
    static const Schema<Shape> schema = [] {
        Schema<Shape> s;
        s.add("num_hidden_layers", &Shape::layers, phrase("Layers"))
            .range(1, mostLayers)
            .needed()
            .explained(phrase("Decoder layers."));
        s.add("hidden_size", &Shape::hiddenSize, phrase("Hidden size"))
            .range(1, widest)
            .needed()
            .explained(phrase("The width of the residual stream."));
        s.add("intermediate_size", &Shape::mlpSize, phrase("MLP size"))
            .range(0, widest)
            .explained(phrase("The intermediate size of a dense MLP."));
        s.add("vocab_size", &Shape::vocabulary, phrase("Vocabulary"))
            .range(1, 1e8)
            .needed()
            .explained(phrase("Rows of the embedding."));
        s.add("gated_mlp", &Shape::gatedMlp, phrase("Gated MLP"))
            .explained(phrase("Three matrices, as in SwiGLU, instead of two."));
        s.add("tie_word_embeddings", &Shape::tiedHead, phrase("Tied embeddings"))
            .explained(phrase("The output head shares the embedding's weights."));
        addAttention(s);
        addExperts(s);
        addRecurrence(s);
        addUnevenLayers(s);
        addSparseAttention(s);
        addDetails(s);
        addExtras(s);
        return s;
    }();
    return schema;
}

void addBitsByPart(Schema<Checkpoint>& s) {
    s.beginGroup(phrase("Bits per weight"));
    const auto add = [&s](const char* key, std::optional<double> Checkpoint::* member,
                          const Text& label) {
        s.add(key, member, label)
            .range(1, 64)
            .orElse(phrase("default"))
            .explained(phrase("The mean for this part of a quantised checkpoint, with scales."));
    };
    add("attention_bits", &Checkpoint::attentionBits, phrase("Attention"));
    add("recurrent_bits", &Checkpoint::recurrentBits, phrase("Recurrent layers"));
    add("mlp_bits", &Checkpoint::mlpBits, phrase("MLP"));
    add("shared_expert_bits", &Checkpoint::sharedExpertBits, phrase("Shared experts"));
    add("expert_bits", &Checkpoint::expertBits, phrase("Routed experts"));
    add("head_bits", &Checkpoint::headBits, phrase("Output head"));
}

const Schema<Checkpoint>& checkpointSchema() {
    static const Schema<Checkpoint> schema = [] {
        Schema<Checkpoint> s;
        s.add("precision", &Checkpoint::precision, phrase("Precision"))
            .oneOf(precisionChoices())
            .explained(phrase("How the checkpoint stores its weights."));
        s.add("block_scaled", &Checkpoint::blockScaled, phrase("Block scales"))
            .explained(phrase("FP8 with a scale for each block, which needs slower kernels."));
        s.add("weight_block_size", &Checkpoint::blockSize, phrase("Block size"))
            .range(1, widest)
            .explained(phrase("The side of a block of FP8 weights that share a scale."));
        s.add("group_size", &Checkpoint::groupSize, phrase("Group size"))
            .range(1, widest)
            .explained(phrase("INT4 weights that share a scale."));
        s.add("zero_points", &Checkpoint::zeroPoints, phrase("Zero points"))
            .explained(phrase("Each group of INT4 weights also has a zero point."));
        s.add("weight_only", &Checkpoint::weightOnly, phrase("Weights only"))
            .explained(phrase("Activations stay 16-bit, so GEMMs run at the 16-bit rate."));
        s.add("fp8_kv_cache", &Checkpoint::fp8KvCache, phrase("FP8 KV cache"))
            .explained(phrase("The checkpoint asks vLLM for an FP8 KV cache."));
        s.add("attention_16bit", &Checkpoint::keepsAttention16Bit, phrase("16-bit attention"))
            .explained(phrase("Attention weights are left unquantised."));
        s.add("mlp_layers_16bit", &Checkpoint::mlpLayers16Bit, phrase("16-bit MLPs"))
            .range(0, mostLayers)
            .explained(phrase("Layers whose plain MLP is left unquantised."));
        s.add("quant_method", &Checkpoint::unusualMethod, phrase("Method"))
            .orElse(phrase("default"))
            .explained(phrase("The quantisation method, if not every vLLM release loads it."));
        addBitsByPart(s);
        return s;
    }();
    return schema;
}

const Schema<VisionTower>& visionSchema() {
    static const Schema<VisionTower> schema = [] {
        Schema<VisionTower> s;
        const Text help =
            phrase("This describes the image encoder, which vLLM profiles at start-up.");
        s.add("vision_layers", &VisionTower::layers, phrase("Layers"))
            .range(0, mostLayers)
            .explained(help);
        s.add("vision_hidden_size", &VisionTower::hiddenSize, phrase("Hidden size"))
            .range(0, widest)
            .explained(help);
        s.add("vision_intermediate_size", &VisionTower::mlpSize, phrase("MLP size"))
            .range(0, widest)
            .explained(help);
        s.add("vision_gated_mlp", &VisionTower::gatedMlp, phrase("Gated MLP")).explained(help);
        s.add("vision_heads", &VisionTower::heads, phrase("Heads"))
            .range(0, mostHeads)
            .explained(help);
        s.add("patch_values", &VisionTower::patchValues, phrase("Patch values"))
            .range(0, widest)
            .explained(phrase("A patch's pixels, times its colours and frames."));
        s.add("patches_per_token", &VisionTower::patchesPerToken, phrase("Merged patches"))
            .range(0, 1e5)
            .explained(phrase("Patches that become one token of the decoder."));
        s.add("image_tokens", &VisionTower::imageTokens, phrase("Largest image"))
            .shownIn(phrase("tokens"))
            .explained(phrase("The most tokens that the model's processor makes of one image."));
        s.add("takes_video", &VisionTower::takesVideo, phrase("Video"))
            .explained(phrase("The model also takes videos."));
        s.add("video_tokens", &VisionTower::videoTokens, phrase("Largest video"))
            .shownIn(phrase("tokens"))
            .explained(phrase("0 if only the context limits it."));
        return s;
    }();
    return schema;
}

} // namespace

const Schema<Model>& modelSchema() {
    static const Schema<Model> schema = [] {
        Schema<Model> s;
        s.add("name", &Model::name, phrase("Name"))
            .needed()
            .explained(phrase("The model's Hugging Face name, as vllm serve takes it."));
        s.add("max_position_embeddings", &Model::maxContext, phrase("Context"))
            .range(1, 1e9)
            .shownIn(phrase("tokens"))
            .explained(phrase("The longest sequence that the model takes."));
        s.include(&Model::shape, shapeSchema());
        s.beginGroup(phrase("Checkpoint"));
        s.add("num_nextn_predict_layers", &Model::predictionLayers, phrase("MTP layers"))
            .range(0, 16)
            .explained(phrase("Layers for multi-token prediction, which only training runs."));
        s.add("family", &Model::family, phrase("Family"))
            .orElse(phrase("none"))
            .explained(phrase("The model_type of its config.json."));
        s.add("local_name", &Model::localName, phrase("Local copy"))
            .orElse(phrase("none"))
            .explained(phrase("Its file or folder, if its name is no repository. Commands then say "
                              "YOUR_CHECKPOINT."));
        s.add("guessed", &Model::guessed, phrase("Sizes are a guess"))
            .explained(phrase(
                "Read from an unknown architecture. Clear this once you have checked the sizes."));
        s.add("unknown_keys", &Model::unknownKeys, phrase("Unknown keys"))
            .orElse(phrase("none"))
            .explained(phrase("Keys of its config that were not read, and may affect its size or "
                              "what it computes."));
        s.add("trust_remote_code", &Model::needsRemoteCode, phrase("Remote code"))
            .explained(phrase("vLLM cannot load it without --trust-remote-code."));
        const Text forFlags = phrase("Changes no size; it goes into training commands.");
        s.add("rope_theta", &Model::ropeTheta, phrase("RoPE base"))
            .range(0, 1e15)
            .explained(forFlags);
        s.add("llama3_rope_factor", &Model::ropeScaling, phrase("Llama 3 RoPE factor"))
            .range(1, 1e6)
            .orElse(phrase("none"))
            .explained(forFlags);
        s.add("routed_scaling_factor", &Model::routerScaling, phrase("Router factor"))
            .range(0, 1e6)
            .orElse(phrase("none"))
            .explained(forFlags);
        s.add("partial_rotary_factor", &Model::rotaryShare, phrase("RoPE head size"))
            .range(0, 1)
            .explained(forFlags);
        s.add("rms_norm_eps", &Model::normEpsilon, phrase("Norm epsilon"))
            .range(0, 1)
            .explained(forFlags);
        s.include(&Model::checkpoint, checkpointSchema());
        s.beginGroup(phrase("Vision tower"));
        s.add("vision_parameters", &Model::visionParameters, phrase("Parameters"))
            .range(0, 1e13)
            .explained(phrase("Parameters that are loaded beside the text decoder."));
        s.include(&Model::vision, visionSchema());
        return s;
    }();
    return schema;
}

} // namespace loadline
