#include "core/experiments/stacked_prompts/one_prompt.h"

#include "core/experiments/stacked_prompts/lexicon.h"
#include "core/experiments/stacked_prompts/prompt_edits.h"
#include "core/experiments/stacked_prompts/stages.h"
#include "core/worlds/topics/attention/linear_prompt.h"

namespace icl {
namespace {

constexpr std::size_t mostShownSegments = 9;

Diagram::Block blockOf(Text title, const std::vector<Text>& names, const Eigen::MatrixXd& matrix,
                       const Eigen::VectorXd& mean, int winner) {
    const Eigen::VectorXd scores = matrix * mean;
    const auto byRows = matrix.reshaped<Eigen::RowMajor>();
    return {std::move(title),
            lexicon::withMask(names),
            {mean.begin(), mean.end()},
            {byRows.begin(), byRows.end()},
            {scores.begin(), scores.end()},
            winner + 1};
}

} // namespace

double shownSharpness(const Settings& settings) {
    return settings.real("sharpness") > 0 ? settings.real("sharpness") : 100;
}

Keys OnePrompt::keys() {
    return {"example_length", "word_edits", "example_order"};
}

OnePrompt::OnePrompt(const Settings& settings, const ValueMatrix& values, const Workers& workers)
    : values_(values), model_(stages::promptModel(settings)),
      stream_(stages::stream(settings, "one prompt")), sharpness_(settings.real("sharpness")),
      shownSharpness_(shownSharpness(settings)), weights_(positionWeights(settings)),
      logWeights_(logContextWeights(settings, settings.integer("contexts"))) {
    Language& language = model_.language;
    language.minLength = language.maxLength = settings.integer("example_length");
    const WordEdits edits = WordEdits::parse(settings.text("word_edits"));
    unusedEdits_ = std::ssize(edits.words);
    std::vector<int> order = exampleOrder(settings);
    order.push_back(0);
    asDrawn_.resize(order.size());

    for (const int number : order) {
        workers.checkpoint();
        Random random(stream_, number);
        Sequence sequence = number == 0 ? drawQuery(model_, random) : drawContext(model_, random);
        asDrawn_[number == 0 ? order.size() - 1 : number - 1] = segmentOf(sequence);
        answersKeepTarget_ = answersKeepTarget_ && sequence.back().topic == model_.target;
        std::vector<int> changed;
        for (auto edit = edits.words.lower_bound({number, 0});
             edit != edits.words.end() && edit->first.example == number; ++edit) {
            const int place = edit->first.word - 1;
            const WordEdits::Word word = edit->second;
            if (place >= language.maxLength || sequence[place].masked ||
                word.topic >= language.topics || word.wordClass >= language.classes)
                continue;
            if (word.topic != model_.target &&
                place >=
                    language.maxLength - answerLength(language.maxLength, model_.answerFraction))
                answersKeepTarget_ = false;
            sequence[place] = {word.topic, word.wordClass};
            changed.push_back(place);
            --unusedEdits_;
        }
        edited_.push_back(segmentOf(sequence));
        if (order.size() - edited_.size() >= mostShownSegments)
            continue;
        Diagram::Row& row = rows_.emplace_back(stages::wordRow(
            Text::formula("%1 · %2")
                .arg(number == 0 ? Text::tr("Query") : Text::tr("Example %1").arg(number))
                .arg(lexicon::className(sequence[0].wordClass)),
            sequence, sequence.size()));
        row.number = number;
        for (const int place : changed)
            row.words[place].marked = true;
        for (Diagram::Word& word :
             std::span(row.words).last(answerLength(language.maxLength, model_.answerFraction)))
            word.answer = true;
    }
    isEdited_ =
        unusedEdits_ < std::ssize(edits.words) || !std::is_sorted(order.begin(), order.end() - 1);
    withNewQuery_ = edited_;
    Random another(stream_, -1);
    withNewQuery_.back() = segmentOf(drawQuery(model_, another));
}

OnePrompt::Segment OnePrompt::segmentOf(const Sequence& sequence) const {
    const Eigen::MatrixXd columns = twoHot(sequence, model_.language, Masks::Applied);
    const int answer = answerLength(static_cast<int>(sequence.size()), model_.answerFraction);
    return {columns.rowwise().mean(), columns.leftCols(columns.cols() - answer).rowwise().mean(),
            columns.rightCols(answer).rowwise().mean()};
}

std::vector<double> OnePrompt::attention(const Prompt& prompt, const Kind& kind) const {
    if (!kind.sharpness)
        return kind.isUniform ? std::vector(prompt.size(), 1 / static_cast<double>(prompt.size()))
                              : weights_;
    std::vector<double> likenesses;
    for (const Segment& example : std::span(prompt).first(prompt.size() - 1))
        likenesses.push_back(example.input.dot(prompt.back().input));
    return linearAttention(kind.isUniform ? std::vector(likenesses.size(), 0.0) : logWeights_,
                           likenesses, *kind.sharpness);
}

Eigen::VectorXd OnePrompt::meanColumn(const Prompt& prompt, const Kind& kind) const {
    const std::vector<double> shares = attention(prompt, kind);
    Eigen::VectorXd column = Eigen::VectorXd::Zero(prompt[0].whole.size());
    for (std::size_t index = 0; index < shares.size(); ++index)
        column += shares[index] * (kind.sharpness ? prompt[index].answer : prompt[index].whole);
    return column;
}

std::optional<Eigen::VectorXd> OnePrompt::scores(const Prompt& prompt, const Kind& kind) const {
    const Eigen::VectorXd column = meanColumn(prompt, kind);
    if (kind.sharpness)
        return column.isZero(0) ? std::nullopt : std::optional(column);
    return values_.dense() * column;
}

std::optional<double> OnePrompt::movement(const Prompt& other, const Kind& kind) const {
    const auto own = scores(edited_, kind);
    const auto others = scores(other, kind);
    if (!own || !others)
        return std::nullopt;
    const double distance = (*own - *others).norm();
    return distance < 1e-12 ? 0 : distance; // A sum in another order is not a move.
}

Word OnePrompt::winner(const Eigen::VectorXd& scores) const {
    Random ties(stream_, -2);
    return predictedWord(scores, model_.language, ties);
}

Text OnePrompt::verdict(const Eigen::VectorXd& scores) const {
    const Word best = winner(scores);
    const int rightClass = rows_.back().words[0].wordClass;
    const bool hasTopic = best.topic == model_.target;
    const bool hasClass = best.wordClass == rightClass;
    const auto isTied = [](const Eigen::VectorXd& block) {
        return (block.array() >= block.maxCoeff() - tiedScores).count() > 1;
    };
    Text caption;
    if (isTied(scores.segment(1, model_.language.topics)) ||
        isTied(scores.tail(model_.language.classes)))
        caption = Text::tr("The best scores tie, and chance picks “%1”. The right word is “%2”.");
    else if (!hasTopic && !hasClass)
        caption = Text::tr("It predicts “%1”, not “%2”: both the topic and the class are wrong.");
    else if (!hasTopic)
        caption = Text::tr("It predicts “%1”, not “%2”: the class is right, but another topic "
                           "has more votes.");
    else if (!hasClass)
        caption = Text::tr("It predicts “%1”, not “%2”: the topic is right, but the class is "
                           "not that of the query's first word.");
    else if (weights_.back() == 1)
        caption =
            Text::tr("It predicts “%1”, which is right, though no example told it the topic.");
    else if (!answersKeepTarget_)
        caption = Text::tr("It predicts “%1”, which is right: the target topic, and the class of "
                           "the query.");
    else
        caption = Text::tr("It predicts “%1”, which is right: the topic of the examples' "
                           "answers (underlined), and the class of the query.");
    return caption.arg(lexicon::word(best.topic, best.wordClass))
        .arg(lexicon::word(model_.target, rightClass));
}

Diagram OnePrompt::words(const std::vector<double>& shares) const {
    Diagram diagram = lexicon::diagram(model_.language.topics, model_.language.classes);
    diagram.isPrompt = true;
    diagram.rows = rows_;
    diagram.hiddenRows = std::ssize(edited_) - std::ssize(rows_);
    for (std::size_t index = diagram.hiddenRows; index < shares.size(); ++index)
        diagram.rows[index - diagram.hiddenRows].attention = shares[index];
    return diagram;
}

Figure OnePrompt::walkthrough() const {
    const Eigen::VectorXd column = meanColumn(edited_, {});
    const Word best = winner(values_.dense() * column);
    Diagram diagram = words(weights_);
    diagram.attentionTitle = Text::tr("Attention, $a_i$");
    diagram.blocks = {blockOf(Text::tr("Topic"), diagram.topics, values_.topics,
                              column.head(values_.topics.rows()), best.topic),
                      blockOf(Text::tr("Class"), diagram.classes, values_.classes,
                              column.tail(values_.classes.rows()), best.wordClass)};
    diagram.prediction = {lexicon::word(best.topic, best.wordClass), best.topic, best.wordClass};
    return {.id = "walkthrough",
            .title = Text::tr("One prediction, end to end"),
            .caption = verdict(values_.dense() * column),
            .diagram = diagram};
}

Figure OnePrompt::examples() const {
    Diagram diagram = words(attention(edited_, {.sharpness = sharpness_}));
    diagram.attentionTitle = Text::tr("Linear, $σ_i$");
    const auto weighted = std::count_if(logWeights_.begin(), logWeights_.end(),
                                        [](double log) { return std::isfinite(log); });
    return {
        .id = "examples",
        .title = Text::tr("The same examples for both"),
        .caption =
            weighted == 0
                ? Text::tr("With no example to attend to, the linear prompt has nothing to copy.")
            : weighted == 1 ? Text::tr("With one example to attend to, the linear prompt copies "
                                       "its answer (underlined), whatever the inputs.")
            : sharpness_ == 0
                ? Text::tr("The linear prompt mixes only the answers (underlined). At "
                           "$β$ = 0, no other word matters to it.")
                : Text::tr("The linear prompt mixes only the answers (underlined), "
                           "favouring examples whose input is like the query's."),
        .diagram = diagram};
}

Figure OnePrompt::comparison() const {
    Table table{{Text::tr("Prompt"), Text::tr("Predicts"), Text::tr("Reads the query"),
                 Text::tr("Notices your edits")}};
    const auto addRow = [&](Text name, const Kind& kind) {
        Table::Cell predicted{Text::number(NAN)};
        if (const auto found = scores(edited_, kind)) {
            const Word best = winner(*found);
            predicted = {lexicon::word(best.topic, best.wordClass),
                         {},
                         best.topic == model_.target &&
                             best.wordClass == rows_.back().words[0].wordClass};
        }
        const auto cell = [&](const Prompt& other) {
            const auto distance = movement(other, kind);
            return Table::Cell{!distance       ? Text::number(NAN)
                               : *distance > 0 ? Text::tr("yes")
                                               : Text::tr("no"),
                               distance};
        };
        table.rows.push_back({{std::move(name)}, predicted, cell(withNewQuery_), cell(asDrawn_)});
        if (!isEdited_)
            table.rows.back().back().text = Text::number(NAN);
    };
    addRow(Text::tr("Stacked, uniform"), {true});
    addRow(Text::tr("Stacked, $a_i$"), {false});
    addRow(Text::tr("Linear, uniform"), {true, 0.0});
    addRow(Text::tr("Linear, $a_i$, $β$ = %1").arg(Text::number(shownSharpness_)),
           {false, shownSharpness_});
    return {.id = "comparison",
            .title = Text::tr("What each kind of prompt reacts to"),
            .caption = edited_.size() == 1
                           ? Text::tr("With no example, a linear prompt has nothing to copy.")
                       : edited_.size() == 2
                           ? Text::tr("With one example, a linear prompt only copies its answer.")
                           : Text::tr("A uniform linear prompt ignores every input."),
            .table = table};
}

void OnePrompt::summarise(Datum& summary) const {
    const Eigen::VectorXd all = values_.dense() * meanColumn(edited_, {});
    const Word best = winner(all);
    summary.add("prompt_topic", best.topic);
    summary.add("prompt_class", best.wordClass);
    summary.add("prompt_query_class", rows_.back().words[0].wordClass);
    summary.add("prompt_scores", std::vector(all.begin(), all.end()));
    summary.add("query_effect_stacked", movement(withNewQuery_, {}));
    summary.add("query_effect_linear", movement(withNewQuery_, {.sharpness = sharpness_}));
    summary.add("edit_effect_stacked", movement(asDrawn_, {}));
    summary.add("edit_effect_linear", movement(asDrawn_, {.sharpness = sharpness_}));
}

SummaryFields OnePrompt::fields() {
    return {
        {"prompt_topic", Text::tr("Predicted topic"),
         Text::tr("The one prompt that is followed word by word gets this topic, counted from 0.")},
        {"prompt_class", Text::tr("Predicted class"),
         Text::tr("That prompt gets this class, counted from 0.")},
        {"prompt_query_class", Text::tr("Right class"),
         Text::tr("This is the class of its query's first word, which is the right one.")},
        {"prompt_scores", Text::tr("Score"),
         Text::tr("This lists its scores: for the mask and the T topics, and then for the mask and "
                  "the K classes.")},
        {"query_effect_stacked", Text::tr("Moved by a new query"),
         Text::tr("Another query moves the stacked prompt's scores by this Euclidean distance.")},
        {"query_effect_linear", Text::tr("Moved by a new query, linear"),
         Text::tr(
             "This is the same for the linear prompt. It is null if no example has any weight.")},
        {"edit_effect_stacked", Text::tr("Moved by your edits"),
         Text::tr("Together, word_edits and example_order move the stacked prompt's scores by this "
                  "Euclidean distance.")},
        {"edit_effect_linear", Text::tr("Moved by your edits, linear"),
         Text::tr(
             "This is the same for the linear prompt. It is null if no example has any weight.")}};
}

std::vector<Text> OnePrompt::notices() const {
    if (unusedEdits_ == 0)
        return {};
    return {
        Text::tr("Edits that name a masked word, or one that this prompt lacks, are left out: %1.")
            .arg(unusedEdits_)};
}

} // namespace icl
