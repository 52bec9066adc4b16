#include "core/experiments/stacked_prompts/lexicon.h"
#include "core/experiments/stacked_prompts/stages.h"

namespace icl {
namespace {

constexpr Count shownSequences = 3;
constexpr std::size_t mostShownWords = 150;

/// These shares are counted, in the order of the tally.
enum Counted : std::size_t { KeyTopic, KeptClass, Masked, FirstVariant, Tokens };

struct CorpusShares {
    Share keyTopic;
    Share keptClass;
    Share masked;
    Share firstVariant;
};

CorpusShares countShares(const SequenceSet& corpus, const Context& context) {
    const auto countSome = [&](Count first, Count end, Tally& tally) {
        std::vector<int> favoured;
        for (Count index = first; index < end; ++index) {
            const Sequence sequence = corpus.at(index, &favoured);
            tally[Tokens] += std::ssize(sequence);
            --tally[KeptClass]; // The first word sets the class, and cannot keep it.
            for (const Word& token : sequence) {
                tally[KeyTopic] += static_cast<Count>(token.topic == favoured[0]);
                tally[KeptClass] += static_cast<Count>(token.wordClass == sequence[0].wordClass);
                tally[Masked] += static_cast<Count>(token.masked);
                tally[FirstVariant] += static_cast<Count>(token.variant == 0);
            }
        }
    };
    const Tally tally =
        context.workers.tally(corpus.size, Tokens + 1, countSome, [&](const Tally&, Count done) {
            context.progress(Text::tr("Drawing the corpus"),
                             static_cast<double>(done) / static_cast<double>(corpus.size));
        });
    const Count tokens = tally[Tokens];
    return {{tally[KeyTopic], tokens},
            {tally[KeptClass], tokens - corpus.size},
            {tally[Masked], tokens},
            {tally[FirstVariant], tokens}};
}

Figure sharesFigure(const CorpusShares& counted, const CorpusModel& model) {
    Table table{
        {Text::tr("Share of words that"), Text::tr("Set"), Text::tr("Counted"), Text::tr("± 95%")}};
    Count outside = 0;
    const auto addRow = [&](Text name, double set, const Share& share) {
        const Interval interval = share.interval();
        outside += set < interval.low - 1e-12 || set > interval.high + 1e-12 ? 1 : 0;
        table.rows.push_back({{std::move(name)},
                              {Text::number(set), set},
                              Table::Cell::fixed(share.value(), 4),
                              Table::Cell::fixed((interval.high - interval.low) / 2, 4)});
    };
    if (model.kind == CorpusKind::KeyTopic)
        addRow(Text::tr("have the key topic"), model.keyProbability, counted.keyTopic);
    addRow(Text::tr("keep the first class, $Q$"), model.language.coherence, counted.keptClass);
    addRow(Text::tr("are masked, $p_m$"), model.maskProbability, counted.masked);
    if (model.language.wordsPerClass > 1)
        addRow(Text::tr("have no subscript"), 1.0 / model.language.wordsPerClass,
               counted.firstVariant);
    const Text caption =
        outside == 0 ? Text::tr("In %1 words, each share matches its setting, within the noise.")
                     : Text::tr("In %1 words, shares that miss their interval: %2 of %3. One in "
                                "20 will by chance.");
    return {.id = "shares",
            .title = Text::tr("Set and counted"),
            .caption = caption.arg(counted.masked.trials).arg(outside).arg(std::ssize(table.rows)),
            .table = table};
}

Figure sequencesFigure(const SequenceSet& corpus, Count first) {
    const Language& language = corpus.model.language;
    Diagram diagram = lexicon::diagram(language.topics, language.classes);
    diagram.mostLines = 4;
    for (Count index = first; index < std::min(corpus.size, first + shownSequences); ++index) {
        std::vector<int> favoured;
        const Sequence sequence = corpus.at(index, &favoured);
        const Text name = corpus.model.kind == CorpusKind::KeyTopic
                              ? Text::tr("Sequence %1: starts in %2, leans to “%3”")
                              : Text::tr("Sequence %1: starts in %2");
        diagram.rows.push_back(stages::wordRow(name.arg(index + 1)
                                                   .arg(lexicon::className(sequence[0].wordClass))
                                                   .arg(lexicon::topicName(favoured[0])),
                                               sequence, mostShownWords));
        for (Diagram::Word& word : diagram.rows.back().words)
            word.gloss = Text::formula("%1, %2")
                             .arg(diagram.topics[word.topic])
                             .arg(diagram.classes[word.wordClass]);
    }
    return {.id = "sequences",
            .title = Text::tr("Training sequences"),
            .caption = Text::tr("A word is a topic (its colour) and a class (its country). Dashed "
                                "words are masked: the model must guess them."),
            .diagram = diagram,
            .clickSets = "selected_word"};
}

/// Returns the word with this number, counted through the rows, or else the last.
Diagram::Word& wordNumbered(Diagram& diagram, Count number) {
    for (Diagram::Row& row : diagram.rows) {
        if (number <= std::ssize(row.words))
            return row.words[number - 1];
        number -= std::ssize(row.words);
    }
    return diagram.rows.back().words.back();
}

Figure twoHotFigure(const Diagram& names, const Diagram::Word& word, const Language& language) {
    Figure figure{.id = "two-hot",
                  .title = Text::tr("“%1” as the model gets it").arg(word.text),
                  .x = {.title = Text::tr("One slot for each topic, then for each class"),
                        .categories = lexicon::withMask(names.topics)},
                  .y = {.categories = {Text::tr("Seen, $Ũ$"), Text::tr("True, $U$")}},
                  .aspect = 0.16,
                  .gradient = Gradient{.title = Text::tr("Entry"), .hasBar = false},
                  .heat = HeatMap{.y = {0, 1}, .printsValues = true}};
    for (const Text& name : lexicon::withMask(names.classes))
        figure.x.categories.push_back(name);
    for (std::size_t row = 0; row < figure.x.categories.size(); ++row)
        figure.heat->x.push_back(static_cast<double>(row));
    for (const Masks masks : {Masks::Applied, Masks::Lifted}) {
        const Eigen::VectorXd column =
            twoHot({{word.topic, word.wordClass, word.masked}}, language, masks);
        figure.heat->values.insert(figure.heat->values.end(), column.begin(), column.end());
    }
    figure.caption =
        (word.masked ? Text::tr("It is topic %1 and class %2, but the model sees only a mask.")
                     : Text::tr("One 1 says topic %1, and one says class %2."))
            .arg(names.topics[word.topic])
            .arg(names.classes[word.wordClass]);
    return figure;
}

Figure vocabularyFigure(const Language& language) {
    Diagram diagram = lexicon::diagram(language.topics, language.classes);
    diagram.isGrid = true;
    for (int topic = 0; topic < language.topics; ++topic) {
        Sequence words;
        for (int wordClass = 0; wordClass < language.classes; ++wordClass)
            words.push_back({topic, wordClass});
        diagram.rows.push_back(stages::wordRow(
            Text::formula("%1 %2").arg(topic).arg(diagram.topics[topic]), words, words.size()));
    }
    const Text caption = language.wordsPerClass == 1
                             ? Text::tr("%1 topics by %2 classes make %3 words. The names are only "
                                        "for reading: the model sees numbers.")
                             : Text::tr("%1 topics by %2 classes, with %4 words in each cell, make "
                                        "%3 words. Subscripts tell a cell's words apart.");
    return {.id = "vocabulary",
            .title = Text::tr("Every word"),
            .caption = caption.arg(language.topics)
                           .arg(language.classes)
                           .arg(vocabularySize(language))
                           .arg(language.wordsPerClass),
            .diagram = diagram};
}

Result runCorpus(const Settings& settings, const Context& context) {
    const SequenceSet corpus = stages::sequenceSet(settings, "train");
    Result result;
    if (context.detail != Detail::Summary) {
        Figure sequences = sequencesFigure(corpus, settings.count("shown_sequence") - 1);
        Diagram& diagram = *sequences.diagram;
        Diagram::Word& selected = wordNumbered(diagram, settings.count("selected_word"));
        selected.marked = true;
        result.figures = {sequences, twoHotFigure(diagram, selected, corpus.model.language),
                          vocabularyFigure(corpus.model.language)};
        context.show([&] { return result; });
    }
    const CorpusShares counted = *context.cache.get<CorpusShares>(
        "shares " + settings.fingerprint(stages::sequenceKeys()), sizeof(CorpusShares),
        context.workers,
        [&](const Cache::Observer<CorpusShares>&) { return countShares(corpus, context); });

    result.summary.addShare("key_topic_share", corpus.model.kind == CorpusKind::KeyTopic
                                                   ? std::optional(counted.keyTopic)
                                                   : std::nullopt);
    result.summary.addShare("class_coherence", counted.keptClass);
    result.summary.addShare("masked_share", counted.masked);
    result.summary.add("tokens", counted.masked.trials);
    result.summary.add("vocabulary", vocabularySize(corpus.model.language));
    if (context.detail == Detail::Full)
        result.figures.push_back(sharesFigure(counted, corpus.model));
    return result;
}

Equation corpusEquation(const Settings& settings) {
    const double kept = settings.real("coherence");
    return {Text::formula(R"(p_c(k^* | w_1) = Q = %1\quad p_c(k | w_1) = \frac{1 − Q}{K − 1} = %2)")
                .arg(Text::number(kept))
                .arg(Text::number((1 - kept) / (settings.integer("classes") - 1))),
            Text::tr("The chance that a word keeps the first word's class, and that it takes any "
                     "one other."),
            Text::tr("Song et al., §2.1, eq 1, Figs 2 and 5"),
            Text::tr("The model learns from this toy language. Each word is a kind of thing (its "
                     "topic) from a country (its class).")};
}

SummaryFields corpusFields() {
    return {{"key_topic_share", Text::tr("Key topic share"),
             Text::tr("The share of words that have their sequence's key topic is counted over the "
                      "training set. It is null with corpus=subset."),
             SummaryField::SampledShare},
            {"class_coherence", Text::tr("Class coherence"),
             Text::tr("This share of the words after a sequence's first keep that word's class. It "
                      "estimates Q."),
             SummaryField::SampledShare},
            {"masked_share", Text::tr("Masked share"),
             Text::tr("This share of the words are masked. It estimates mask_probability."),
             SummaryField::SampledShare},
            {"tokens", Text::tr("Words"), Text::tr("The training set has this many words.")},
            {"vocabulary", Text::tr("Vocabulary"),
             Text::tr("The language has this many different words: T × K × words_per_class.")}};
}

} // namespace

Experiment corpusExperiment() {
    return {.name = "corpus",
            .title = Text::tr("Corpus"),
            .about = Text::tr("Draws training sequences word by word, and counts their topics, "
                              "classes and masks (§2.1)."),
            .page = "corpus",
            .section = Text::tr("How it works"),
            .parameters = stages::sequenceKeys() + Keys{"shown_sequence", "selected_word"},
            .figures = {"sequences", "two-hot", "shares", "vocabulary"},
            .fields = corpusFields(),
            .mainField = "class_coherence",
            .compute = runCorpus,
            .idle = stages::idleCorpusKeys,
            .views = {{Text::tr("Sample text"),
                       corpusEquation,
                       {{"sequences", "two-hot"}, {"sequences", "shares"}}},
                      {Text::tr("Vocabulary"), corpusEquation, {{"vocabulary"}}, "vocabulary"}},
            .mainKeys = {"topics", "classes", "coherence", "mask_probability", "key_probability",
                         "shown_sequence"}};
}

} // namespace icl
