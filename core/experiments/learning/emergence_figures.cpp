#include "core/experiments/learning/emergence_figures.h"

#include "core/experiments/common/evidence.h"
#include "core/experiments/stacked_prompts/lexicon.h"

namespace icl {
namespace {

using learning::PromptScores;
using learning::PromptWorld;

/// Even attention gives the answers 0.23 and the query 0.10, so these thresholds lie well above it.
Text roleInPrompts(const PromptScores& scores, std::size_t head) {
    const double answers = scores.onAnswers[head].mean();
    const double query = scores.weights[head].back().mean();
    return answers > 0.4 && query > 0.2 ? Text::tr("reads examples and query")
           : answers > 0.5              ? Text::tr("reads the examples' answers")
           : query > 0.5                ? Text::tr("reads the query")
                                        : Text::tr("no clear role");
}

Series accuracyCurve(std::string id, Text name, const std::vector<Share>& shares, Look look) {
    Series curve{std::move(id), std::move(name), Series::Kind::Line, look};
    for (std::size_t examples = 0; examples < shares.size(); ++examples)
        curve.add(static_cast<double>(examples), shares[examples]);
    return curve;
}

/// Returns the word of the likeliest topic and the likeliest class.
Text likeliestWord(const Eigen::Ref<const lm::Vector>& shares, const PromptWorld& world) {
    int topic = 0;
    int wordClass = 0;
    const double sure = shares.head(world.topics).maxCoeff(&topic) *
                        shares.tail(world.classes).maxCoeff(&wordClass);
    return Text::tr("It predicts “%1” (%2, %3), with %4.")
        .arg(lexicon::word(topic, wordClass))
        .arg(lexicon::topicName(topic))
        .arg(lexicon::className(wordClass))
        .arg(Text::percent(std::round(100 * sure) / 100));
}

bool isDrowned(const PromptWorld& world) {
    return (1 - world.answerNoise) * world.topics <= 1 + 1e-9;
}

Text drownedRemark() {
    return Text::tr("With this much noise, the concept is no likelier an answer than any other "
                    "topic, so even Bayes does not favour it.");
}

} // namespace

PromptWorld::Prompt tellingPrompt(const PromptWorld& world, const Stream& stream) {
    constexpr Count mostTries = 300;
    constexpr int first = PromptWorld::length - PromptWorld::exampleLength;
    constexpr int last = PromptWorld::length - 2;
    for (Count index = 0; index < mostTries; ++index) {
        const PromptWorld::Prompt prompt = learning::testPrompt(world, stream, index);
        if (prompt.topics[last] != prompt.target && prompt.classes[last] != prompt.classes[first])
            return prompt;
    }
    return learning::testPrompt(world, stream, 0);
}

std::vector<Figure> EmergenceFigures::draw(std::span<const EmergenceFrame> frames) const {
    return {loss(frames), accuracy(frames.back()), weights(frames.back()),
            attention(frames.back())};
}

Text EmergenceFigures::verdict(const EmergenceFrame& frame) const {
    const PromptScores& scores = frame.seen;
    const Count steps = settings.count("transformer_steps");
    Text state = Text::tr("Step %1: %2 above the floor.")
                     .arg(frame.snapshot.step)
                     .arg(Text::fixed(scores.loss.mean() - scores.floor.mean(), 2));
    if (frame.snapshot.step < steps || !silence.heads.empty())
        return evidence::sentences({state, silence.remark(frame.snapshot.model->config)});
    const auto readsQuery = [](const std::vector<Sample>& own) { return own.back().mean() > 0.15; };
    const double classGap = scores.loss.mean() - scores.floor.mean() - scores.divergence.mean();
    constexpr double littleToGain = 0.02;
    const bool hasTopic = scores.divergence.mean() < scores.gain.mean() / 2;
    if (!hasTopic && scores.gain.mean() < littleToGain)
        return evidence::sentences({state, Text::tr("It has not learned the topic, but even Bayes "
                                                    "gains almost nothing from it here.")});
    if (hasTopic && classGap > 0.1 &&
        std::none_of(scores.weights.begin(), scores.weights.end(), readsQuery))
        return evidence::sentences({state, Text::tr("It has learned the topic, but no head reads "
                                                    "the query's class. Try more steps.")});
    if (hasTopic)
        return state;
    const bool allReadQuery =
        std::all_of(scores.weights.begin(), scores.weights.end(),
                    [](const std::vector<Sample>& own) { return own.back().mean() > 0.5; });
    return evidence::sentences(
        {state,
         allReadQuery
             ? Text::tr("It has not learned the topic: every head reads the query, where the class "
                        "is easier.")
             : Text::tr(
                   "It has not learned the topic. Try more steps, more width or another rate.")});
}

Figure EmergenceFigures::loss(std::span<const EmergenceFrame> frames) const {
    Series curve{"loss", Text::tr("Transformer"), Series::Kind::Line, {.weight = 1.3}};
    for (const EmergenceFrame& frame : frames)
        curve.add(static_cast<double>(frame.snapshot.step), frame.seen.loss.mean(),
                  live::intervalOf(frame.seen.loss));
    const double guessing = std::log(world.topics * world.classes);
    Figure figure{.id = "loss",
                  .title = Text::tr("Loss at the answers"),
                  .caption = verdict(frames.back()),
                  .x = live::stepAxis(settings),
                  .y = {.title = Text::tr("Loss (nats)"),
                        .low = 0,
                        .high = std::ceil(std::max(
                            guessing + 0.4, *std::max_element(curve.y.begin(), curve.y.end())))},
                  .series = {curve, Series::level("floor", Text::tr("Bayes floor"),
                                                  frames.back().seen.floor.mean(), Look::guide())}};
    if (const Count third = settings.count("transformer_steps") / 3;
        third > 0 && settings.real("early_class_weight") < 1)
        figure.series.push_back(Series::upright("full-class", Text::tr("Class at full weight"),
                                                static_cast<double>(third),
                                                {.hue = Hue::Grey, .weight = 0.5}));
    return figure;
}

Figure EmergenceFigures::accuracy(const EmergenceFrame& frame) const {
    const PromptScores& scores = frame.seen;
    Figure figure{
        .id = "accuracy",
        .title = Text::tr("Topic accuracy"),
        .caption = Text::tr("After 7 examples: %1, and Bayes %2. Class: %3.")
                       .arg(Text::percent(scores.topics.back().value()))
                       .arg(Text::percent(scores.bayesTopics.back().value()))
                       .arg(Text::percent(scores.queryClass.value())),
        .x = {.title = Text::tr("Examples read"),
              .low = 0,
              .high = PromptWorld::examples,
              .whole = true},
        .y = {.title = Text::tr("Accuracy"), .low = 0, .high = 1},
        .series = {accuracyCurve("model", Text::tr("Transformer"), scores.topics,
                                 {.marker = Marker::Circle}),
                   accuracyCurve("bayes", Text::tr("Bayes"), scores.bayesTopics,
                                 {.hue = Hue::Black, .dash = Dash::Dashed, .weight = 0.7})}};
    if (frame.unseen)
        figure.series.push_back(accuracyCurve("unseen", Text::tr("New concepts"),
                                              frame.unseen->topics,
                                              {.hue = Hue::Vermilion, .marker = Marker::Square}));
    if (isDrowned(world))
        figure.caption = drownedRemark();
    else if (frame.unseen)
        figure.caption =
            Text::tr("After 7 examples: %1, and Bayes %2. On new concepts: %3, and Bayes %4.")
                .arg(Text::percent(scores.topics.back().value()))
                .arg(Text::percent(scores.bayesTopics.back().value()))
                .arg(Text::percent(frame.unseen->topics.back().value()))
                .arg(Text::percent(frame.unseen->bayesTopics.back().value()));
    figure.caption =
        evidence::sentences({figure.caption, silence.remark(frame.snapshot.model->config)});
    return figure;
}

Figure EmergenceFigures::weights(const EmergenceFrame& frame) const {
    const lm::Config& config = frame.snapshot.model->config;
    Figure figure{.id = "weights",
                  .title = Text::tr("Learned $a_i$"),
                  .y = {.title = Text::tr("Attention"), .low = 0, .high = 1}};
    for (int example = 1; example <= PromptWorld::examples; ++example)
        figure.x.categories.push_back(Text::formula("$a_{%1}$").arg(example));
    figure.x.categories.push_back(Text::tr("query"));
    std::vector<double> total(PromptWorld::answers);
    std::vector<double> onQuery;
    for (std::size_t head = 0; head < frame.seen.weights.size(); ++head) {
        const auto index = static_cast<Count>(head);
        if (silence.heads.contains({index / config.heads, index % config.heads}))
            continue;
        Series& bars = figure.series.emplace_back(Series{"head-" + std::to_string(head),
                                                         headName(config, head),
                                                         Series::Kind::Bars,
                                                         {.hue = Look::category(head).hue}});
        for (std::size_t place = 0; place < total.size(); ++place) {
            const Sample& weight = frame.seen.weights[head][place];
            bars.add(static_cast<double>(place), weight.mean(), live::intervalOf(weight));
            total[place] += weight.mean();
        }
        onQuery.push_back(bars.y.back());
    }
    if (onQuery.empty()) {
        figure.caption = Text::tr("Every head is silenced.");
        return figure;
    }
    const auto [least, most] = std::minmax_element(onQuery.begin(), onQuery.end());
    figure.caption =
        (onQuery.size() > 1 && *most - *least < 0.01
             ? Text::tr("Every head gives the query about %1.")
         : onQuery.size() > 1 ? Text::tr("One head gives the query %2, and another %1.")
         : silence.heads.empty()
             ? Text::tr("The one head gives the query %1, and the examples the rest.")
             : Text::tr("The head that is left gives the query %1."))
            .arg(Text::fixed(*least, 2))
            .arg(Text::fixed(*most, 2));
    for (double& weight : total)
        weight = std::round(1e4 * weight / static_cast<double>(onQuery.size())) / 1e4;
    figure.handover = {onQuery.size() == 1 ? Text::tr("Try them on Topic shift")
                                           : Text::tr("Try their mean on Topic shift"),
                       {"weights=" + formatValue(total)},
                       "shift"};
    return figure;
}

Figure EmergenceFigures::attention(const EmergenceFrame& frame) const {
    const lm::Model& model = *frame.snapshot.model;
    AttentionView view;
    learning::readTexts(
        model, silence.heads, 1, 1,
        [&](lm::Batch& batch, Count) { world.add(batch, prompt, 1, {}); },
        [&](Count, const learning::Reading& read) {
            view = attentionViewOf(model.config, read.attention, silence);
            view.predictions.resize(PromptWorld::length - 1);
            for (int answer = 0; answer < PromptWorld::answers; ++answer)
                view.predictions[(answer + 1) * PromptWorld::exampleLength - 2] =
                    likeliestWord(read.probabilities.col(answer), world);
        },
        Workers());
    for (int place = 0; place + 1 < PromptWorld::length; ++place) {
        const int within = place % PromptWorld::exampleLength;
        view.tokens.push_back({lexicon::word(prompt.topics[place], prompt.classes[place]),
                               prompt.topics[place], within + 1 == PromptWorld::exampleLength,
                               within == 0});
    }
    for (std::size_t head = 0; head < view.heads.size(); ++head)
        view.heads[head].role = roleInPrompts(frame.seen, head);
    const int queryClass = prompt.classes[PromptWorld::length - PromptWorld::exampleLength];
    return {.id = "attention",
            .title = Text::tr("What each head reads"),
            .caption =
                isDrowned(world)
                    ? drownedRemark()
                    : Text::tr("Step %1. The concept is “%2” (see the underlined answers), and "
                               "the query starts in %3. So the next word should be “%4”.")
                          .arg(frame.snapshot.step)
                          .arg(lexicon::topicName(prompt.target))
                          .arg(lexicon::className(queryClass))
                          .arg(lexicon::word(prompt.target, queryClass)),
            .attention = view};
}

} // namespace icl
