#include "engine/training/token_budget.h"

#include "engine/catalog/model_size.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/loss/standings.h"

namespace loadline::training {
namespace {

using namespace loss;

Problem unreached(const Text& message, const Text& fix) {
    return fieldError("target_loss", message, fix);
}

Result<TokenBudget> budgetFromRuns(const LossSet& set, double batchTokens) {
    const Standings standings = standingsOf(set);
    if (const Result<CriticalBatch> fit = standings.criticalBatch()) {
        return TokenBudget{
            fit->tokensAt(batchTokens),
            phrase("That is what the runs of “%1” imply at this batch size.", set.name)};
    }
    const Standing* leader = standings.leaderIn(Measure::Tokens);
    if (leader == nullptr) {
        return failure(
            unreached(phrase("No run of “%1” reaches a loss of %2 in a known number of tokens.",
                             set.name, plain(*set.target)),
                      phrase("Raise the target, or enter the runs' tokens a step.")));
    }
    return TokenBudget{*standings.toTarget(*leader, Measure::Tokens),
                       leader->isForecast
                           ? phrase("That is the forecast for “%1”.", leader->run->name)
                           : phrase("That is what “%1” took.", leader->run->name)};
}

struct BudgetRequest {
    using Answer = Result<TokenBudget>;
    static constexpr std::size_t spareAnswers = 4;

    /// The set's target is the job's target loss.
    LossSet set;
    double batchTokens = 0;

    bool operator==(const BudgetRequest&) const = default;
    Answer run(const Monitor& /*monitor*/) const { return budgetFromRuns(set, batchTokens); }
};

Result<TokenBudget> budgetFromLaw(const Project& project, const TrainingJob& job) {
    const ScalingLaw* own = findNamed(project.list<ScalingLaw>(), job.lossSource);
    const bool isPublished = own == nullptr || own->points.empty();
    const double parameters = activeParameters(findNamed(project.models, job.model)->shape);
    return (isPublished ? Chinchilla() : fitChinchilla(own->points))
        .and_then([&](const Chinchilla& law) -> Result<TokenBudget> {
            const std::optional<double> tokens = law.tokensFor(parameters, *job.targetLoss);
            if (!tokens || *tokens > 1e16) {
                return failure(unreached(
                    phrase("By the scaling law, this model levels off at a loss of about %1.",
                           withDecimals(law.loss(parameters, 1e16), 3)),
                    phrase("Raise the target, or take a larger model.")));
            }
            return TokenBudget{
                *tokens, isPublished ? phrase("That is by the published Chinchilla law, which "
                                              "holds only for pre-training on its own data.")
                                     : phrase("That is by the scaling law “%1”.", own->name)};
        });
}

} // namespace

Result<TokenBudget> tokenBudgetOf(const Project& project, const TrainingJob& job, Cache& cache) {
    const LossSet* set = findNamed(project.list<LossSet>(), job.lossSource);
    if (set == nullptr) {
        return budgetFromLaw(project, job);
    }
    BudgetRequest request{*set, job.batch.tokens()};
    request.set.target = job.targetLoss;
    return *cache.answer(std::move(request));
}

} // namespace loadline::training
