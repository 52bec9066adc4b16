#include "core/experiments/concepts/concept_stages.h"

#include "core/base/encoding.h"
#include "core/experiments/stacked_prompts/lexicon.h"
#include "core/formats/concept_table.h"
#include "core/worlds/topics/concepts/concept_tokens.h"

namespace icl::stages {
namespace {

ConceptTable readConcepts(const Settings& settings) {
    const std::string typed = settings.text("concept_table");
    const Path file = toPath(settings.text("concept_file"));
    if (file.empty())
        return ConceptTable::parse(typed, "concept_table");
    if (!typed.empty())
        throw InputError(Text::tr("Give concept_file or concept_table, not both."));
    const std::string name = toText(file.filename());
    return fromFiles([&] {
        return ConceptTable::parse(
            decodeText(readFile(file, ConceptTable::mostBytes), name, settings.text("encoding")),
            name);
    });
}

/// Where the table has no name, the pattern is filled with the number.
std::vector<Text> namesOr(const Keys& given, const Text& pattern) {
    std::vector<Text> names;
    for (const std::string& name : given)
        names.push_back(name.empty() ? pattern.arg(std::ssize(names)) : excerpt(name));
    return names;
}

} // namespace

Result NamedWorld::emptyResult() const {
    return {.notices = notices, .offers = {{"concept_table", {fileTable}}}};
}

Keys taskWorldKeys() {
    return {"topics",      "target",       "tasks",         "similarity", "task_signal",
            "task_length", "concept_file", "concept_table", "encoding"};
}

bool hasOwnConcepts(const Settings& settings) {
    return !settings.text("concept_file").empty() || !settings.text("concept_table").empty();
}

Keys idleWorldKeys(const Settings& settings) {
    return (hasOwnConcepts(settings) ? Keys{"topics", "task_signal"} : Keys()) +
           (settings.text("concept_file").empty() ? Keys{"encoding"} : Keys());
}

std::vector<double> similarities(const Settings& settings) {
    const std::vector<double> given = settings.list("similarity");
    std::vector<double> each(settings.integer("tasks"));
    for (std::size_t task = 0; task < each.size(); ++task)
        each[task] = given[task % given.size()];
    return each;
}

NamedWorld taskWorld(const Settings& settings) {
    const std::vector<double> similarity = similarities(settings);
    int target = settings.integer("target");
    const int length = settings.integer("task_length");
    std::string key = settings.fingerprint({"target", "tasks", "similarity", "task_length"});
    if (!hasOwnConcepts(settings)) {
        const int topics = settings.integer("topics");
        const std::vector<Text> names = lexicon::topicNames(topics);
        return {
            {ConceptFamily::even(topics, settings.real("task_signal")), target, length, similarity},
            names,
            names,
            key + settings.fingerprint({"topics", "task_signal"})};
    }

    ConceptTable table = readConcepts(settings);
    // The default target is the third row, which a table of two concepts lacks.
    if (target == 2 && table.shares.rows() == 2) {
        target = 1;
        table.notices.push_back(
            Text::tr("There are only two concepts, so the second is the target."));
    }
    if (target >= table.shares.rows())
        throw InputError(Text::tr("The target is concept %1, but your concepts count from 0 to %2. "
                                  "Set target to one of those.")
                             .arg(target)
                             .arg(Count{table.shares.rows() - 1}));
    std::vector<double> numbers(table.shares.data(), table.shares.data() + table.shares.size());
    key += sha256(formatValue(numbers) +
                  formatValue(std::vector(table.prior.begin(), table.prior.end())));
    return {{{table.shares, table.prior}, target, length, similarity},
            namesOr(table.concepts, Text::tr("concept %1")),
            namesOr(table.topics, Text::formula("t%1")),
            key,
            table.notices,
            settings.text("concept_file").empty() ? "" : table.toCsv()};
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

std::string tokensFingerprint(const NamedWorld& named, const Settings& settings) {
    return named.fingerprint + settings.fingerprint({"seed", "mask_probability", "answer_fraction",
                                                     "concept_tokens", "concept_steps"});
}

std::shared_ptr<const Eigen::MatrixXd> conceptTokens(const NamedWorld& named,
                                                     const Settings& settings, int learning,
                                                     const Context& context,
                                                     const std::function<void(double)>& progress) {
    const TaskWorld& world = named.world;
    const ConceptOptions options{settings.integer("concept_tokens"),
                                 settings.count("concept_steps"), settings.real("answer_fraction"),
                                 settings.real("mask_probability")};
    return context.cache.get<Eigen::MatrixXd>(
        "tokens " + std::to_string(learning) + tokensFingerprint(named, settings),
        8.0 * (world.topics() + 1) * (world.tasks() + 1) * options.tokens, context.workers,
        [&](const Cache::Observer<Eigen::MatrixXd>&) {
            return learnConceptTokens(world, options, stream(settings, "concepts").branch(learning),
                                      context.workers, progress);
        });
}

} // namespace icl::stages
