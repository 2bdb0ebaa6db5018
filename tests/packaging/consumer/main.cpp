#include <loadline/loadline.h>

#include <iostream>

int main() {
    const loadline::api::Reply reply =
        loadline::api::train(R"({"model": "Qwen3-8B", "gpu": "H100", "num_gpus": 8})");
    if (!reply) {
        std::cerr << reply.errors.front() << '\n';
        return 1;
    }
    std::cout << reply.text("verdict") << ", " << reply.number("step_time_s").value_or(0)
              << " s a step\n";
}
