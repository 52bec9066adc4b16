#include "core/tasks/retrieval.h"

#include <cmath>
#include <numeric>

namespace icl::lm {
namespace {

Options spacedWords(std::string_view text) {
    const std::vector<std::string_view> words = split(text, ' ');
    return {words.begin(), words.end()};
}

} // namespace

const Options& FactList::cities() {
    static const Options all = spacedWords(
        "Paris London Berlin Rome Madrid Tokyo Moscow Cairo Sydney Boston Chicago Dublin Vienna "
        "Athens Toronto Miami Delhi Seoul Oslo Denver");
    return all;
}

FactList::FactList(Count facts, Random random) {
    static const Options all = spacedWords(
        "Alice Bob Carol David Emma Frank Grace Henry Irene Jack Karen Leo Mary Nick Olivia "
        "Peter Rose Sam Tom Victor Anna Ben Chris Dan Eric Fred George Harry Ian James Kate "
        "Laura Mark Nancy Oscar Paul Rachel Sarah Tim Will Adam Bill Charles Diana Edward Gary "
        "Helen Joe Kevin Lisa Mike Neil Patrick Robert Steve Tony Walter Amy Brian Daniel Emily "
        "Greg Jane Ken Luke Martin Philip Richard Simon Thomas Alan Bruce Carl Donald Jim John "
        "Kelly Larry Matt Michael Roger Scott Susan Alex Andrew Anne Arthur Craig Doug Jason "
        "Jeff Julia Max Ray Ryan Sean Ted Jennifer");
    std::vector<int> order(all.size());
    std::iota(order.begin(), order.end(), 0);
    random.chooseFront(order, static_cast<int>(order.size()));
    for (Count fact = 0; fact < facts + 2; ++fact) {
        names_.push_back(all.at(order.at(fact)));
        cities_.push_back(random.below(static_cast<int>(cities().size())));
    }
}

Tokens FactList::shown(const PromptFormat& format, Count visible) const {
    const auto line = [&](std::size_t fact) {
        return names_[fact] + " " + cities()[cities_[fact]];
    };
    const Keys pair{line(names_.size() - 1), line(names_.size() - 2)};
    Keys lines{pair[0], pair[1], pair[0], pair[1]};
    for (Count fact = visible; fact-- > 0;)
        lines.push_back(line(fact));
    Tokens tokens = format.tokenizer->opening();
    const Tokens text = format.tokenizer->encode(join(lines, "\n") + "\n");
    tokens.insert(tokens.end(), text.begin(), text.end());
    return tokens;
}

std::vector<Query> FactList::questions(const PromptFormat& format, Count visible) const {
    Query options;
    for (const std::string& city : cities())
        options.push_back({{}, format.tokenizer->encodeFollowing(" " + city)});
    std::vector<Query> all(visible, options);
    for (Count fact = 0; fact < visible; ++fact) {
        const Tokens name = format.tokenizer->encodeFollowing(names_[fact]);
        for (Completion& option : all[fact])
            option.context = name;
    }
    return all;
}

Count FactList::tokens(const PromptFormat& format, Count visible) const {
    return std::ssize(shown(format, visible)) + longestOf(questions(format, visible));
}

std::vector<double> FactList::recalled(Decoder& decoder, const PromptFormat& format,
                                       Count visible) const {
    Scores scores;
    scoreOptions(decoder, {{shown(format, visible)}, questions(format, visible)}, scores);
    std::vector<double> hits;
    for (Count fact = 0; fact < visible; ++fact)
        hits.push_back(bestOption(scores[fact], cities()) == cities_[fact] ? 1 : 0);
    return hits;
}

std::vector<double> distanceShares(Count facts, double locality) {
    std::vector<double> shares;
    for (Count distance = 0; distance < facts; ++distance)
        shares.push_back(
            std::pow(1 - static_cast<double>(distance) / static_cast<double>(facts), locality));
    const double sum = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (double& share : shares)
        share /= sum;
    return shares;
}

double recallAccuracy(std::span<const double> recalled, std::span<const double> shares) {
    const double chance = 1 / static_cast<double>(FactList::cities().size());
    double accuracy = 0;
    for (std::size_t fact = 0; fact < shares.size(); ++fact)
        accuracy += shares[fact] * (fact < recalled.size() ? recalled[fact] : chance);
    return std::min(1.0, accuracy);
}

} // namespace icl::lm
