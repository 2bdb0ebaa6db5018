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
        s.add("step_us", &C::stepUs, {});
        s.add("layer_us", &C::layerUs, {});
        s.add("moe_layer_us", &C::moeLayerUs, {});
        s.add("block_scale_us", &C::blockScaleUs, {});
        s.add("collective_us", &C::collectiveUs, {});
        s.add("sampling_bytes", &C::samplingBytes, {});
        s.add("launch_us", &C::launchUs, {});
        s.add("recurrent_launch_us", &C::recurrentLaunchUs, {});
        s.add("host_us", &C::hostUs, {});
        s.add("hidden_passes", &C::hiddenPasses, {});
        s.add("routing_skew", &C::routingSkew, {}).range(0, 1);
        s.add("base_power", &C::basePower, {}).range(0, 1);
        s.add("memory_power", &C::memoryPower, {});
        s.add("matrix_power", &C::matrixPower, {});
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
