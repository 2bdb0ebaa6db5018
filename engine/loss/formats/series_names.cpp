#include "engine/loss/formats/series_names.h"

#include "engine/core/names.h"

namespace loadline::logs {
namespace {

bool isCapital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool isSmall(char letter) {
    return letter >= 'a' && letter <= 'z';
}

/// Words that leave a loss the whole loss.
constexpr std::string_view plainWords =
    " loss losses lm total avg average mean running batch step iter epoch crossentropy ce nll "
    "reduced global metrics metric value current smoothed smooth ema sft mlm model the is for one "
    "set main ";

/// Words that make it an auxiliary term, one of RL's objectives, or a figure about the loss.
constexpr std::string_view otherWords =
    " entropy ent pg policy actor critic vf kl ppo surrogate clip aux auxiliary balance balancing "
    "z mtp router reg regularization penalty scale scaler scaling weight weights coef coeff lambda "
    "factor ratio ppl perplexity best max min lowest std var variance vs grad norm delta diff time "
    "count acc accuracy spike packet fn function type target threshold every interval freq steps "
    "patience improved improve from to at after saving previous decreased ";

/// Splits a name into terms: "cross entropy" is one, and "trainloss" is two.
std::vector<std::string> termsOf(std::string_view name) {
    std::vector<std::string> terms;
    for (const std::string& word : wordsInName(name)) {
        if (word == "entropy" && !terms.empty() && terms.back() == "cross") {
            terms.back() += word;
        } else if (word.size() > 4 && word.ends_with("loss")) {
            terms.insert(terms.end(),
                         {word == "vloss" ? "val" : word.substr(0, word.size() - 4), "loss"});
        } else {
            terms.push_back(word);
        }
    }
    return terms;
}

} // namespace

std::vector<std::string> wordsInName(std::string_view name) {
    std::vector<std::string> words;
    bool isInWord = false;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const char letter = name[i];
        const bool belongs = isSmall(letter) || isCapital(letter) ||
                             (letter >= '0' && letter <= '9') ||
                             static_cast<unsigned char>(letter) >= 0x80;
        const bool startsAnew =
            isInWord && isCapital(letter) &&
            (isSmall(name[i - 1]) || (i + 1 < name.size() && isSmall(name[i + 1])));
        if (belongs) {
            (isInWord && !startsAnew ? words.back() : words.emplace_back()) +=
                lowered({&letter, 1});
        }
        isInWord = belongs;
    }
    return words;
}

bool isAmong(std::string_view name, std::string_view names) {
    return contains(names, " " + folded(name) + " ");
}

Split splitOfWord(std::string_view word) {
    if (isAmong(word, " train training tr trn ")) {
        return Split::Train;
    }
    if (isAmong(word, " val valid validation validate validating eval evaluation evaluating dev "
                      "heldout holdout tel ")) {
        return Split::Validation;
    }
    return isAmong(word, " test testing ") ? Split::Test : Split::None;
}

Split splitInName(std::string_view name) {
    Split split = Split::None;
    for (const std::string& term : termsOf(name)) {
        split = std::max(split, splitOfWord(term));
    }
    return split;
}

int rankAsStep(std::string_view name) {
    if (isAmong(name,
                " globalstep globalsteps trainglobalstep trainerglobalstep trainingglobalstep "
                "currentsteps numupdates optimizerstep globalstepmaxsteps ")) {
        return 4;
    }
    if (isAmong(name, " iter iteration iters itr iternum ")) {
        return 3;
    }
    if (isAmong(name, " step steps trainstep trainingstep update updates ")) {
        // Weights & Biases counts its own logging calls.
        return name.starts_with('_') ? 1 : 2;
    }
    return 0;
}

bool namesEpoch(std::string_view name) {
    return isAmong(name, " epoch epochs ep trainepoch currentepoch ");
}

bool namesBatchCounter(std::string_view name) {
    return isAmong(name, " batch batchidx batchindex batchid batchnum minibatch it ");
}

LossClaim claimAsLoss(std::string_view name) {
    if (isAmong(name, " loss trainloss trainingloss lmloss trl tel valloss evalloss ")) {
        return LossClaim::Usual;
    }
    const std::vector<std::string> terms = termsOf(name);
    const auto has = [&terms](std::string_view words) {
        return std::ranges::any_of(
            terms, [words](const std::string& term) { return isAmong(term, words); });
    };
    // A critic's "value loss" is not Megatron's "loss value".
    if (!has(" loss losses crossentropy nll xent ") || has(otherWords) ||
        contains(folded(name), "valueloss") || lowered(name) == "loss/value") {
        return LossClaim::None;
    }
    return std::ranges::all_of(terms,
                               [](const std::string& term) {
                                   return isAmong(term, plainWords) ||
                                          splitOfWord(term) != Split::None;
                               })
               ? LossClaim::Plain
               : LossClaim::Qualified;
}

loss::SeriesKind kindOf(std::string_view name) {
    if (!namesLoss(name)) {
        return loss::SeriesKind::Other;
    }
    return splitInName(name) >= Split::Validation ? loss::SeriesKind::Validation
                                                  : loss::SeriesKind::Train;
}

std::tuple<bool, bool, std::size_t, LossClaim> precedenceOf(std::string_view name,
                                                            std::size_t points) {
    const LossClaim claim = claimAsLoss(name);
    return {splitInName(name) != Split::Test, claim >= LossClaim::Plain && points > 1, points,
            claim};
}

bool namesRun(std::string_view name) {
    return isAmong(name, " run runname runid runuuid ");
}

bool namesVariant(std::string_view name) {
    return isAmong(name, " model modelname seed randomseed experiment experimentname exp trial "
                         "trialid fold variant config optimizer method arch architecture ");
}

bool namesShare(std::string_view name) {
    return isAmong(name, " rank localrank globalrank dprank processindex worker workerid gpuid "
                         "gpu device replica shard microstep microbatchidx ");
}

bool namesStamp(std::string_view name) {
    return isAmong(name, " timestamp time datetime date ts walltime asctime createdat loggedat "
                         "timestamputc timeutc utc clock timeofday ");
}

bool isTwinTag(std::string_view tag) {
    const std::size_t mark = tag.rfind("vs");
    return mark != std::string_view::npos && mark > 0 && contains(" _-", tag.substr(mark - 1, 1)) &&
           isAmong(tag.substr(mark + 2), " samples tokens iterations gigaflos ");
}

} // namespace loadline::logs
