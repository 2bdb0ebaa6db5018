#include "engine/serving/formats/measurements_json.h"

#include "engine/io/json_fields.h"

namespace loadline {

Measurements readMeasurements(const JsonView& json, Problems& problems) {
    Measurements measurements = readRecord(json, measurementsSchema(), problems, {"points"});
    for (const JsonView& point : objectsIn(json["points"], problems)) {
        measurements.points.push_back(readRecord(point, measuredPointSchema(), problems));
    }
    return measurements;
}

Json measurementsJson(const Measurements& measurements) {
    Json points = Json::array();
    for (const MeasuredPoint& point : measurements.points) {
        points.push(recordJson(measuredPointSchema(), point).onOneLine());
    }
    return recordJson(measurementsSchema(), measurements).add("points", points);
}

} // namespace loadline
