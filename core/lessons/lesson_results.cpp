#include "core/lessons/lesson_results.h"

#include "core/lab/store/inputs.h"
#include "core/lab/store/prepared.h"

#include <exception>

namespace icl {
namespace {

/// This unwinds a run that has announced more work than is wanted.
struct RunDeclined : std::exception {
    explicit RunDeclined(Cost announced) : cost(std::move(announced)) {}
    Cost cost;
};

std::string runKey(const LessonStep& step, const Settings& settings) {
    const Experiment& shown = step.experiment();
    return shown.name + "\n" + settings.forExperiment(shown.name).fingerprint(shown.parameters);
}

/// Asking the hub what a download would cost fails where there is no network, so this looks first.
void declineMissingModels(const LessonStep& step, const Settings& settings) {
    for (const Input& input : inputsOf(settings, step.experiment().activeParameters(settings))) {
        if (input.row->takesHubNames && input.looksLikeName() && !input.isPath() &&
            input.files().empty())
            throw RunDeclined({.model = input.item});
    }
}

} // namespace

void LessonResults::require(const LessonStep& step, const Settings& settings,
                            const std::string& prose, const Context& context) {
    Outcome& outcome = outcomes_[runKey(step, settings)];
    try {
        if (outcome.summary.isNull()) {
            declineMissingModels(step, settings);
            Result result = step.experiment().run(settings, context);
            outcome = {std::move(result.summary), std::move(result.figures)};
        }
    } catch (const RunDeclined& declined) {
        const std::optional<Prepared> prepared = Prepared::nearest(step.experiment(), settings);
        if (!declined.cost.isDownload() || !prepared || !prepared->answers(settings)) {
            outcome.obstacle = declined.cost;
            return;
        }
        Result result = prepared->read(readResource_(prepared->file()), settings);
        outcome = {std::move(result.summary), std::move(result.figures), {}, true};
    }
    checkFields(prose, outcome.summary, settings);
}

void LessonResults::compute(Edition edition, const Context& context, bool mayLast) {
    Count done = 0;
    Context own{context.workers, context.cache, Detail::Full};
    own.onProgress = [&](const Text& stage, double share) {
        context.progress(Text::tr("Step %1: %2").arg(done + 1).arg(stage),
                         (static_cast<double>(done) + share) /
                             static_cast<double>(lesson_.steps.size()));
    };
    own.onCost = [&](const Cost& cost) {
        if (cost.isDownload() || !mayLast)
            throw RunDeclined(cost);
        context.announce(cost);
    };
    for (const LessonStep& step : lesson_.steps) {
        own.progress(step.experiment().title, 0);
        try {
            if ((edition == Edition::Handout && !step.hidesFigures) ||
                step.openingProse().find("[[") != std::string::npos)
                require(step, step.start, step.openingProse(), own);
            // A step that neither asks nor tries has its explanation in the handout too.
            if (edition == Edition::AnswerKey || (step.question.empty() && !step.hasTry()))
                require(step, step.end(), step.explanation, own);
        } catch (const InputError& error) {
            throw InputError(Text::tr("Step %1: %2").arg(done + 1).arg(error.message()));
        }
        ++done;
    }
}

const LessonResults::Outcome& LessonResults::of(const LessonStep& step,
                                                const Settings& settings) const {
    static const Outcome none;
    const auto found = outcomes_.find(runKey(step, settings));
    return found == outcomes_.end() ? none : found->second;
}

double LessonResults::secondsLeftOut() const {
    double seconds = 0;
    for (const auto& entry : outcomes_)
        seconds += entry.second.obstacle.value_or(Cost()).seconds;
    return seconds;
}

} // namespace icl
