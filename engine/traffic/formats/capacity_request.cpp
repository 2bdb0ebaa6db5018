#include "engine/traffic/formats/capacity_request.h"

#include "engine/catalog/formats/request_parts.h"
#include "engine/io/json_fields.h"
#include "engine/traffic/formats/traffic_request.h"

namespace loadline::traffic {
namespace {

/// A request with one `gpu` in place of `gpus` sizes a fleet of that type.
Result<std::vector<PricedGpu>> gpusOf(const JsonView& json, const Gpu& sole, const Project& known,
                                      Problems& warnings) {
    if (json["gpus"].given() || !json["gpu"].given()) {
        return readPricedGpus(json, known, warnings);
    }
    Allocation paying;
    Problems problems;
    GpuOffer offer;
    readField(json["price_per_hour"], gpuOfferSchema(), "price_per_hour", offer, problems);
    paying.price = offer.price;
    readField(json["currency"], allocationSchema(), "currency", paying, problems);
    if (hasErrors(problems)) {
        return failure(problems);
    }
    return std::vector<PricedGpu>{{sole, priceOf(paying, sole)}};
}

} // namespace

Result<CapacityRequest> readCapacityRequest(const JsonView& json, const Project& known,
                                            const Monitor& monitor, Problems& warnings) {
    std::vector<std::string> keys{"model",          "gpu",     "gpus", "gpu_total_gib",
                                  "price_per_hour", "currency"};
    for (const auto* specs :
         {&freedomSchema().specs(), &marginSchema().specs(), &apiPriceSchema().specs()}) {
        keys = keysOf(*specs, std::move(keys));
    }
    const auto subject = readModelAndGpu(json, known.models, known.gpus, questionKeys(keys),
                                         warnings, {.gpuName = Allocation().gpu});
    if (!subject) {
        return failure(subject.error());
    }
    const Result<std::vector<PricedGpu>> gpus = gpusOf(json, subject->second, known, warnings);
    const Result<Question> question =
        gpus.and_then([&](const auto& /*read*/) { return readQuestion(json, monitor, warnings); });
    if (!question) {
        return failure(question.error());
    }
    CapacityRequest request{
        subject->first, *gpus, *question, {.quantisesCache = !json["kv_cache_dtype"].given()}};
    Problems problems;
    readFields(json, freedomSchema(), request.freedom, problems);
    readFields(json, marginSchema(), request.margin, problems);
    readFields(json, apiPriceSchema(), request.apiPrice, problems);
    append(problems, within(json.place(), checkCapacityRequest(request)));
    if (hasErrors(problems)) {
        return failure(problems);
    }
    append(warnings, problems);
    return request;
}

} // namespace loadline::traffic
