#include "engine/serving/calibration.h"

#include "engine/serving/formats/calibration_file.h"

namespace loadline {

const Schema<StepConstants>& stepConstantsSchema() {
    static const Schema<StepConstants> schema = [] {
        using C = StepConstants;
        Schema<C> s;
        s.add("weight_efficiency", &C::weightEfficiency, {}).range(0, 1);
        s.add("kv_efficiency", &C::kvEfficiency, {}).range(0, 1);
        s.add("matrix_efficiency", &C::matrixEfficiency, {}).range(0, 1);
        s.add("attention_efficiency", &C::attentionEfficiency, {}).range(0, 1);
        s.add("fp8_cache_factor", &C::fp8CacheFactor, {});
        s.add("unpacked_weight_factor", &C::unpackedWeightFactor, {}).range(0, 1);
        s.add("unpacked_matrix_factor", &C::unpackedMatrixFactor, {});
        s.add("expert_factor", &C::expertFactor, {});
        s.add("nvlink_efficiency", &C::nvlinkEfficiency, {}).range(0, 1);
        s.add("pcie_efficiency", &C::pcieEfficiency, {}).range(0, 1);
        s.add("collective_us", &C::collectiveUs, {});
        s.add("layer_us", &C::layerUs, {});
        s.add("moe_layer_us", &C::moeLayerUs, {});
        s.add("block_scale_us", &C::blockScaleUs, {});
        s.add("fused_block_scale_us", &C::fusedBlockScaleUs, {});
        s.add("hidden_passes", &C::hiddenPasses, {});
        s.add("routing_skew", &C::routingSkew, {}).range(0, 1);
        s.add("synthetic_routing_skew", &C::syntheticRoutingSkew, {}).range(0, 1);
        s.add("sequence_us", &C::sequenceUs, {});
        s.add("sampling_us", &C::samplingUs, {});
        s.add("sampling_bytes", &C::samplingBytes, {});
        s.add("step_us", &C::stepUs, {});
        s.add("exposed_host", &C::exposedHost, {}).range(0, 1);
        s.add("launch_us", &C::launchUs, {});
        s.add("piecewise_launch_us", &C::piecewiseLaunchUs, {});
        s.add("recurrent_launch_us", &C::recurrentLaunchUs, {});
        s.add("moe_launch_factor", &C::moeLaunchFactor, {});
        s.add("blackwell_weight_factor", &C::blackwellWeightFactor, {});
        s.add("blackwell_matrix_factor", &C::blackwellMatrixFactor, {});
        s.add("blackwell_fp8_cache_factor", &C::blackwellFp8CacheFactor, {}).range(0, 1);
        s.add("other_gpu_layer_factor", &C::otherGpuLayerFactor, {});
        s.add("other_vendor_factor", &C::otherVendorFactor, {});
        s.add("sglang_layer_factor", &C::sglangLayerFactor, {});
        s.add("sglang_launch_factor", &C::sglangLaunchFactor, {});
        s.add("trtllm_layer_factor", &C::trtllmLayerFactor, {});
        s.add("trtllm_launch_factor", &C::trtllmLaunchFactor, {});
        s.add("other_engine_sequence_factor", &C::otherEngineSequenceFactor, {});
        s.add("old_engine_factor", &C::oldEngineFactor, {});
        s.add("base_power", &C::basePower, {}).range(0, 1);
        s.add("memory_power", &C::memoryPower, {});
        s.add("matrix_power", &C::matrixPower, {});
        s.add("blackwell_base_power", &C::blackwellBasePower, {}).range(0, 1);
        s.add("blackwell_memory_power", &C::blackwellMemoryPower, {});
        s.add("blackwell_matrix_power", &C::blackwellMatrixPower, {});
        s.add("request_us", &C::requestUs, {});
        s.add("prompt_token_us", &C::promptTokenUs, {});
        s.add("delay_us", &C::delayUs, {});
        s.add("jitter_us", &C::jitterUs, {});
        return s;
    }();
    return schema;
}

const Schema<MemoryConstants>& memoryConstantsSchema() {
    static const Schema<MemoryConstants> schema = [] {
        using C = MemoryConstants;
        Schema<C> s;
        s.add("sampler_bytes", &C::samplerBytes, {});
        s.add("early_sampler_bytes", &C::earlySamplerBytes, {});
        s.add("runtime_gib", &C::runtimeGib, {});
        s.add("parallel_runtime_gib", &C::parallelRuntimeGib, {});
        s.add("early_parallel_runtime_gib", &C::earlyParallelRuntimeGib, {});
        s.add("error_gib", &C::errorGib, {});
        return s;
    }();
    return schema;
}

const ServingCalibration& servingCalibration() {
    static const ServingCalibration calibration =
        readCalibration(resourceJson("calibration/serving.json")).value();
    return calibration;
}

} // namespace loadline
