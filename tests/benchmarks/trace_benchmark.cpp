// Times the reading of a made-up request trace. It judges nothing: see docs/performance.md.

#include "engine/traffic/formats/trace_file.h"

#include <cstdio>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <random>
#include <sys/resource.h>
#include <unistd.h>

using namespace loadline;

namespace {

/// Requests arrive at 25 a second, and each prompt begins with one of a hundred blocks.
void writeTrace(const std::string& path, const std::string& form, int requests) {
    std::ofstream file(path);
    std::mt19937_64 random(1);
    std::exponential_distribution<> gap(25);
    std::lognormal_distribution<> length(6.5, 1);
    std::uniform_real_distribution<> anyTime(0, requests / 25.0);
    double time = 0;
    std::int64_t nextId = 100;
    file << (form == "mooncake" ? "" : "TIMESTAMP,ContextTokens,GeneratedTokens\n");
    for (int request = 0; request < requests; ++request) {
        time = form == "shuffled" ? anyTime(random) : time + gap(random);
        const int prompt = 1 + static_cast<int>(length(random));
        const int output = 1 + static_cast<int>(length(random) / 4);
        const auto micros = static_cast<std::int64_t>(time * 1e6);
        if (form == "mooncake") {
            file << R"({"timestamp": )" << micros / 1000 << R"(, "input_length": )" << prompt
                 << R"(, "output_length": )" << output << R"(, "hash_ids": [)" << random() % 100;
            for (int tokens = 512; tokens < prompt; tokens += 512) {
                file << ", " << nextId++;
            }
            file << "]}\n";
            continue;
        }
        const auto seconds = static_cast<int>(time);
        std::array<char, 100> row{};
        std::snprintf(row.data(), row.size(), "2024-05-%02d %02d:%02d:%02d.%06d+00:00,%d,%d\n",
                      1 + seconds / 86400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60,
                      static_cast<int>(micros % 1000000), prompt, output);
        file << row.data();
    }
}

} // namespace

int main(int argc, char** argv) {
    const std::string form = argc == 3 ? argv[1] : "";
    if (form != "azure" && form != "shuffled" && form != "mooncake") {
        std::fputs("usage: loadline-trace-benchmark azure|shuffled|mooncake REQUESTS\n", stderr);
        return 2;
    }
    const std::string path =
        std::filesystem::temp_directory_path() / ("loadline-trace-" + std::to_string(getpid()));
    writeTrace(path, form, static_cast<int>(std::strtol(argv[2], nullptr, 10)));
    const std::clock_t start = std::clock();
    Problems warnings;
    const Result<Trace> trace = readTraceFile(path, {}, warnings);
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("%.0f MB take %.2f s of CPU time and %.0f MB of memory. %s\n",
                static_cast<double>(std::filesystem::file_size(path)) / 1e6, seconds,
                static_cast<double>(usage.ru_maxrss) * 1024 / 1e6,
                trace ? "" : trace.error().front().message.render().c_str());
    std::filesystem::remove(path);
    return 0;
}
