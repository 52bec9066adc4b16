#include "core/experiments/gpt2/playground.h"

#include "core/lab/spelling.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace icl::jobs {
namespace {

/// Bars for the query alone, and beside them those after the demonstrations.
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

/// The places of the `count` largest values, the largest first.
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
Text tokenName(const gpt2::Tokenizer& tokenizer, gpt2::Token token, bool alwaysQuotes = false) {
    const std::string text = tokenizer.spelled(token);
    const bool isWord = text.starts_with(' ') && !trimmed(text).empty();
    const Text name = excerpt(text.substr(isWord ? 1 : 0), 20);
    return isWord && !alwaysQuotes ? name : Text::formula("“%1”").arg(name);
}

} // namespace

gpt2::Tokens Reading::likeliest(std::size_t count) const {
    return largestOf(next, count);
}

std::vector<double> Reading::optionShares() const {
    const double top = *std::max_element(optionScores.begin(), optionScores.end());
    std::vector<double> shares;
    for (const double score : optionScores)
        shares.push_back(std::exp(score - top));
    const double sum = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (double& share : shares)
        share /= sum;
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
    std::vector<int> drawn = largestOf(after, mostBars);
    const int best = drawn[0];
    std::sort(drawn.begin(), drawn.end());
    for (const int option : drawn)
        bars.add(excerpt(options[option]), before[option], after[option]);
    bars.figure.caption = (shown.empty() ? Text::tr("“%1” leads, with %2.")
                                         : Text::tr("“%1” leads with %2, and had %3 alone."))
                              .arg(excerpt(options[best]))
                              .arg(Text::percent(after[best]))
                              .arg(Text::percent(before[best]));
    return bars.figure;
}

Figure Playground::nextFigure(const gpt2::Tokenizer& tokenizer) const {
    constexpr std::size_t mostBars = 6;
    Comparison bars({.id = "next",
                     .title = Text::tr("The next token"),
                     .y = {.title = Text::tr("Probability")}},
                    std::ssize(shown));
    gpt2::Tokens tokens = helped.likeliest(mostBars / 2);
    for (const gpt2::Token token : alone.likeliest(mostBars)) {
        if (tokens.size() < mostBars &&
            std::find(tokens.begin(), tokens.end(), token) == tokens.end())
            tokens.push_back(token);
    }
    for (const gpt2::Token token : tokens)
        bars.add(tokenName(tokenizer, token), alone.next[token], helped.next[token]);
    bars.figure.caption =
        (shown.empty() ? Text::tr("The likeliest of all tokens is %1.")
                       : Text::tr("The likeliest token is %1. With the query alone it is %2."))
            .arg(tokenName(tokenizer, tokens[0], true))
            .arg(tokenName(tokenizer, alone.likeliest(1)[0], true));
    return bars.figure;
}

Figure Playground::demonstrationsFigure() const {
    constexpr std::size_t mostRows = 4;
    const auto last = std::span(shown).last(std::min(shown.size(), mostRows));
    Table table{{Text::tr("Text"), Text::tr("Label")}};
    for (const gpt2::Example* example : last) {
        const Text hidden = Text::tr("(hidden: line %1)").arg(std::to_string(example->line));
        table.rows.push_back(
            {{hidesText ? hidden : excerpt(example->input, 90)}, {excerpt(example->label())}});
    }
    const Text count =
        (last.size() == shown.size() ? Text::tr("All %2 of them.") : Text::tr("The last %1 of %2."))
            .arg(std::ssize(last))
            .arg(std::ssize(shown));
    return {.id = "demonstrations",
            .title = Text::tr("The demonstrations"),
            .caption =
                hidesText
                    ? Text::joined(
                          {count, Text::tr("Set “Your task's text” to Shown to read them.")}, " ")
                    : count,
            .table = table};
}

std::vector<gpt2::Example> parseDemonstrations(std::string_view text) {
    constexpr std::size_t most = 256;
    std::vector<gpt2::Example> examples;
    Count number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        if (trimmed(line).empty())
            continue;
        // The window's type draws => as ⇒, and rows that are pasted from a spreadsheet have a tab.
        std::size_t cut = std::string_view::npos;
        std::string_view label;
        for (const std::string_view mark : {"=>", "⇒", "\t", "->", "→"}) {
            if (cut == std::string_view::npos && (cut = line.rfind(mark)) != std::string_view::npos)
                label = trimmed(line.substr(cut + mark.size()));
        }
        if (label.empty())
            throw InputError(
                Text::tr("Line %1 of the demonstrations has no label. Write it as: text => label")
                    .arg(number));
        if (examples.size() == most)
            throw InputError(
                Text::tr("There may be %1 demonstrations. Remove some.").arg(Count{most}));
        examples.push_back({std::string(trimmed(line.substr(0, cut))),
                            std::make_shared<const gpt2::Options>(1, std::string(label)), 0,
                            number});
    }
    return examples;
}

std::string demonstrationLine(const gpt2::Example& example) {
    std::string line = example.input + " => " + example.label();
    std::replace(line.begin(), line.end(), '\n', ' ');
    return line;
}

} // namespace icl::jobs
