#pragma once

#include "engine/ensemble/kernel.h"
#include "engine/site/kernel/trial.h"

namespace loadline {

/// The site model as a kernel of the ensemble layer. A step is one simulated second, and a trial's
/// row holds its `kernel::Metric`s and those of its parts.
struct SiteKernel {
    static constexpr const char* name = "site";
    static constexpr ensemble::Mapping mapping = ensemble::Mapping::Lanes;
    using Program = kernel::Program;
    using Drawn = kernel::Drawn;

    /// Counts the samples of the training trace that is generated for each trial alone.
    static int ownTrainingSamples(const Program& program) {
        return program.sharedTraining.size > 0 ? 0 : program.fleet.trainingSamples;
    }

    static ensemble::Shape shapeOf(const Program& program) {
        return {program.seconds, sizeof(float) * program.layout.size, program.parts.metrics(),
                program.detailSize(),
                sizeof(kernel::Variation) + sizeof(float) * ownTrainingSamples(program)};
    }

    /// trial_draws.cpp defines this.
    static ensemble::Tables draw(const Program& program, const ensemble::DrawRequest& request);
    /// agreement.cpp defines this.
    static Result<void> verify(ensemble::Device& device);

    template <class Team>
    LOADLINE_INLINE static bool advance(const ensemble::Slice<Program, Drawn>& slice) {
        const kernel::Context<Team> context{slice.program, slice.drawn, slice.batch, slice.first,
                                            static_cast<Team::Real*>(slice.state)};
        return kernel::simulateSeconds(context, slice.from, slice.to);
    }
};

} // namespace loadline
