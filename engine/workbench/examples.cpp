#include "engine/workbench/examples.h"

#include "engine/workbench/areas.h"
#include "engine/workbench/project_file.h"

namespace loadline {

std::vector<Example> examples() {
    return {{"five-model-fleet", phrase("Five models on 4,800 H100s"),
             phrase("OpenG2G's fleet, with measured curves. Which batch size suits each model?")},
            {"chat-slo", phrase("Qwen3-32B at 40 requests/s"),
             phrase("p99 TTFT within 1.5 s, on a daily curve. How many of which GPU, and is an API "
                    "cheaper?")},
            {"chat-service", phrase("A chat service under a power cap"),
             phrase("Two models, a load to serve and 30 kW to do it with. How many replicas, at "
                    "what cost?")},
            {"reference-hour", phrase("An hour on a 13-node feeder"),
             phrase("The same 4,800 H100s, while a training job comes and goes. Does the voltage "
                    "hold, and what does holding it cost?")},
            {"two-sites", phrase("Two data centres on one feeder"),
             phrase("Each has its own fleet and controller, on a long rural line with PV. Can they "
                    "hold the voltage together?")},
            {"four-sites-storage", phrase("Four data centres with batteries"),
             phrase("A 123-node feeder, with a droop-controlled battery at each. What do the "
                    "batteries fix, and what is left to control?")},
            {"fine-tuning", phrase("Which GPUs for a fine-tune?"),
             phrase("LoRA on 52,000 examples, for an 8B and a 14B model. Two or four, of which "
                    "type, and at what cost?")},
            {"grant", phrase("A grant of 20,000 GPU-hours"),
             phrase("A sweep, a main run, GRPO and evaluations on 8 GPUs. In what order, by when, "
                    "and what if nodes fail?")},
            {"lora-8b", phrase("LoRA on an 8B model"),
             phrase("One A100, two or four? What fits, how long it takes, and what it costs.")},
            {"qwen3-30b-a3b", phrase("Pre-training Qwen3-30B-A3B"),
             phrase("A mixture of experts on 16 H100s. Which of its layouts is the fastest?")},
            {"grpo-study", phrase("GRPO on two or four GPUs"),
             phrase("RLVRAMBench's study of a 7B model on 40 GB A100s. Which phase runs out of "
                    "memory, and what did 36 runs cost?")},
            {"loss-curves", phrase("Which LR schedule gets there first?"),
             phrase("Loss curves of a 400M model. Which run reaches a loss soonest, and where will "
                    "the unfinished one end?")}};
}

Project exampleProject(const std::string& key) {
    Problems warnings;
    return readProject(builtInRegistry().kinds(), resourceJson("examples/" + key + ".loadline"),
                       warnings)
        .value();
}

} // namespace loadline
