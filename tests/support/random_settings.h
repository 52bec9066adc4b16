#pragma once

#include "core/base/strings.h"
#include "core/lab/experiment.h"

#include <cmath>

namespace icl::test {

/// Draws from anywhere in the range: its ends, evenly, or evenly in its orders of magnitude.
inline double drawNumber(const Range& range, bool isWhole, Random& random) {
    const double low = range.excludesLow ? std::nextafter(range.low, INFINITY) : range.low;
    const double high = std::min(isWhole ? 0x1p62 : 1e300,
                                 range.excludesHigh ? std::nextafter(range.high, 0) : range.high);
    const double least = std::max(low, isWhole ? 1 : 1e-9);
    const int manner = random.below(8);
    const double drawn = manner == 0   ? low
                         : manner == 1 ? high
                         : manner == 2
                             ? std::lerp(low, high, random.uniform())
                             : least * std::pow(std::min(high, 1e18) / least, random.uniform());
    return std::clamp(isWhole ? std::round(drawn) : drawn, low, high);
}

inline std::string drawWords(const Parameter& row, Random& random) {
    // Few random words would be a template, or name a head.
    const Keys whole = row.key == "ablate"        ? Keys{"", "0.0", "0.1,1.0", "9.9"}
                       : row.key == "label_words" ? Keys{"", "", "positive:é東", "positive"}
                       : row.key == "pair_rows"
                           ? Keys{"", "a => b\nc => d", "a => b => $x$\né => => 東",
                                  "x => 1 => 2\ny => 3 => 3\nz => 4 => 44"}
                           : row.names;
    if (!whole.empty() && random.chance(0.9))
        return whole[random.below(static_cast<int>(whole.size()))];
    const Keys parts = row.key == "word_edits" ? Keys{"q.1=t1c1 ", "1.2=t0c1 ", "9.99=t300c0 "}
                       : row.key == "mixes"
                           ? Keys{"1Sim,", "2Diff,", "50Sim1Diff,", "none,"}
                           : Keys{"a => b\n", "é東 ", "$x$,", "\n", "1", std::string(400, 'w')};
    std::string text;
    while (random.chance(0.7))
        text += parts[random.below(static_cast<int>(parts.size()))];
    return text.substr(0, row.longest);
}

inline std::optional<Value> drawValue(const Parameter& row, Random& random) {
    switch (row.kind) {
    case Parameter::Kind::Integer:
        return static_cast<Count>(drawNumber(row.range, true, random));
    case Parameter::Kind::Real:
        return drawNumber(row.range, false, random);
    case Parameter::Kind::Choice:
        return row.choices[random.below(static_cast<int>(row.choices.size()))].key;
    case Parameter::Kind::Words:
        return drawWords(row, random);
    case Parameter::Kind::Source:
        if (row.takesHubNames)
            break;
        return row.names[random.below(static_cast<int>(row.names.size()))];
    case Parameter::Kind::List: {
        std::vector<double> numbers(static_cast<std::size_t>(drawNumber(
            {static_cast<double>(row.fewest), static_cast<double>(row.most)}, true, random)));
        for (double& number : numbers)
            number = drawNumber(row.range, row.wholeNumbers, random);
        return numbers;
    }
    case Parameter::Kind::File:
        break;
    }
    return std::nullopt;
}

/// Redraws one, a few or all of the experiment's parameters in `base`, from their whole ranges.
inline Settings drawSettings(const Experiment& experiment, Settings base, Random& random) {
    const double chance =
        random.chance(0.2)
            ? 1
            : (1.0 + random.below(4)) / static_cast<double>(experiment.parameters.size());
    for (const std::string& key : experiment.parameters) {
        const bool isChoice = parameter(key).kind == Parameter::Kind::Choice;
        const std::optional<Value> value = random.chance(isChoice ? 0.5 : chance)
                                               ? drawValue(parameter(key), random)
                                               : std::nullopt;
        try {
            if (value)
                base.set(key, *value);
        } catch (const InputError&) {
            // The draw was a list of zeros, or a text that was cut inside a character.
        }
    }
    // The ties are usually mended, as in the window.
    return random.chance(0.9) ? base.fitted().forExperiment(experiment.name).narrowed() : base;
}

inline std::string differences(const Settings& drawn, const Settings& base) {
    std::string text;
    for (const auto& [key, value] : drawn.chosen()) {
        if (value != base.get(key))
            text += " " + key + "=" + excerpt(formatValue(value)).plain();
    }
    return text;
}

} // namespace icl::test
