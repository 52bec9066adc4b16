#include "core/experiments/context_length/length_stages.h"

namespace icl {
namespace {

constexpr Count curvesPerFamily = 3;

/// A claim of the poster names a parameter, and the way that the best length should follow it.
struct Claim {
    std::string key;
    double factor = 1; ///< Neighbouring curves differ by this.
    int below = 1;     ///< So many curves lie below the user's value, where the range allows.
    int expected = 1;  ///< The trend should have this sign.
    Text title;
    Text bestTitle;
    Text label;
};

std::vector<Claim> claimsFor(const Settings& settings) {
    std::vector<Claim> claims{{"examples", 4, 1, 1, Text::tr("More data"),
                               Text::tr("Best length and data"), Text::formula("$D$ = %1")},
                              {"width", 4, 2, 1, Text::tr("A wider network"),
                               Text::tr("Best length and width"), Text::tr("Width %1")},
                              {"locality", 2, 1, -1, Text::tr("A more local task"),
                               Text::tr("Best length and $γ$"), Text::formula("$γ$ = %1")}};
    if (stages::isLinear(settings))
        claims.erase(claims.begin() + 1); // Least squares has no width.
    return claims;
}

struct Family {
    Family(Claim stated, const Settings& settings) : claim(std::move(stated)) {
        const Parameter& row = parameter(claim.key);
        const double own = asNumber(settings.get(claim.key)).value_or(0);
        const auto valueAt = [&](int power) {
            const double value = own * std::pow(claim.factor, power);
            return row.kind == Parameter::Kind::Integer ? std::floor(value) : value;
        };
        int first = -claim.below;
        while (!settings.range(row).contains(valueAt(first)))
            ++first;
        while (!settings.range(row).contains(valueAt(first + curvesPerFamily - 1)))
            --first;
        for (int member = 0; member < curvesPerFamily; ++member)
            values.push_back(valueAt(first + member));
    }

    /// Returns +1 or −1 if the best lengths at the two ends are clearly apart, and 0 if they are
    /// not.
    std::optional<int> trend() const {
        const auto first = curves.front().bestRange();
        const auto last = curves.back().bestRange();
        if (!first || !last || isCapped())
            return std::nullopt;
        return last->low > first->high ? 1 : last->high < first->low ? -1 : 0;
    }
    /// Says whether the middle curve's best length lies clearly outside the span of the two ends'.
    bool turnsBack() const {
        const auto range = [&](std::size_t member) {
            return curves[member].bestRange().value_or(Interval{0, INFINITY});
        };
        return range(1).low > std::max(range(0).high, range(2).high) ||
               range(1).high < std::min(range(0).low, range(2).low);
    }
    /// Says whether both ends do best at the longest length tried, which hides any trend.
    bool isCapped() const {
        return bestLength(0) == curves[0].lengths.back() &&
               bestLength(curves.size() - 1) == curves[0].lengths.back();
    }
    std::optional<int> bestLength(std::size_t member) const {
        const auto best = curves[member].best();
        return best ? std::optional(curves[member].lengths[*best]) : std::nullopt;
    }

