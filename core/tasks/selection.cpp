#include "core/tasks/selection.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace icl::lm {
namespace {

Examples shuffled(const Examples& examples, Random& random) {
    std::vector<int> order(examples.size());
    std::iota(order.begin(), order.end(), 0);
    random.chooseFront(order, static_cast<int>(order.size()));
    Examples all;
    for (const int place : order)
        all.push_back(examples[place]);
    return all;
}

Examples balancedRows(const std::vector<Example>& rows, Count count, Random& random) {
    std::vector<Examples> rounds;
    std::map<std::string_view, std::size_t> taken;
    for (const Example* row : drawExamples(rows, std::ssize(rows), random)) {
        const std::size_t round = taken[row->label()]++;
        (round == rounds.size() ? rounds.emplace_back() : rounds[round]).push_back(row);
    }
    // A common label is met first, so each round is shuffled.
    Random ordering(Stream(random(), "rounds"), 0);
    Examples all;
    for (auto round = rounds.begin(); round != rounds.end() && std::ssize(all) < count; ++round) {
        const Examples mixed = shuffled(*round, ordering);
        all.insert(all.end(), mixed.begin(), mixed.end());
    }
    all.resize(std::min<Count>(count, std::ssize(all)));
    return all;
}

} // namespace

Examples selectExamples(const std::vector<Example>& rows, Count count, Selection selection,
                        Random random) {
    if (selection == Selection::Random)
        return drawExamples(rows, count, random);
    if (selection == Selection::Balanced)
        return balancedRows(rows, count, random);
    Examples first;
    for (const Example& row : std::span(rows).first(std::min<Count>(count, std::ssize(rows))))
        first.push_back(&row);
    return first;
}

std::vector<Examples> ordersOf(const Examples& examples, Count count, Random random) {
    Count possible = 1;
    for (Count size = 2; size <= std::ssize(examples) && possible < count; ++size)
        possible *= size;
    std::vector<Examples> orders{examples};
    while (std::ssize(orders) < count) {
        Examples order = std::ssize(orders) < possible ? shuffled(examples, random)
                                                       : orders[orders.size() - possible];
        if (std::ssize(orders) >= possible ||
            std::find(orders.begin(), orders.end(), order) == orders.end())
            orders.push_back(std::move(order));
    }
    return orders;
}

Example mislabelled(Example example, const std::vector<Example>& rows, Random& random) {
    const Options& options = *example.options;
    if (!example.isOpen) {
        if (options.size() > 1)
            example.answer = random.otherThan(example.answer, static_cast<int>(options.size()));
        return example;
    }
    Examples others;
    for (const Example& row : rows) {
        if (std::find(options.begin(), options.end(), row.label()) == options.end())
            others.push_back(&row);
    }
    if (!others.empty()) {
        const Example& other = *others[random.below(static_cast<int>(others.size()))];
        example.options = other.options;
        example.answer = other.answer;
    }
    return example;
}

} // namespace icl::lm
