#include "tests/support/logs.h"

#include "engine/loss/formats/event_records.h"
#include "engine/loss/formats/loss_log.h"
#include "engine/loss/formats/run_builder.h"

#include <protozero/pbf_writer.hpp>

namespace loadline::test {

namespace {

std::string recordOf(const std::string& payload) {
    const auto bytesOf = [](auto number) {
        return std::string(reinterpret_cast<const char*>(&number), sizeof(number));
    };
    const std::string length = bytesOf(std::uint64_t{payload.size()});
    return length + bytesOf(logs::maskedCrc(length)) + payload + bytesOf(logs::maskedCrc(payload));
}

} // namespace

std::string scalarEvent(const std::string& tag, int step, float value, double wallTime) {
    std::string payload;
    {
        protozero::pbf_writer event(payload);
        event.add_double(1, wallTime);
        event.add_int64(2, step);
        protozero::pbf_writer summary(event, 5);
        protozero::pbf_writer entry(summary, 1);
        entry.add_string(1, tag);
        entry.add_float(2, value);
    }
    return recordOf(payload);
}

std::string startEvent(int step) {
    std::string payload;
    {
        protozero::pbf_writer event(payload);
        event.add_int64(2, step);
        protozero::pbf_writer(event, 7).add_enum(1, 1);
    }
    return recordOf(payload);
}

LossRun runIn(const std::string& text, Problems* warnings) {
    Problems ignored;
    return readLossLog(decodeText("run.log", text).value(), warnings ? *warnings : ignored)
        .value()
        .value()
        .runs.at(0);
}

LossRun runOf(const std::string& name, int steps, const std::function<double(double step)>& loss) {
    logs::RunBuilder builder;
    for (int step = 1; step <= steps; ++step) {
        builder.add("loss", step, loss(step));
    }
    return std::move(builder).finish(name);
}

} // namespace loadline::test