    Claim claim;
    std::vector<double> values;
    std::vector<LengthCurve> curves; ///< These are added as they are measured.
};

Figure familyFigure(const Family& family, bool finished) {
    const bool hasExact = !family.curves[0].exactLoss.empty();
    Figure figure{.id = family.claim.key,
                  .title = family.claim.title,
                  .x = stages::lengthAxis(family.curves[0].lengths),
                  .y = {.title = Text::tr("Loss")}};
    Series stars{"best",
                 {},
                 Series::Kind::Points,
                 {.hue = Hue::Black, .marker = Marker::Star, .weight = 1.1}};
    for (std::size_t member = 0; member < family.curves.size(); ++member) {
        const LengthCurve& curve = family.curves[member];
        Series& line = figure.series.emplace_back(
            Series{"curve-" + std::to_string(member + 1),
                   family.claim.label.arg(Text::number(family.values[member])), Series::Kind::Line,
                   Look::category(member)});
        line.look.marker = Marker::None;
        for (std::size_t index = 0; index < curve.lengths.size(); ++index) {
            if (hasExact)
                line.add(curve.lengths[index], curve.exactLoss[index]);
            else
                stages::addWithError(line, curve.lengths[index], curve.loss(index),
                                     curve.error(index));
        }
        if (const auto best = curve.best(); best && (finished || member + 1 < family.curves.size()))
            stars.add(line.x[*best], line.y[*best]);
    }
    figure.caption = !finished  ? Text::tr("Still training.")
                     : hasExact ? Text::tr("Exact. Stars mark the lowest loss.")
                     : stages::hasErrors(figure.series[0])
                         ? Text::tr("Stars: lowest loss. Bands: ±1 s.e.")
                         : Text::tr("One repeat. Stars: lowest loss.");
    // A curve with too few examples for any length has nothing to draw, or to name in the legend.
    std::erase_if(figure.series, [&](const Series& line) {
        return finished &&
               std::all_of(line.y.begin(), line.y.end(), [](double y) { return std::isnan(y); });
    });
    figure.series.push_back(stars);
    return figure;
}

Text trendCaption(const Family& family) {
    const auto first = family.bestLength(0);
    const auto last = family.bestLength(family.curves.size() - 1);
    if (!first || !last)
        return Text::tr("Too few examples to compare.");
    const auto trend = family.trend();
    const bool isPostersTest = family.claim.key == "examples";
    const Text pattern =
        family.curves[0].lengths.size() == 1 ? Text::tr("Only %1 was tried. Add lengths.")
        : family.turnsBack()                 ? Text::tr("%1, then %3, then %2: no steady trend.")
        : family.isCapped()                  ? Text::tr("%1 is the longest tried. Lower $D$.")
        : *first == *last                    ? Text::tr("It is %1 at both ends: no trend shows.")
        : !trend                          ? Text::tr("It moves from %1 to %2, in a single repeat.")
        : *trend == 0                     ? Text::tr("It moves from %1 to %2: within the noise.")
        : *trend == family.claim.expected ? Text::tr("It moves from %1 to %2, as claimed.")
        : isPostersTest                   ? Text::tr("It moves from %1 to %2: against the claim.")
                                          : Text::tr("It moves from %1 to %2 in this world.");
    const Text found = pattern.arg(*first).arg(*last).arg(family.bestLength(1).value_or(0));
    return isPostersTest || trend == family.claim.expected
               ? found
               : Text::joined({found, Text::tr("The poster tests this on real models.")}, " ");
}

Figure trendFigure(const Family& family) {
    const double margin = std::pow(family.claim.factor, 0.3);
    Figure figure{.id = "best-" + family.claim.key,
                  .title = family.claim.bestTitle,
                  .caption = trendCaption(family),
                  .x = {.title = parameter(family.claim.key).title(),
                        .low = family.values.front() / margin,
                        .high = family.values.back() * margin,
                        .scale = Scale::Log,
                        .ticks = family.values},
                  .y = stages::lengthAxis(family.curves[0].lengths),
                  .series = {{"trend", {}, Series::Kind::Line, {.hue = Hue::Grey, .weight = 0.7}}}};
    figure.y.title = Text::tr("Best length");
    // The poster tests only its claim on data by training, so this world cannot refute the others.
    if (family.claim.key != "examples")
        figure.handover =
            Figure::Handover{Text::tr("On real models"), {"probe=retrieval"}, "gpt2-context"};
    Series best{"best",
                {},
                Series::Kind::Points,
                {.hue = Hue::Black, .marker = Marker::Star, .weight = 1.1}};
    for (std::size_t member = 0; member < family.curves.size(); ++member) {
        const auto found = family.bestLength(member);
        const double length = found ? static_cast<double>(*found) : NAN;
        figure.series[0].add(family.values[member], length);
        best.add(family.values[member], length,
                 family.curves[member].bestRange().value_or(Interval{NAN, NAN}));
    }
    figure.series.push_back(best);
    return figure;
}

Datum summariseFamily(const Family& family) {
    std::vector<std::optional<int>> best;
    std::vector<std::optional<Interval>> ranges;
    for (std::size_t member = 0; member < family.curves.size(); ++member) {
        best.push_back(family.bestLength(member));
        ranges.push_back(family.curves[member].bestRange());
    }
    return Datum::Record{{"trend", family.trend()},
                         {"values", family.values},
                         {"best_length", best},
                         {"best_length_interval", ranges}};
}

Result runBestLength(const Settings& settings, const Context& context) {
    const std::vector<Claim> claims = claimsFor(settings);
    Result result;
    Count part = 0;
    for (const Claim& claim : claims) {
        Family family(claim, settings);
        for (const double value : family.values) {
            Settings varied = settings;
            varied.set(claim.key, value);
            LengthCurve& curve = family.curves.emplace_back();
            curve = stages::lengthCurve(
                varied, stages::partOf(context, part++, curvesPerFamily * std::ssize(claims)),
                [&](const LengthCurve& soFar) {
                    context.show([&] {
                        curve = soFar;
                        return Result{.figures = {familyFigure(family, false)}};
                    });
                });
        }
        result.summary.add(claim.key, summariseFamily(family));
        if (context.detail != Detail::Summary)
            result.figures.insert(result.figures.end(),
                                  {familyFigure(family, true), trendFigure(family)});
        context.show([&] { return result; });
    }
    if (!stages::isLinear(settings) && settings.count("repeats") > 1)
        result.notices.push_back(
            Text::tr("A bar covers the lengths that may be as good as the starred one, at 95%. A "
                     "trend counts only if the first and last bars do not overlap."));
    return result;
}

double bestLengthMemory(const Settings& settings) {
    Settings widest = settings;
    widest.set("width", Count{std::max(settings.integer("width"), 64)});
    return (curvesPerFamily + 1) * stages::curveBytes(widest);
}

Equation bestLengthEquation(const Settings& settings) {
    return {
        Text::formula(R"(l^* = \text{argmin}_l \text{%3}(l; D = %1, γ = %2))")
            .arg(settings.count("examples"))
            .arg(Text::number(settings.real("locality")))
            .arg(Text::tr("loss")),
        Text::tr(
            "The poster shows the claim on data by training, as here. It shows the other two on "
            "frozen language models, so a flat line for them here refutes nothing."),
        Text::tr("Shi et al., poster §3"),
        Text::tr("Does the best context length grow with more data or a larger network, and shrink "
                 "when only recent words matter?")};
}

SummaryFields bestLengthFields() {
    return {
        {"examples", Text::tr("Best length and data"),
         Text::tr("This record lists three values of D under values, and context-length's results "
                  "for them under best_length and best_length_interval. Its trend is 1 or −1 if "
                  "the best length clearly rises or falls, 0 if neither, and null with one repeat "
                  "of a network, too few examples, or both ends best at the longest length.")},
        {"width", Text::tr("Best length and width"),
         Text::tr("This is the same record for three widths. It is absent with world=linear.")},
        {"locality", Text::tr("Best length and $γ$"),
         Text::tr("This is the same record for three localities.")}};
}

} // namespace

Experiment bestLengthExperiment() {
    return {.name = "best-length",
            .title = Text::tr("Three claims"),
            .about = Text::tr("Tests whether the best context length grows with the data and the "
                              "width, and shrinks with the locality."),
            .page = "context-length",
            .parameters = stages::curveKeys(),
            .figures = {"examples", "width", "locality", "best-examples", "best-width",
                        "best-locality"},
            .fields = bestLengthFields(),
            .mainField = "examples.trend",
            .compute = runBestLength,
            .idle = stages::idleCurveKeys,
            .memory = bestLengthMemory,
            .memoryKey = "repeats",
            .prepared = {Keys()},
            .views = {{Text::tr("Three claims"),
                       bestLengthEquation,
                       {{"examples", "width", "locality"},
                        {"best-examples", "best-width", "best-locality"}}}},
            .ownGroup = "lengths"};
}

} // namespace icl
