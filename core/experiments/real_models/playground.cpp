#include "core/experiments/real_models/playground.h"

#include "core/base/lettering.h"
#include "core/base/strings.h"
#include "core/lab/settings.h"
#include "core/nn/activations.h"
#include "core/tasks/spelling.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace icl::jobs {
namespace {

/// This draws bars for the query alone, and beside them those after the demonstrations.
struct Comparison {
    explicit Comparison(Figure heading, Count shown) : figure(std::move(heading)) {
        figure.y.low = 0;
        figure.series = {
            {"alone", Text::tr("Query alone"), Series::Kind::Bars, {.hue = Hue::Grey}}};
        if (shown > 0)
            figure.series.push_back(
                {"icl", Text::tr("With $k$ = %1").arg(shown), Series::Kind::Bars});
    }

    void add(Text name, double alone, double helped) {
        const auto place = static_cast<double>(figure.x.categories.size());
        figure.x.categories.push_back(std::move(name));
        figure.series[0].add(place, alone);
        if (figure.series.size() > 1)
            figure.series[1].add(place, helped);
    }

    Figure figure;
};

/// Returns the places of the `count` largest values, the largest first.
template <typename Number>
std::vector<int> largestOf(const std::vector<Number>& values, std::size_t count) {
    std::vector<int> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    count = std::min(count, order.size());
    std::partial_sort(
        order.begin(), order.begin() + static_cast<Count>(count), order.end(),
        [&](int a, int b) { return values[a] != values[b] ? values[a] > values[b] : a < b; });
    order.resize(count);
    return order;
}

/// Most tokens start with a space. It is those without one that are marked, by quotes.
Text tokenName(const lm::Tokenizer& tokenizer, lm::Token token, bool alwaysQuotes = false) {
    const Text name = tokenWord(tokenizer, token);
    return tokenizer.bytes(token).starts_with(' ') && !alwaysQuotes
               ? name
               : Text::formula("“%1”").arg(name);
}

void spellLabelsAlike(std::vector<lm::Example>& examples, const lm::Options& listed) {
    std::map<std::string, std::map<std::string, Count>> spellings;
    for (const lm::Example& example : examples)
        ++spellings[classKey(example.label())][example.label()];
    for (lm::Example& example : examples) {
        // Of equally common spellings this takes the last, which is that in small letters.
        const auto& own = spellings[classKey(example.label())];
        const auto commonest =
            std::max_element(own.rbegin(), own.rend(),
                             [](const auto& a, const auto& b) { return a.second < b.second; });
        if (!contains(listed, example.label()))
            example.options = std::make_shared<const lm::Options>(1, commonest->first);
    }
}

} // namespace

lm::Tokens Reading::likeliest(std::size_t count) const {
    return largestOf(next, count);
}

Datum Reading::top(const lm::Tokenizer& tokenizer) const {
    Datum::List all;
    for (const lm::Token token : likeliest(10))
        all.emplace_back(Datum::Record{
            {"id", token}, {"text", tokenizer.spelled(token)}, {"probability", next[token]}});
    return all;
}

std::vector<double> Reading::optionShares() const {
    // Taken in the order of their sizes, they round alike however the options are listed.
    const std::vector<int> order = largestOf(optionScores, optionScores.size());
    std::vector<double> shares;
    shares.reserve(order.size());
    for (const int option : order)
        shares.push_back(optionScores[option]);
    const std::vector<double> sorted = nn::softmax(shares);
    for (std::size_t place = 0; place < order.size(); ++place)
        shares[order[place]] = sorted[place];
    return shares;
}

Figure Playground::answersFigure() const {
    constexpr std::size_t mostBars = 8;
    Comparison bars({.id = "answers",
                     .title = Text::tr("The answer"),
                     .y = {.title = Text::tr("Share among the answers"), .high = 1}},
                    std::ssize(shown));
    const std::vector<double> before = alone.optionShares();
    const std::vector<double> after = helped.optionShares();
    std::vector<int> drawn(options.size());
    std::iota(drawn.begin(), drawn.end(), 0);
    std::sort(drawn.begin(), drawn.end(), [&](int a, int b) {
        return after[a] != after[b] ? after[a] > after[b] : options[a] < options[b];
    });
    const std::vector<Text> names = distinctNames(options);
    const int best = drawn[0];
    const bool isTied = drawn.size() > 1 && Text::percent(after[best]).plain() ==
                                                Text::percent(after[drawn[1]]).plain();
    std::vector<Text> caption{(drawn.size() == 1
                                   ? Text::tr("“%1” is the only answer that was scored.")
                               : isTied ? Text::tr("“%1” and “%4” are level, with %2 each.")
                               : shown.empty() ? Text::tr("“%1” leads, with %2.")
                                               : Text::tr("“%1” leads with %2, and had %3 alone."))
                                  .arg(names[best])
                                  .arg(Text::percent(after[best]))
                                  .arg(Text::percent(before[best]))
                                  .arg(names[drawn[isTied ? 1 : 0]])};
    if (drawn.size() > mostBars) {
        caption.push_back(Text::tr("These are the best %1 of %2 answers.")
                              .arg(Count{mostBars})
                              .arg(std::ssize(drawn)));
        drawn.resize(mostBars);
    }
    std::sort(drawn.begin(), drawn.end());
    for (const int option : drawn)
        bars.add(names[option], before[option], after[option]);
    caption.insert(caption.end(), remarks.begin(), remarks.end());
    bars.figure.caption = Text::joined(caption, " ");
    return bars.figure;
}

