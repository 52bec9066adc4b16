#include "core/experiments/common/evidence.h"
#include "core/experiments/common/stages.h"
#include "core/experiments/context_length/entropy_parts.h"
#include "core/experiments/context_length/length_stages.h"
#include "core/math/pca.h"

namespace icl {
namespace {

/// This is indexed by length, and then by repeat.
template <typename Item>
using PerLearner = std::vector<std::vector<Item>>;
using Learners = PerLearner<std::shared_ptr<const ParityLearner>>;

struct Measurements {
    std::vector<int> lengths;
    PerLearner<double> entropy;
    PerLearner<double> loss;
    BandwidthChoice choice;
    double ceiling = 0;

    static std::vector<double> means(const PerLearner<double>& values) {
        std::vector<double> each;
        for (const std::vector<double>& repeats : values)
            each.push_back(Sample::of(repeats).mean());
        return each;
    }
    static std::vector<std::optional<double>> errors(const PerLearner<double>& values) {
        std::vector<std::optional<double>> each;
        for (const std::vector<double>& repeats : values)
            each.push_back(Sample::of(repeats).standardError());
        return each;
    }
    std::optional<LineFit> line() const { return LineFit::of(means(entropy), means(loss)); }
    /// Fits the line through one repeat's own points.
    std::optional<LineFit> line(std::size_t repeat) const {
        std::vector<double> x;
        std::vector<double> y;
        for (std::size_t index = 0; index < lengths.size(); ++index) {
            x.push_back(entropy[index][repeat]);
            y.push_back(loss[index][repeat]);
        }
        return LineFit::of(x, y);
    }
};

Measurements measureStates(const Learners& learners, const Settings& settings,
                           const Context& context) {
    const Count states = settings.count("states");
    Measurements found{.lengths = stages::lengths(settings),
                       .entropy = PerLearner<double>(learners.size()),
                       .loss = PerLearner<double>(learners.size()),
                       .ceiling = std::log(static_cast<double>(states))};
    // The longest length comes first, since it settles the bandwidth for all.
    Settings settled = settings;
    for (auto index = std::ssize(learners); index-- > 0;) {
        std::vector<StateCloud> clouds;
        for (const auto& learner : learners[index]) {
            const ParityTask task = stages::parityTask(settings, std::ssize(clouds));
            clouds.emplace_back(learner->states(task, states, context.workers), context.workers);
            found.loss[index].push_back(task.world().bayesRisk(learner->length) +
                                        learner->approximationLoss);
        }
        const BandwidthChoice choice = settleBandwidth(
            clouds, settled,
            stages::partOf(context, std::ssize(learners) - 1 - index, std::ssize(learners)),
            StateCloud::Errors::Skipped); // The repeats give the error.
        for (const EntropyEstimate& estimate : choice.estimates)
            found.entropy[index].push_back(estimate.entropy);
        if (index + 1 == std::ssize(learners))
            found.choice = choice;
        settled.set("bandwidth", choice.bandwidth);
    }
    return found;
}

Figure entropyFigure(const Measurements& found) {
    const std::vector<double> means = Measurements::means(found.entropy);
    std::vector<double> errors;
    for (const std::vector<double>& repeats : found.entropy)
        errors.push_back(Sample::of(repeats).standardError().value_or(NAN));
    const Sample gain = evidence::differences(found.entropy.back(), found.entropy.front());
    const bool readAlike = std::round(100 * means.front()) == std::round(100 * means.back());
    const int side = readAlike ? 0 : evidence::sign(gain);
    const Text caption = found.lengths.size() == 1 ? Text::tr("It is %1 nats, at bandwidth %3.")
                         : gain.size() < 2
                             ? Text::tr("It goes from %1 to %2 nats, in a single repeat.")
                         : side > 0 ? Text::tr("It rises from %1 to %2 nats, at bandwidth %3.")
                         : side < 0 ? Text::tr("It falls from %1 to %2 nats, at bandwidth %3.")
                                    : Text::tr("It goes from %1 to %2 nats: within the noise.");
    Figure figure = entropyOnLengthFigure(found.lengths, means, errors, found.ceiling);
    figure.caption = caption.arg(Text::fixed(means.front(), 2))
                         .arg(Text::fixed(means.back(), 2))
                         .arg(Text::number(found.choice.bandwidth, 2));
    return figure;
}

Figure lossOnEntropy(const Measurements& found) {
    std::vector<Sample> losses;
    for (const std::vector<double>& repeats : found.loss)
        losses.push_back(Sample::of(repeats));
    return lossOnEntropyFigure(found.lengths, Measurements::means(found.entropy), losses);
}

/// Draws a small picture for each of up to eight lengths, side by side.
Figure statesFigure(const Learners& learners, const Settings& settings, const Workers& workers) {
    constexpr std::size_t mostPictures = 8;
    constexpr Count mostDrawnStates = 400;
    const Count count = std::min(settings.count("states"), mostDrawnStates);
    const ParityTask task = stages::parityTask(settings, 0);
    Figure figure{
        .id = "cloud",
        .title = Text::tr("Hidden states as the context grows"),
        .caption = Text::tr("Each dot is the hidden state for one of %1 inputs, flattened by PCA. "
                            "Equal states share a spot. Each picture is at its own scale.")
                       .arg(count),
        .x = {.title = Text::tr("Context length, $l$")},
        .y = {.low = -0.5, .high = 0.5, .labelled = false},
        .series = {{"unknown",
                    Text::tr("Answer hidden"),
                    Series::Kind::Points,
                    {.hue = Hue::Grey, .marker = Marker::Square, .weight = 0.5}},
                   {"even",
                    Text::tr("Answer 0"),
                    Series::Kind::Points,
                    {.hue = Hue::Blue, .marker = Marker::Circle, .weight = 0.5}},
                   {"odd",
                    Text::tr("Answer 1"),
                    Series::Kind::Points,
                    {.hue = Hue::Orange, .marker = Marker::Triangle, .weight = 0.5}},
                   {"dividers", {}, Series::Kind::Line, {.hue = Hue::Grey, .weight = 0.4}}}};
    const std::size_t pictures = std::min(learners.size(), mostPictures);
    figure.aspect = 1 / static_cast<double>(pictures);
    for (std::size_t picture = 0; picture < pictures; ++picture) {
        const ParityLearner& learner =
            *learners[picture * (learners.size() - 1) / std::max<std::size_t>(1, pictures - 1)][0];
        Eigen::Matrix2Xd plane =
            principalPlane(learner.states(task, count, workers), workers).coordinates;
        plane.colwise() -=
            Eigen::Vector2d((plane.rowwise().maxCoeff() + plane.rowwise().minCoeff()) / 2);
        plane *= 0.42 / std::max(1e-300, plane.cwiseAbs().maxCoeff());
        const Eigen::ArrayXd bayes =
            task.draw(ParityTask::Set::Test, 0, count, learner.length).bayes;
        const auto place = static_cast<double>(picture);
        for (Eigen::Index state = 0; state < count; ++state) {
            Series& own = figure.series[bayes(state) == 0.5 ? 0 : bayes(state) < 0.5 ? 1 : 2];
            own.add(place + plane(0, state), plane(1, state));
            own.labels.push_back("l = " + std::to_string(learner.length));
        }
        for (const double y : {-0.5, 0.5, double{NAN}})
            figure.series[3].add(place + 0.5, y);
        figure.x.categories.push_back(Text::count(learner.length));
    }
    return figure;
}

Datum summariseEntropy(const Measurements& found) {
    Datum summary = Datum::Record{{"lengths", found.lengths},
                                  {"entropy", Measurements::means(found.entropy)},
                                  {"entropy_error", Measurements::errors(found.entropy)},
                                  {"loss", Measurements::means(found.loss)},
                                  {"loss_error", Measurements::errors(found.loss)},
                                  {"bandwidth", found.choice.bandwidth},
                                  {"ceiling", found.ceiling}};
    const auto addOfLine = [&](const std::string& name,
                               const std::function<double(const LineFit&)>& part) {
        const auto valueOf = [&](const std::optional<LineFit>& line) {
            return line ? part(*line) : NAN;
        };
        std::vector<double> repeats(found.loss[0].size());
        for (std::size_t repeat = 0; repeat < repeats.size(); ++repeat)
            repeats[repeat] = valueOf(found.line(repeat));
        summary.add(name, valueOf(found.line()));
        summary.add(name + "_error", Sample::of(repeats).standardError());
    };
    addOfLine("slope", &LineFit::slope);
    addOfLine("intercept", &LineFit::intercept);
    addOfLine("correlation", [](const LineFit& line) { return line.correlation.value_or(NAN); });
    return summary;
}

Result runEntropy(const Settings& settings, const Context& context) {
    if (!settings.text("vectors").empty())
        return runOwnEntropy(settings, context);
    Learners learners(stages::lengths(settings).size(),
                      Learners::value_type(settings.count("repeats")));
    stages::trainLearners(
        settings, settings.count("entropy_examples"), context,
        [&](std::size_t index, Count repeat, const std::shared_ptr<const ParityLearner>& learner) {
            learners[index][repeat] = learner;
        });
    Result result;
    if (context.detail == Detail::Full)
        result.figures.push_back(statesFigure(learners, settings, context.workers));
    context.show([&] { return result; });

    const Measurements found = measureStates(learners, settings, context);
    if (context.detail != Detail::Summary)
        result.figures.insert(result.figures.begin(), {entropyFigure(found), lossOnEntropy(found)});
    result.summary = summariseEntropy(found);
    const std::vector<double> entropies = Measurements::means(found.entropy);
    result.notices = entropyNotices(
        found.choice, *std::max_element(entropies.begin(), entropies.end()), found.ceiling);
    result.arrays = {
        {"states", [learner = learners.back()[0], task = stages::parityTask(settings, 0),
                    count = settings.count("states")] {
             return stages::toArray(learner->states(task, count, Workers()).transpose());
         }}};
    return result;
}

Keys parityEntropyKeys() {
    return stages::learnerKeys() + Keys{"lengths", "repeats", "entropy_examples", "states"};
}

Keys idleInEntropy(const Settings& settings) {
    return settings.text("vectors").empty() ? Keys{"labels", "label_column", "encoding"}
                                            : parityEntropyKeys();
}

double entropyMemory(const Settings& settings) {
    if (!settings.text("vectors").empty())
        return 0; // The reader checks a file's size.
    const double width = settings.integer("width");
    const auto repeats = static_cast<double>(settings.count("repeats"));
    double weights = 0;
    for (const int length : stages::lengths(settings))
        weights += sizeof(float) * width * (width + length + settings.integer("subtasks"));
    return stages::learnerBytes(settings) + repeats * weights +
           (repeats + 1) * sizeof(double) * (width + 2) * settings.integer("states");
}

Equation entropyEquation(const Settings& settings) {
    const Text states = settings.text("vectors").empty() ? Text::count(settings.count("states"))
                                                         : Text::formula("N");
    const double bandwidth = settings.real("bandwidth");
    return {
        Text::formula(
            R"(\text{%3} = −\frac{1}{%1} \sum_i \text{ln} \frac{1}{%1} \sum_j \text{exp} \frac{−‖h_i − h_j‖^2}{2%2^2})")
            .arg(states)
            .arg(bandwidth == 0 ? Text::formula("b")
                                : Text::formula(" (%1)").arg(Text::number(bandwidth)))
            .arg(Text::tr("entropy")),
        Text::tr(
            "Roughly the logarithm of how many different hidden states $h$ there are, if states "
            "nearer than $b$ count as one."),
        Text::tr("Shi et al., poster §4"),
        Text::tr("Entropy counts the situations that a network tells apart. Given ample data, does "
                 "more context raise it, and lower the loss?")};
}

SummaryFields entropyFields() {
    const SummaryFields always{
        {"entropy", Text::tr("Entropy"),
         Text::tr("This lists the hidden states' entropy at each length, in nats, as the mean over "
                  "the repeats. With vectors=FILE it is one number, for your points."),
         SummaryField::WithError}};
    const SummaryFields ofNetworks{
        {"loss", Text::tr("Loss"),
         Text::tr("This lists the networks' mean cross-entropy at each length, in nats."),
         SummaryField::WithError}};
    const SummaryFields ofVectors{
        {"points", Text::tr("Points"), Text::tr("Your file has this many points.")},
        {"distinct_points", Text::tr("Distinct points"),
         Text::tr("This many of the points are distinct.")},
        {"dimensions", Text::tr("Dimensions"), Text::tr("Each point has this many coordinates.")}};
    return always + bandwidthFields() +
           stages::noted(stages::lengthsFields() + ofNetworks + lineFields(),
                         Text::tr("It is absent with %1.").arg("vectors=FILE")) +
           stages::onlyWith("vectors=FILE", ofVectors);
}

} // namespace

Experiment entropyExperiment() {
    return {
        .name = "entropy",
        .title = Text::tr("Entropy"),
        .about = Text::tr("Measures the intrinsic entropy of hidden states at each context length, "
                          "or of your own vectors."),
        .page = "entropy",
        .parameters = parityEntropyKeys() +
                      Keys{"bandwidth", "vectors", "labels", "label_column", "encoding"},
        .figures = {"entropy", "fit", "cloud"},
        .fields = entropyFields(),
        .mainField = "correlation",
        .compute = runEntropy,
        .idle = idleInEntropy,
        .memory = entropyMemory,
        .memoryKey = "states",
        .views = {{Text::tr("Entropy"), entropyEquation, {{"entropy", "fit"}, {"cloud", "cloud"}}}},
        .ownGroup = "entropy",
        .outputs = [](const Settings&) { return Keys{"states.npy"}; }};
}

} // namespace icl
