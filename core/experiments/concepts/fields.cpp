// These rows would make their experiment's own file too long.
#include "core/lab/experiment.h"

namespace icl {

SummaryFields theoremFields() {
    return {
        {"c1", Text::formula("$c_1$"),
         Text::tr("This is the expected log-likelihood ratio of the strongest rival to the target, "
                  "in nats per pre-training sequence. Assumption 6 needs it below 0.")},
        {"c2", Text::formula("$c_2$"),
         Text::tr("This is the same ratio for a context example, which the target generates. "
                  "Assumption 6 needs it below 0.")},
        {"variance", Text::formula("$σ^2$"),
         Text::tr("This is σ² of Assumption 7: the largest variance of a sequence's log-likelihood "
                  "ratio, in nats squared.")},
        {"epsilon", Text::formula("$ε$"),
         Text::tr(
             "This is ε of Assumption 5: the lead in probability of the target's likeliest topic "
             "over its second, times the target's prior.")},
        {"strongest_rival", Text::tr("Strongest rival"),
         Text::tr("Of the other concepts, the tasks favour this one most. Concepts count from 0.")},
        {"min_pretraining_samples", Text::tr("Pre-training sequences asked for"),
         Text::tr("The theorem needs at least this many pre-training sequences in all, n₁H. It is "
                  "null unless c1 is below 0.")},
        {"min_contexts", Text::tr("Examples asked for"),
         Text::tr("The theorem needs at least this many context examples. It is null unless c2 is "
                  "below 0.")},
        {"exponent", Text::tr("Exponent"),
         Text::tr("This is −(n₁H·c1 + 3σ√(n₁H) + n·c2 + 3σ√n), in nats. The theorem needs it above "
                  "ln(1/ε).")},
        {"conditions_hold", Text::tr("Conditions hold"),
         Text::tr("This is true if both minimums are met and the exponent is large enough. A sweep "
                  "counts true as 1."),
         SummaryField::Share},
        {"failure_bound", Text::tr("Failure bound"),
         Text::tr("The exact posterior predicts a wrong topic with at most this probability, by a "
                  "Chernoff and union bound."),
         SummaryField::Share},
        {"log_failure_bound", Text::tr("Log of the failure bound"),
         Text::tr("This is that bound's natural logarithm, which stays exact where the bound "
                  "rounds to 0.")},
        {"agreement", Text::tr("Exact Bayes agreement"),
         Text::tr("In this share of the trials, the exact posterior predicts the target topic."),
         SummaryField::SampledShare},
        {"needed_pretraining_samples", Text::tr("Pre-training sequences really needed"),
         Text::tr("At this n, the exact posterior is first 99% right with this many pre-training "
                  "sequences in all. It is null if it never is, or with under 400 trials."),
         SummaryField::WithInterval},
        {"needed_contexts", Text::tr("Examples really needed"),
         Text::tr("At this n₁, it is first 99% right with this many examples. It is null if 10,000 "
                  "are too few, or with under 400 trials."),
         SummaryField::WithInterval}};
}

} // namespace icl
