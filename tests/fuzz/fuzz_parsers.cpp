// libFuzzer's entry for each of our parsers. LOADLINE_FUZZ names the one to run.
#include "tests/fuzz/parsers.h"

#include <cstdint>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const auto& parse = loadline::test::parsers().at(std::getenv("LOADLINE_FUZZ"));
    parse({reinterpret_cast<const char*>(data), size});
    return 0;
}