Text tokenWord(const lm::Tokenizer& tokenizer, lm::Token token) {
    const std::string_view bytes = tokenizer.bytes(token);
    if (!bytes.empty() && bytes.find_first_not_of('\n') == std::string_view::npos)
        return Text::verbatim(join(Keys(std::min<std::size_t>(bytes.size(), 4), "↵"), ""));
    const std::string text = tokenizer.spelled(token);
    return trimmed(text).empty() ? Text::verbatim("␣")
                                 : excerpt(text.substr(text[0] == ' ' ? 1 : 0), 20);
}

std::vector<float> nextAfter(lm::Decoder& decoder, const lm::Tokens& tokens,
                             const lm::KvCache& prefix) {
    lm::Batch batch;
    batch.wantEnd(batch.add(tokens));
    const lm::Vector next = decoder.head().distribution(decoder.states(batch, prefix), 0);
    return {next.begin(), next.end()};
}

Figure nextFigure(const Reading& alone, const Reading& helped, const lm::Tokenizer& tokenizer) {
    constexpr std::size_t mostBars = 6;
    Comparison bars({.id = "next",
                     .title = Text::tr("The next token"),
                     .y = {.title = Text::tr("Probability")}},
                    helped.shownForNext);
    lm::Tokens tokens = helped.likeliest(mostBars / 2);
    for (const lm::Token token : alone.likeliest(mostBars)) {
        if (tokens.size() < mostBars &&
            std::find(tokens.begin(), tokens.end(), token) == tokens.end())
            tokens.push_back(token);
    }
    for (const lm::Token token : tokens)
        bars.add(tokenName(tokenizer, token), alone.next[token], helped.next[token]);
    bars.figure.caption =
        (helped.shownForNext == 0
             ? Text::tr("The likeliest of all tokens is %1.")
             : Text::tr("The likeliest token is %1. With the query alone it is %2."))
            .arg(tokenName(tokenizer, tokens[0], true))
            .arg(tokenName(tokenizer, alone.likeliest(1)[0], true));
    return bars.figure;
}

std::pair<std::string_view, std::string_view> splitAtArrow(std::string_view line) {
    // A tab at the end is only white space, but one at the start follows an empty text.
    const std::string_view bare = bareText(line);
    line = line.substr(0, bare.empty() ? 0 : bare.data() - line.data() + bare.size());
    // The window's type draws => as ⇒, and rows that are pasted from a spreadsheet have a tab.
    for (const std::string_view mark : {"=>", "⇒", "\t", "->", "→"}) {
        if (const std::size_t cut = line.rfind(mark); cut != std::string_view::npos)
            return {bareText(line.substr(0, cut)), bareText(line.substr(cut + mark.size()))};
    }
    return {bare, {}};
}

std::vector<lm::Example> parseDemonstrations(std::string_view text, const lm::Options& listed) {
    constexpr std::size_t most = 256;
    std::vector<lm::Example> examples;
    Count number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        if (bareText(line).empty())
            continue;
        const auto [input, label] = splitAtArrow(line);
        if (label.empty())
            throw InputError(
                Text::tr("Line %1 of the demonstrations has no label. Write it as: text => label")
                    .arg(number));
        if (examples.size() == most)
            throw InputError(
                Text::tr("There may be %1 demonstrations. Remove some.").arg(Count{most}));
        examples.push_back({std::string(input),
                            std::make_shared<const lm::Options>(1, std::string(label)), 0, number});
    }
    spellLabelsAlike(examples, listed);
    return examples;
}

std::string demonstrationLine(const lm::Example& example) {
    std::string line = example.input + " => " + example.label();
    std::replace(line.begin(), line.end(), '\n', ' ');
    return line;
}

} // namespace icl::jobs
