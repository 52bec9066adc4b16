#include "core/experiments/stacked_prompts/typical_prompt.h"

#include "core/experiments/common/evidence.h"
#include "core/experiments/stacked_prompts/lexicon.h"
#include "core/experiments/stacked_prompts/stages.h"
#include "core/worlds/topics/counts.h"

#include <map>

namespace icl {
namespace {

/// The query and the examples nearest to it are drawn word by word, and the rest only as counts.
constexpr Count spelledSegments = 3;

struct DrawnPrompt {
    std::vector<Sequence> spelled; ///< The query comes first, and then the examples backwards.
    Word alone;
    Word stacked;

    int rightClass() const { return spelled[0][0].wordClass; }
    /// Returns whether an example holds the right word, which the model might seem to copy.
    bool showsAnswer(int target) const {
        const auto isAnswer = [&](const Word& word) {
            return word.topic == target && word.wordClass == rightClass();
        };
        return std::any_of(spelled.begin() + 1, spelled.end(), [&](const Sequence& example) {
            return std::any_of(example.begin(), example.end(), isAnswer);
        });
    }
};

void addWords(const Sequence& sequence, double weight, int topics, Eigen::VectorXd& column) {
    const double each = weight / static_cast<double>(sequence.size());
    for (const Word& word : sequence) {
        column(word.masked ? 0 : 1 + word.topic) += each;
        column(topics + 1 + (word.masked ? 0 : 1 + word.wordClass)) += each;
    }
}

DrawnPrompt drawPrompt(const ValueMatrix& values, const PromptTrials& prompts,
                       const Stream& stream) {
    const Language& language = prompts.model.language;
    DrawnPrompt drawn;
    SegmentSampler sampler(prompts.model);
    Eigen::VectorXd column = Eigen::VectorXd::Zero(language.topics + language.classes + 2);
    Eigen::VectorXd scores(column.size());
    const auto predict = [&] {
        Random ties(stream, -1);
        values.apply(column, scores);
        return predictedWord(scores, language, ties);
    };
    // Segments count back from the query, so that one more example leaves the others as they are.
    Random first(stream, 0);
    addWords(drawn.spelled.emplace_back(drawQuery(prompts.model, first)), 1, language.topics,
             column);
    drawn.alone = predict();
    column *= prompts.weights.back();
    for (Count back = 1; back < std::ssize(prompts.weights); ++back) {
        const double weight = prompts.weights.rbegin()[back];
        Random random(stream, back);
        if (back < spelledSegments)
            addWords(drawn.spelled.emplace_back(drawContext(prompts.model, random)), weight,
                     language.topics, column);
        else if (weight >= negligibleWeight)
            sampler.addContext(weight, random, column);
    }
    drawn.stacked = predict();
    return drawn;
}

DrawnPrompt typicalPrompt(const ValueMatrix& values, const PromptTrials& prompts,
                          const Workers& workers) {
    const PromptModel& model = prompts.model;
    const Count cost =
        spelledSegments * model.language.maxLength + 40 * std::ssize(prompts.weights);
    const Count candidates = std::clamp<Count>(1000000 / cost, 5, 100);
    const auto drawNumber = [&](Count index) {
        return drawPrompt(values, prompts, prompts.stream.branch(index));
    };
    // An outcome says whether the word is right alone, and the topic and the class with examples.
    // It also says whether the right word stands in an example.
    std::map<std::array<bool, 4>, std::vector<Count>> byOutcome;
    for (Count index = 0; index < candidates; ++index) {
        workers.checkpoint();
        const DrawnPrompt drawn = drawNumber(index);
        byOutcome[{drawn.alone.topic == model.target && drawn.alone.wordClass == drawn.rightClass(),
                   drawn.stacked.topic == model.target,
                   drawn.stacked.wordClass == drawn.rightClass(), drawn.showsAnswer(model.target)}]
            .push_back(index);
    }
    return drawNumber(
        std::max_element(byOutcome.begin(), byOutcome.end(), [](const auto& a, const auto& b) {
            return a.second.size() < b.second.size();
        })->second[0]);
}

/// Of a long sequence, the start and the end of the answer are kept.
Diagram::Row promptRow(Text name, Sequence sequence, double answerFraction) {
    constexpr Count mostEach = 40;
    const Count length = std::ssize(sequence);
    const Count answer = answerLength(static_cast<int>(length), answerFraction);
    const Count keptAnswer = std::min(answer, mostEach);
    sequence.erase(sequence.begin() + std::min(length - answer, mostEach),
                   sequence.end() - keptAnswer);
    Diagram::Row row = stages::wordRow(std::move(name), sequence, sequence.size());
    row.length = length;
    for (Diagram::Word& word : std::span(row.words).last(keptAnswer))
        word.answer = true;
    return row;
}

} // namespace

Figure typicalPromptFigure(const ValueMatrix& values, const PromptTrials& prompts,
                           const Workers& workers) {
    const PromptModel& model = prompts.model;
    const DrawnPrompt drawn = typicalPrompt(values, prompts, workers);
    const int contexts = static_cast<int>(prompts.weights.size()) - 1;
    Diagram diagram = lexicon::diagram(model.language.topics, model.language.classes);
    diagram.isPrompt = true;
    diagram.mostLines = 4;
    diagram.attentionTitle = Text::tr("Attention, $a_i$");
    for (int back = static_cast<int>(drawn.spelled.size()) - 1; back >= 0; --back) {
        const Sequence& sequence = drawn.spelled[back];
        const int number = back == 0 ? 0 : contexts + 1 - back;
        const Text name =
            back == 0 ? Text::tr("Query")
                      : (sequence.back().topic == model.target ? Text::tr("Example %1")
                                                               : Text::tr("Wrong example %1"))
                            .arg(number);
        Diagram::Row& row = diagram.rows.emplace_back(promptRow(
            Text::formula("%1 · %2").arg(name).arg(lexicon::className(sequence[0].wordClass)),
            sequence, model.answerFraction));
        row.number = number;
        row.attention = prompts.weights[contexts - back];
    }
    diagram.hiddenRows = contexts + 1 - std::ssize(diagram.rows);
    const auto outcome = [&](Text name, const Word& word) {
        return Diagram::Outcome{std::move(name),
                                {.text = lexicon::word(word.topic, word.wordClass),
                                 .topic = word.topic,
                                 .wordClass = word.wordClass,
                                 .gloss = Text::formula("%1, %2")
                                              .arg(diagram.topics[word.topic])
                                              .arg(diagram.classes[word.wordClass])},
                                word.topic == model.target && word.wordClass == drawn.rightClass()};
    };
    diagram.outcomes = {outcome(Text::tr("Without examples it predicts"), drawn.alone)};
    if (contexts > 0)
        diagram.outcomes.push_back(outcome(Text::tr("With them"), drawn.stacked));

    const Text task =
        contexts == 0 ? Text::tr("With no example, nothing says that the topic “%1” is wanted.")
        : model.wrongExamples > 0
            ? Text::tr(
                  "An example's answer (underlined) should have the topic “%1”, but may be wrong.")
            : Text::tr("Each example's answer (underlined) has the topic “%1”.");
    return {.id = "prompt",
            .title = Text::tr(
                "In-context learning: examples in the prompt teach a task, with no more training"),
            .caption = evidence::sentences(
                {task.arg(lexicon::topicName(model.target)),
                 Text::tr("This typical query's class (country) is %1, so its right word is “%2”.")
                     .arg(lexicon::className(drawn.rightClass()))
                     .arg(lexicon::word(model.target, drawn.rightClass()))}),
            .diagram = diagram};
}

} // namespace icl
