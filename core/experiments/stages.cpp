#include "core/experiments/stages.h"

#include "core/concepts/concept_tokens.h"
#include "core/experiments/lexicon.h"

namespace icl::stages {
namespace {

std::string corpusFingerprint(const Settings& settings, Keys keys) {
    const Keys idle = idleCorpusKeys(settings);
    std::erase_if(keys, [&](const std::string& key) { return contains(idle, key); });
    return settings.fingerprint(keys);
}

Corpus drawScoredCorpus(const Settings& settings, std::string_view purpose,
                        const Workers& workers) {
    Corpus corpus = drawCorpus(corpusModel(settings), settings.count("sequences"),
                               stream(settings, purpose), workers);
    if (corpus.scored.empty())
        throw InputError(nothingMasked(settings.count("sequences")));
    return corpus;
}

} // namespace

Stream stream(const Settings& settings, std::string_view purpose) {
    return {static_cast<std::uint64_t>(settings.count("seed")), purpose};
}

Keys languageKeys() {
    return {"seed", "topics", "classes", "coherence", "min_length", "max_length"};
}

Language language(const Settings& settings) {
    return {settings.integer("topics"), settings.integer("classes"), settings.real("coherence"),
            settings.integer("min_length"), settings.integer("max_length")};
}

Keys taskWorldKeys() {
    return {"topics", "target", "tasks", "similarity", "task_signal", "task_length"};
}

TaskWorld taskWorld(const Settings& settings) {
    TaskWorld world{settings.integer("topics"), settings.integer("target"),
                    settings.real("task_signal"), settings.integer("task_length")};
    const std::vector<double> given = settings.list("similarity");
    world.similarity.resize(settings.integer("tasks"));
    for (std::size_t task = 0; task < world.similarity.size(); ++task)
        world.similarity[task] = given[task % given.size()];
    return world;
}

Text taskFormula(const Settings& settings) {
    const double similarity = settings.list("similarity")[0];
    return Text::formula(R"(θ_h = s_h θ^* + (1 − s_h) θ_r\quad θ_1 = %1 θ^* + %2 θ_r)")
        .arg(Text::number(similarity))
        .arg(Text::number(1 - similarity));
}

Keys conceptKeys() {
    return Keys{"seed"} + taskWorldKeys() +
           Keys{"mask_probability", "answer_fraction", "concept_tokens", "concept_steps"};
}

std::shared_ptr<const Eigen::MatrixXd> conceptTokens(const Settings& settings, int learning,
                                                     const Context& context,
                                                     const std::function<void(double)>& progress) {
    const TaskWorld world = taskWorld(settings);
    const ConceptOptions options{settings.integer("concept_tokens"),
                                 settings.count("concept_steps"), settings.real("answer_fraction"),
                                 settings.real("mask_probability")};
    return context.cache.get<Eigen::MatrixXd>(
        "tokens " + std::to_string(learning) + settings.fingerprint(conceptKeys()),
        8.0 * (world.topics + 1) * (world.tasks() + 1) * options.tokens, context.workers,
        [&](const Cache::Observer<Eigen::MatrixXd>&) {
            return learnConceptTokens(world, options, stream(settings, "concepts").branch(learning),
                                      context.workers, progress);
        });
}

Keys corpusKeys() {
    return languageKeys() +
           Keys{"mask_probability", "corpus", "key_probability", "corpus_topics", "sequences"};
}

Keys idleCorpusKeys(const Settings& settings) {
    return {settings.text("corpus") == "subset" ? "key_probability" : "corpus_topics"};
}

CorpusModel corpusModel(const Settings& settings) {
    return {language(settings),
            settings.text("corpus") == "subset" ? CorpusKind::Subset : CorpusKind::KeyTopic,
            settings.real("key_probability"), settings.integer("corpus_topics"),
            settings.real("mask_probability")};
}

Text nothingMasked(Count sequences) {
    return Text::tr("No word was masked in %1 sequences, so there is nothing to "
                    "predict. Raise mask_probability (p_m), sequences or max_length.")
        .arg(sequences);
}

Keys sequenceKeys() {
    return corpusKeys() + Keys{"words_per_class"};
}

CorpusModel wordModel(const Settings& settings) {
    CorpusModel model = corpusModel(settings);
    model.language.wordsPerClass = settings.integer("words_per_class");
    return model;
}

SequenceSet sequenceSet(const Settings& settings, std::string_view purpose) {
    return {wordModel(settings), settings.count("sequences"),
            stream(settings, std::string(purpose) + " words")};
}

Diagram::Row wordRow(Text name, const Sequence& sequence, std::size_t most) {
    Diagram::Row row{.name = std::move(name), .length = std::ssize(sequence)};
    for (const Token& token : std::span(sequence).first(std::min(most, sequence.size())))
        row.words.push_back({lexicon::word(token.topic, token.wordClass, token.variant),
                             token.topic, token.wordClass, token.masked});
    return row;
}

double dataBytes(const Settings& settings) {
    return 2 * Corpus::bytesFor(language(settings), settings.count("sequences"));
}

std::shared_ptr<const Data> data(const Settings& settings, const Context& context) {
    const auto compute = [&](const Cache::Observer<Data>&) {
        const Text stage = Text::tr("Drawing the corpus");
        Data drawn;
        context.progress(stage, 0);
        drawn.train = drawScoredCorpus(settings, "train", context.workers);
        context.progress(stage, 0.35);
        drawn.trainMoments = Moments::of(drawn.train, context.workers);
        context.progress(stage, 0.5);
        drawn.dev = drawScoredCorpus(settings, "dev", context.workers);
        context.progress(stage, 0.85);
        drawn.devMoments = Moments::of(drawn.dev, context.workers);
        return drawn;
    };
    return context.cache.get<Data>("data " + corpusFingerprint(settings, corpusKeys()),
                                   dataBytes(settings), context.workers, compute);
}

Keys trainingKeys() {
    return corpusKeys() + Keys{"steps", "batch_size", "learning_rate", "weight_decay"};
}

std::shared_ptr<const TrainingRecord> trained(const Settings& settings, const Data& data,
                                              const Context& context,
                                              const Cache::Observer<TrainingRecord>& observer) {
    const TrainingOptions options{settings.count("steps"), settings.integer("batch_size"),
                                  settings.real("learning_rate"), settings.real("weight_decay")};
    const auto compute = [&](const Cache::Observer<TrainingRecord>& share) {
        Pace pace;
        return train(language(settings), data.train, data.devMoments, options,
                     stream(settings, "batches"), [&](const TrainingRecord& record) {
                         context.workers.checkpoint();
                         if (pace.due())
                             share(record);
                     });
    };
    const auto watch = [&](const TrainingRecord& record) {
        context.progress(Text::tr("Training the model"),
                         static_cast<double>(record.step) / static_cast<double>(options.steps));
        if (observer)
            observer(record);
    };
    constexpr double snapshots = 64;
    const auto entries =
        static_cast<double>(data.devMoments.topics.xx.size() + data.devMoments.classes.xx.size());
    return context.cache.get<TrainingRecord>(
        "trained " + corpusFingerprint(settings, trainingKeys()),
        snapshots * entries * sizeof(double), context.workers, compute, watch);
}

Array toArray(const Eigen::MatrixXd& matrix) {
    const auto byRows = matrix.reshaped<Eigen::RowMajor>();
    return {static_cast<std::size_t>(matrix.rows()), static_cast<std::size_t>(matrix.cols()),
            std::vector<double>(byRows.begin(), byRows.end())};
}

} // namespace icl::stages
