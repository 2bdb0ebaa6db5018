#include "engine/training/constants.h"

namespace loadline::training {

std::span<const Named<SharedConstants>> sharedConstantNames() {
    using C = SharedConstants;
    static const std::vector<Named<C>> names{
        {"matrix_other", &C::matrixOther, 0.1},
        {"matrix_hopper", &C::matrixHopper, 0.1},
        {"matrix_blackwell", &C::matrixBlackwell, 0.15},
        {"attention_other", &C::attentionOther, 0.25},
        {"attention_hopper", &C::attentionHopper, 0.25},
        {"attention_blackwell", &C::attentionBlackwell, 0.25},
        {"older_attention", &C::olderAttention, 0.3},
        {"power_exponent", &C::powerExponent, 0.4},
        {"fp8", &C::fp8, 0.15},
        {"block_scaled", &C::blockScaled, 0.15},
        {"fp4", &C::fp4, 0.3},
        {"attention_half_length", &C::attentionHalfLength, 0.7},
        {"narrow_heads", &C::narrowHeads, 0.7},
        {"deterministic_attention", &C::deterministicAttention, 0.4},
        {"half_width", &C::halfWidth, 0.7},
        {"score_traffic", &C::scoreTraffic, 0.5},
        {"logit_traffic", &C::logitTraffic, 0.5},
        {"weight_traffic", &C::weightTraffic, 0.5},
        {"adapter_traffic", &C::adapterTraffic, 0.5},
        {"dispatch_traffic", &C::dispatchTraffic, 0.7},
        {"bias_traffic", &C::biasTraffic, 1},
        {"eager_traffic", &C::eagerTraffic, 0.4},
        {"expert_host", &C::expertHost, 0.5},
        {"graph_host", &C::graphHost, 0.5},
        {"host_per_expert_s", &C::hostPerExpert, 0.4},
        {"link_latency_s", &C::linkLatency, 0.7},
        {"network_latency_s", &C::networkLatency, 0.7},
        {"interference", &C::interference, 0.5},
        {"all_to_all", &C::allToAll, 0.4},
        {"all_to_all_network", &C::allToAllNetwork, 0.25},
        {"eager_activations", &C::eagerActivations, 0.2},
        {"kept_by_operators", &C::keptByOperators, 0.3},
        {"dispatch_bytes", &C::dispatchBytes, 0.7},
        {"chunked_loss", &C::chunkedLoss, 0.7}};
    return names;
}

std::span<const Named<TrainerConstants>> trainerTimeNames() {
    using C = TrainerConstants;
    static const std::vector<Named<C>> names{{"matrix_ceiling", &C::matrixCeiling, 0.05},
                                             {"attention_ceiling", &C::attentionCeiling, 0.1},
                                             {"half_width", &C::halfWidth, 0.2},
                                             {"traffic", &C::traffic, 0.3},
                                             {"adapter_traffic", &C::adapterTraffic, 0.4},
                                             {"upcast_traffic", &C::upcastTraffic, 0.5},
                                             {"logit_traffic", &C::logitTraffic, 0.4},
                                             {"fused_adapters", &C::fusedAdapters, 0.4},
                                             {"large_cache", &C::largeCache, 0.25},
                                             {"nf4_traffic", &C::nf4Traffic, 0.4},
                                             {"gptq_traffic", &C::gptqTraffic, 0.4},
                                             {"optimizer_traffic", &C::optimizerTraffic, 0.25},
                                             {"host", &C::host, 0.25},
                                             {"adapter_host", &C::adapterHost, 0.3},
                                             {"quantised_host", &C::quantisedHost, 0.5},
                                             {"expert_host", &C::expertHost, 0.2},
                                             {"zero_host", &C::zeroHost, 0.5},
                                             {"unit_host", &C::unitHost, 0.6},
                                             {"unit_stall", &C::unitStall, 0.6},
                                             {"link", &C::link, 0.3},
                                             {"pcie", &C::pcie, 0.3},
                                             {"unhidden", &C::unhidden, 0.4},
                                             {"host_rate", &C::hostRate, 0.4},
                                             {"host_optimizer_rate", &C::hostOptimizerRate, 0.4},
                                             {"waiting", &C::waiting, 0.3}};
    return names;
}

std::span<const Named<TrainerConstants>> trainerMemoryNames() {
    using C = TrainerConstants;
    static const std::vector<Named<C>> names{{"saved", &C::saved, 0.1},
                                             {"working", &C::working, 0.2},
                                             {"quantised_saved", &C::quantisedSaved, 0.2},
                                             {"logits", &C::logits, 0.02},
                                             {"buckets", &C::buckets, 0.4},
                                             {"gathered", &C::gathered, 0.4},
                                             {"least_cache", &C::leastCache, 0.6},
                                             {"activation_cache", &C::activationCache, 0.5},
                                             {"state_cache", &C::stateCache, 0.7},
                                             {"varying_cache", &C::varyingCache, 0.5},
                                             {"varying_exponent", &C::varyingExponent, 0.15}};
    return names;
}

std::span<const Named<StackConstants>> stackConstantNames() {
    using C = StackConstants;
    static const std::vector<Named<C>> names{{"matrix", &C::matrix, 0.05},
                                             {"attention", &C::attention, 0.25},
                                             {"traffic", &C::traffic, 0.4},
                                             {"host_s", &C::host, 0.7},
                                             {"pipeline_host", &C::pipelineHost, 1.5},
                                             {"link", &C::link, 0.4},
                                             {"network", &C::network, 0.5},
                                             {"optimizer", &C::optimizer, 0.5},
                                             {"activations", &C::activations, 0.1},
                                             {"logits", &C::logits, 0.3},
                                             {"buffers", &C::buffers, 1.5},
                                             {"slack", &C::slack, 0.5}};
    return names;
}

StackConstants priorOf(Framework framework) {
    StackConstants prior;
    // Hugging Face's models keep the logits in both 16 and 32 bits, and their sequence lengths
    // vary.
    if (framework == Framework::Transformers || framework == Framework::DeepSpeed) {
        prior.logits = 14;
        prior.slack = 0.12;
    }
    return prior;
}

} // namespace loadline::training
