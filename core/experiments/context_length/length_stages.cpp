#include "core/experiments/context_length/length_stages.h"

#include "core/experiments/common/stages.h"
#include "core/platform/platform.h"

#include <atomic>
#include <mutex>
#include <set>
#include <utility>

namespace icl::stages {
namespace {

/// The memory check has counted on a thread for each core, and no more.
Workers onePerCore(const Workers& workers) {
    return workers.withThreads(std::min(workers.threads(), platform::usableCores()));
}

ParityWorld parityWorld(const Settings& settings) {
    return {settings.integer("longest"), settings.integer("subtasks"), settings.real("locality"),
            settings.real("noise")};
}

void fillLinear(LengthCurve& curve, const Settings& settings, const Context& context,
                const std::function<void()>& onChange) {
    const LinearWorld world = linearWorld(settings);
    const Count examples = settings.count("examples");
    for (const int length : curve.lengths) {
        curve.bayesRisk.push_back(world.bayesRisk(length));
        curve.exactLoss.push_back(world.exactLoss(length, examples).value_or(NAN));
        curve.exactDeviation.push_back(world.exactDeviation(length, examples).value_or(NAN));
    }
    const Count repeats = settings.count("repeats");
    const Stream draws = stream(settings, "linear");
    std::mutex mutex;
    Count done = 0;
    onePerCore(context.workers).forEach(repeats, [&](Count repeat) {
        const std::vector<double> excess =
            world.simulate(curve.lengths, examples, Random(draws, repeat), context.workers);
        const std::lock_guard lock(mutex);
        for (std::size_t index = 0; index < excess.size(); ++index)
            curve.record(index, repeat, excess[index]);
        context.progress(Text::tr("Fitting least squares"),
                         static_cast<double>(++done) / static_cast<double>(repeats));
        onChange();
    });
}

} // namespace

std::vector<int> lengths(const Settings& settings, std::string_view key) {
    const std::vector<double> given = settings.list(key);
    const std::set<int> distinct(given.begin(), given.end());
    return {distinct.begin(), distinct.end()};
}

SummaryFields lengthsFields() {
    return {{"lengths", Text::tr("Context lengths"),
             Text::tr("This lists the context lengths that were tried, ascending. The other lists "
                      "follow its order.")}};
}

Axis lengthAxis(const std::vector<int>& lengths) {
    return {.title = Text::tr("Context length, $l$"),
            .low = lengths.front() / 1.15,
            .high = lengths.back() * 1.15,
            .scale = Scale::Log,
            .whole = true,
            .ticks = {lengths.begin(), lengths.end()}};
}

bool isLinear(const Settings& settings) {
    return settings.text("world") == "linear";
}

LinearWorld linearWorld(const Settings& settings) {
    return {settings.integer("longest"), settings.real("locality"), settings.real("noise")};
}

ParityTask parityTask(const Settings& settings, Count repeat) {
    return {parityWorld(settings), stream(settings, "parity").branch(repeat)};
}

Keys learnerKeys() {
    return {"seed", "longest", "locality", "noise", "subtasks", "width", "mlp_steps"};
}

void trainLearners(
    const Settings& settings, Count examples, const Context& context,
    const std::function<void(std::size_t, Count, const std::shared_ptr<const ParityLearner>&)>&
        onLearner) {
    const std::vector<int> all = lengths(settings);
    const LearnerOptions options{examples, settings.integer("width"), settings.count("mlp_steps")};
    const Count jobs = std::ssize(all) * settings.count("repeats");
    const std::string key =
        "learner " + settings.fingerprint(learnerKeys()) + std::to_string(examples);
    std::mutex mutex;
    std::atomic<Count> steps = 0;
    onePerCore(context.workers).forEach(jobs, [&](Count job) {
        const std::size_t index = job % all.size();
        const Count repeat = job / std::ssize(all);
        Count counted = 0;
        const auto reach = [&](Count step) {
            steps += step - std::exchange(counted, step);
            context.progress(Text::tr("Training networks"), static_cast<double>(steps) /
                                                                static_cast<double>(jobs) /
                                                                static_cast<double>(options.steps));
        };
        const double bytes =
            256.0 + sizeof(float) * options.width *
                        (settings.integer("subtasks") + all[index] + options.width);
        const auto learner = context.cache.get<ParityLearner>(
            key + " " + std::to_string(all[index]) + " " + std::to_string(repeat), bytes,
            context.workers, [&](const Cache::Observer<ParityLearner>&) {
                return ParityLearner::train(parityTask(settings, repeat), all[index], options,
                                            context.workers, reach);
            });
        reach(options.steps);
        const std::lock_guard lock(mutex);
        onLearner(index, repeat, learner);
    });
}

double learnerBytes(const Settings& settings) {
    return platform::usableCores() * ParityLearner::bytesToTrain(parityWorld(settings),
                                                                 lengths(settings).back(),
                                                                 settings.integer("width"));
}

Keys curveKeys() {
    return learnerKeys() + Keys{"world", "examples", "lengths", "repeats"};
}

Keys idleCurveKeys(const Settings& settings) {
    return isLinear(settings) ? Keys{"subtasks", "width", "mlp_steps"} : Keys{};
}

double curveBytes(const Settings& settings) {
    const std::vector<int> all = lengths(settings);
    return sizeof(double) * static_cast<double>(std::ssize(all) * settings.count("repeats")) +
           (isLinear(settings) ? platform::usableCores() * 8.0 * all.back() * all.back()
                               : learnerBytes(settings));
}

LengthCurve lengthCurve(const Settings& settings, const Context& context,
                        const std::function<void(const LengthCurve&)>& observer) {
    LengthCurve curve{lengths(settings)};
    // The table may be gigabytes, too many to fill between two chances to stop.
    curve.runs.resize(curve.lengths.size());
    for (std::vector<double>& row : curve.runs)
        row.reserve(settings.count("repeats"));
    // Drawing a million repeats takes time itself, and the learners wait meanwhile.
    using Clock = std::chrono::steady_clock;
    Pace pace;
    Clock::time_point rested;
    const auto onChange = [&] {
        if (const auto start = Clock::now(); start >= rested && pace.due()) {
            observer(curve);
            rested = start + 10 * (Clock::now() - start);
        }
    };
    if (isLinear(settings)) {
        fillLinear(curve, settings, context, onChange);
        return curve;
    }
    for (const int length : curve.lengths)
        curve.bayesRisk.push_back(parityWorld(settings).bayesRisk(length));
    observer(curve);
    trainLearners(
        settings, settings.count("examples"), context,
        [&](std::size_t index, Count repeat, const std::shared_ptr<const ParityLearner>& learner) {
            curve.record(index, repeat, learner->approximationLoss);
            onChange();
        });
    return curve;
}

} // namespace icl::stages
