#include "engine/serving/formats/measurements_json.h"

namespace loadline {

Attachments<Measurements> measurementsAttachments() {
    return {attachRows("points", &Measurements::points, measuredPointSchema())};
}

Measurements readMeasurements(const JsonView& json, Problems& problems) {
    BlockReader none{JsonView()};
    return readAttached(json, measurementsSchema(), measurementsAttachments(), none, problems);
}

Json measurementsJson(const Measurements& measurements) {
    Blocks none;
    return attachedJson(measurements, measurementsSchema(), measurementsAttachments(), none);
}

} // namespace loadline
