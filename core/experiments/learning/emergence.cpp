#include "core/experiments/learning/emergence_figures.h"

namespace icl {
namespace {

using learning::PromptScores;
using learning::PromptWorld;

/// A frame of the film is measured on so many prompts, and the last on `trials`, up to a limit.
constexpr Count promptsPerFrame = 200;
constexpr Count mostTestPrompts = 1000000;

Keys emergenceKeys() {
    return live::trainingKeys() +
           Keys{"topics",       "classes",    "coherence",         "seen_topics",
                "answer_noise", "trained_on", "early_class_weight"};
}

live::Plan promptsPlan(const PromptWorld& world, const Settings& settings) {
    live::Plan plan{
        live::configOf(settings), {}, "emergence " + settings.fingerprint(emergenceKeys())};
    plan.config.vocabulary = world.topics + world.classes;
    plan.config.firstBlock = world.topics;
    plan.config.window = PromptWorld::length - 1;
    plan.source = [world, allWords = settings.text("trained_on") == "all",
                   early = static_cast<float>(settings.real("early_class_weight")),
                   earlySteps = settings.count("transformer_steps") /
                                3](lm::Batch& batch, Random& random, Count step, float weight) {
        world.add(batch, world.draw(random.below(world.seenTopics), random), weight,
                  {allWords, step < earlySteps ? early : 1});
    };
    return plan;
}

Datum summariseEmergence(const EmergenceFrame& last) {
    Datum summary;
    const auto addShares = [&](const std::string& name, const std::vector<Share>& shares) {
        std::vector<double> values;
        std::vector<Interval> intervals;
        for (const Share& share : shares) {
            values.push_back(share.value());
            intervals.push_back(share.interval());
        }
        summary.add(name, shares.empty() ? Datum() : Datum(values));
        summary.add(name + "_interval", shares.empty() ? Datum() : Datum(intervals));
    };
    addShares("topic_accuracy", last.seen.topics);
    addShares("topic_accuracy_bayes", last.seen.bayesTopics);
    addShares("topic_accuracy_unseen", last.unseen ? last.unseen->topics : std::vector<Share>());
    summary.addShare("class_accuracy", last.seen.queryClass);
    summary.addMean("kl_to_bayes", last.seen.divergence);
    summary.addMean("kl_without_context", last.seen.gain);
    summary.addMean("loss", last.seen.loss);
    summary.addMean("loss_floor", last.seen.floor);
    Datum::List weights;
    Datum::List errors;
    for (const std::vector<Sample>& head : last.seen.weights) {
        Datum own;
        own.addMeans("a", head);
        weights.push_back(own["a"]);
        errors.push_back(own["a_error"]);
    }
    summary.add("weights", weights);
    summary.add("weights_error", errors);
    return summary;
}

Result runEmergence(const Settings& settings, const Context& context) {
    const PromptWorld world{settings.integer("topics"), settings.integer("classes"),
                            settings.real("coherence"), settings.integer("seen_topics"),
                            settings.real("answer_noise")};
    const EmergenceFigures figures{settings, world, live::silenceOf(settings),
                                   tellingPrompt(world, stages::stream(settings, "shown prompt"))};
    const Count trials = std::min(settings.count("trials"), mostTestPrompts);
    const auto measure = [&](const live::Snapshot& snapshot, bool isLast) {
        const Count prompts = isLast ? trials : std::min(trials, promptsPerFrame);
        const auto score = [&](bool isUnseen) {
            return scorePrompts(*snapshot.model, figures.silence.heads, world, isUnseen, prompts,
                                stages::stream(settings, "test prompts"), context.workers);
        };
        return EmergenceFrame{snapshot, score(false),
                              world.seenTopics < world.topics ? std::optional(score(true))
                                                              : std::nullopt};
    };
    live::Plan plan = promptsPlan(world, settings);
    plan.testedTexts = world.seenTopics < world.topics ? 2 * trials : trials;
    auto [last, drawn] = live::watch(plan, settings, context, measure,
                                     std::bind_front(&EmergenceFigures::draw, &figures));
    return {.summary = summariseEmergence(last),
            .figures = std::move(drawn),
            .notices = figures.silence.notices()};
}

Equation emergenceEquation(const Settings& /*settings*/) {
    return {Text::formula(R"(P(y | y_1 … y_n) = \sum_t P(y | t) P(t | y_1 … y_n))"),
            Text::tr("Bayes, the best possible predictor, weighs each concept $t$ by the answers "
                     "so far. Intervals are for this one model. Click a head to silence it."),
            Text::tr("Song et al., Assumption 2 and §4"),
            Text::tr("Now nobody sets the attention. Does a real transformer, trained from random "
                     "weights, learn to use its examples?")};
}

Text effectOnEmergence(const Settings& /*settings*/, const std::string& key) {
    if (key == "heads")
        return Text::tr("One head must split its attention between the examples and the query. Two "
                        "can share the work.");
    if (key == "seen_topics")
        return Text::tr("Examples only pick among the concepts that pre-training showed. For Bayes "
                        "too, no other can win.");
    if (key == "answer_noise")
        return Text::tr("Noisier answers are weaker evidence, so even Bayes needs more examples.");
    if (key == "topics")
        return Text::tr("With more topics there is more to learn, but wrong answers agree less "
                        "often by chance.");
    if (key == "classes" || key == "coherence")
        return Text::tr("This changes how well the class can be guessed, and so the floor of the "
                        "loss. It tells nothing of the topic.");
    if (key == "silence")
        return Text::tr("A silenced head adds nothing. What gets worse is what that head was for.");
    return {};
}

SummaryFields emergenceFields() {
    using Field = SummaryField;
    return {{"topic_accuracy", Text::tr("Topic accuracy"),
             Text::tr("After 0 to 7 examples, this lists the share of prompts on which the "
                      "transformer predicts the concept's topic."),
             Field::SampledShare},
            {"topic_accuracy_bayes", Text::tr("Topic accuracy of Bayes"),
             Text::tr("This is the same for Bayes, on the same prompts."), Field::SampledShare},
            {"topic_accuracy_unseen", Text::tr("Topic accuracy on new concepts"),
             Text::tr("This is the transformer's on the concepts that pre-training left out. It is "
                      "null if there are none."),
             Field::SampledShare},
            {"class_accuracy", Text::tr("Class accuracy"),
             Text::tr("This share of the queries get the class of their first word."),
             Field::SampledShare},
            {"kl_to_bayes", Text::tr("KL to Bayes"),
             Text::tr("This is the KL divergence of the predicted topic from Bayes', in nats, as a "
                      "mean over all answers."),
             Field::WithError},
            {"kl_without_context", Text::tr("KL without context"),
             Text::tr("A predictor that ignored the examples would have that divergence."),
             Field::WithError},
            {"loss", Text::tr("Loss"),
             Text::tr("This is the expected cross-entropy of an answer's topic plus that of its "
                      "class, in nats."),
             Field::WithError},
            {"loss_floor", Text::tr("Bayes floor"),
             Text::tr("This is the same for Bayes, on the same prompts."), Field::WithError},
            {"weights", Text::tr("Position weights"),
             Text::tr("For each head, layer by layer, this lists the query's attention on each "
                      "example, and last on itself."),
             Field::WithError}};
}

} // namespace

Experiment emergenceExperiment() {
    return {.name = "emergence",
            .title = Text::tr("Emergence"),
            .about = Text::tr("Trains a small transformer from random weights on the paper's "
                              "prompts, and compares it with Bayes."),
            .page = "emergence",
            .section = Text::tr("Learning to learn"),
            .parameters = emergenceKeys() + Keys{"trials", "silence"},
            .figures = {"loss", "accuracy", "weights", "attention"},
            .fields = emergenceFields(),
            .mainField = "kl_to_bayes",
            .compute = runEmergence,
            .memory =
                [](const Settings& settings) {
                    return live::trainingBytes(live::configOf(settings),
                                               settings.count("topics") + settings.count("classes"),
                                               PromptWorld::length) +
                           200.0 * static_cast<double>(
                                       std::min(settings.count("trials"), mostTestPrompts));
                },
            .memoryKey = "transformer_width",
            .isJob = true,
            .hasTimeline = true,
            .views = {{Text::tr("Emergence"),
                       emergenceEquation,
                       {{"loss", "accuracy", "weights"}, {"attention", "attention", "attention"}}}},
            .mainKeys = {"heads", "layers", "topics", "classes", "coherence", "seen_topics",
                         "answer_noise"},
            .effect = effectOnEmergence};
}

} // namespace icl
