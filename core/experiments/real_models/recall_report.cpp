#include "core/experiments/real_models/recall_report.h"

#include "core/experiments/common/evidence.h"
#include "core/experiments/context_length/length_stages.h"
#include "core/experiments/real_models/remarks.h"
#include "core/tasks/retrieval.h"

#include <numeric>

namespace icl::jobs {
namespace {

double chanceOfRecall() {
    return 1 / static_cast<double>(lm::FactList::cities().size());
}

Interval recallInterval(const Sample& sample, double lowest = 0) {
    const Interval interval = sample.interval().value_or(Interval{NAN, NAN});
    return {std::max(interval.low, lowest), std::min(interval.high, 1.0)};
}

/// One model's accuracy on each list, at each length and for one locality.
class RecallCurve {
public:
    RecallCurve(const Recall& recall, std::size_t model, Count facts, double locality)
        : lengths_(recall.lengths), byLength_(lengths_.size()) {
        const std::vector<double> shares = lm::distanceShares(facts, locality);
        for (const std::string& list : recall.models[model].lists) {
            auto next = list.begin();
            for (std::size_t index = 0; index < lengths_.size(); ++index) {
                std::vector<double> hits(lengths_[index]);
                for (double& hit : hits)
                    hit = *next++ == '1' ? 1 : 0;
                byLength_[index].push_back(lm::recallAccuracy(hits, shares));
            }
        }
        for (std::size_t index = 0; index < lengths_.size(); ++index)
            best_ = at(index).mean() > at(best_).mean() ? index : best_;
    }

    Sample at(std::size_t index) const { return Sample::of(byLength_[index]); }
    std::size_t best() const { return best_; }
    int bestLength() const { return lengths_[best_]; }
    /// Returns how far a length lies below the best, list by list.
    Sample fallTo(std::size_t index) const {
        return evidence::differences(byLength_[best_], byLength_[index]);
    }
    Sample fall() const { return fallTo(lengths_.size() - 1); }
    /// Returns how much less the longest context harms this model than the other, list by list.
    Sample lessHarmThan(const RecallCurve& other) const {
        Sample less;
        for (std::size_t list = 0; list < std::min(byLength_[0].size(), other.byLength_[0].size());
             ++list)
            less.add(other.byLength_[other.best_][list] - other.byLength_.back()[list] -
                     (byLength_[best_][list] - byLength_.back()[list]));
        return less;
    }
    /// Spans the lengths that cannot be told from the best.
    Interval bestRange() const {
        Interval range{static_cast<double>(bestLength()), static_cast<double>(bestLength())};
        for (std::size_t index = 0; index < lengths_.size(); ++index) {
            if (evidence::sign(fallTo(index)) <= 0)
                range = {std::min<double>(range.low, lengths_[index]),
                         std::max<double>(range.high, lengths_[index])};
        }
        return range;
    }

    Datum summary() const {
        Datum::List accuracy;
        Datum::List intervals;
        for (std::size_t index = 0; index < lengths_.size(); ++index) {
            accuracy.emplace_back(at(index).mean());
            intervals.emplace_back(recallInterval(at(index)));
        }
        return Datum::Record{
            {"accuracy", accuracy},        {"accuracy_interval", intervals},
            {"best_length", bestLength()}, {"best_length_interval", bestRange()},
            {"fall", fall().mean()},       {"fall_interval", recallInterval(fall(), -1)}};
    }

private:
    std::vector<int> lengths_;
    std::vector<std::vector<double>> byLength_;
    std::size_t best_ = 0;
};

class RecallReport {
public:
    RecallReport(const Recall& recall, const Settings& settings)
        : recall_(recall), facts_(settings.count("facts")), locality_(settings.real("locality")) {
        const std::vector<double> shares = lm::distanceShares(facts_, locality_);
        for (const int length : recall.lengths)
            visible_.push_back(
                std::min(1.0, std::accumulate(shares.begin(), shares.begin() + length, 0.0)));
        for (std::size_t model = 0; model < recall.models.size(); ++model)
            curves_.emplace_back(recall, model, facts_, locality_);
    }

    Datum summary() const {
        Datum all = Datum::Record{{"lengths", recall_.lengths}, {"visible", visible_}};
        const Datum own = curves_[0].summary();
        for (const Datum::Field& field : std::get<Datum::Record>(own.storage()))
            all.add(field.name, field.value);
        Datum::List others;
        for (const RecallCurve& curve : std::span(curves_).subspan(1)) {
            const Sample less = curve.lessHarmThan(curves_[0]);
            others.push_back(curve.summary());
            others.back().add("less_harm", less.mean());
            others.back().add("less_harm_interval", recallInterval(less, -1));
        }
        all.add("others", others);
        return all;
    }

    Figure curveFigure() const {
        Figure figure{.id = "curve",
                      .title = Text::tr("Recalling a fact"),
                      .caption = evidence::sentences({curveCaption(), sizeCaption()}),
                      .x = factsAxis(Text::tr("Facts that the model sees, $l$")),
                      .y = {.title = Text::tr("Share of questions"), .low = 0, .high = 1}};
        Series stars{"best",
                     {},
                     Series::Kind::Points,
                     {.hue = Hue::Black, .marker = Marker::Star, .weight = 1.2}};
        for (std::size_t model = 0; model < curves_.size(); ++model) {
            Series& line = figure.series.emplace_back(lineOf(model, "accuracy"));
            for (std::size_t index = 0; index < recall_.lengths.size(); ++index)
                line.add(recall_.lengths[index], curves_[model].at(index).mean(),
                         recallInterval(curves_[model].at(index)));
            stars.add(line.x[curves_[model].best()], line.y[curves_[model].best()]);
        }
        figure.series.push_back({"visible",
                                 Text::tr("Fact in view"),
                                 Series::Kind::Line,
                                 {.hue = Hue::Grey, .dash = Dash::Dashed},
                                 figure.series[0].x,
                                 visible_});
        figure.series.push_back(
            Series::level("chance", Text::tr("Chance"), chanceOfRecall(), Look::guide()));
        figure.series.push_back(stars);
        if (curves_.size() == 1 &&
            recall_.models[0].name == formatValue(parameter("model").fallback))
            figure.handover = Figure::Handover{
                Text::tr("Compare sizes"),
                {"other_models=distilbert/distilgpt2,openai-community/gpt2-medium"},
                "gpt2-context"};
        return figure;
    }

    Figure localityFigure() const {
        const std::vector<double> localities{0, 1, 2, 4, 8, 16, 32, 64, 100};
        Figure figure{.id = "locality",
                      .title = Text::tr("Best length and $γ$"),
                      .x = {.title = parameter("locality").title(),
                            .low = 0,
                            .high = 110,
                            .scale = Scale::Counts,
                            .ticks = {0, 2, 8, 32, 100}},
                      .y = factsAxis(Text::tr("Best length"))};
        for (std::size_t model = 0; model < curves_.size(); ++model) {
            Series& line = figure.series.emplace_back(lineOf(model, "best"));
            for (const double locality : localities) {
                const RecallCurve curve(recall_, model, facts_, locality);
                line.add(locality, curve.bestLength(), curve.bestRange());
            }
        }
        const Series& own = figure.series[0];
        figure.caption =
            (own.high.back() < own.low[0] ? Text::tr("As the task gets more local, it shrinks from "
                                                     "%1 to %2, as the poster claims.")
             : own.low.back() > own.high[0]
                 ? Text::tr(
                       "As the task gets more local, it grows from %1 to %2: against the claim.")
                 : Text::tr("For %3 it goes from %1 to %2, but the bands at the two ends overlap."))
                .arg(std::lround(own.y[0]))
                .arg(std::lround(own.y.back()))
                .arg(own.name);
        figure.series.push_back(Series::current({}, locality_));
        return figure;
    }

    /// Shows why: a fact that is in view gets harder to find among more others.
    Figure recallFigure() const {
        Figure figure{.id = "recall",
                      .title = Text::tr("Finding a fact that is in view"),
                      .x = factsAxis(Text::tr("Facts that the model sees, $l$")),
                      .y = {.title = Text::tr("Share of questions"), .low = 0, .high = 1}};
        for (std::size_t model = 0; model < curves_.size(); ++model) {
            Series& line = figure.series.emplace_back(lineOf(model, "recall"));
            Count first = 0;
            for (const int length : recall_.lengths) {
                Sample found;
                for (const std::string& list : recall_.models[model].lists)
                    found.add(static_cast<double>(std::count(list.begin() + first,
                                                             list.begin() + first + length, '1')) /
                              length);
                line.add(length, found.mean(), recallInterval(found));
                first += length;
            }
        }
        const Series& own = figure.series[0];
        figure.caption = Text::tr("%1 finds %2 of them among %3, and %4 among %5.")
                             .arg(own.name)
                             .arg(Text::percent(own.y[0]))
                             .arg(recall_.lengths[0])
                             .arg(Text::percent(own.y.back()))
                             .arg(recall_.lengths.back());
        return figure;
    }

private:
    Axis factsAxis(Text title) const {
        Axis axis = stages::lengthAxis(recall_.lengths);
        axis.title = std::move(title);
        return axis;
    }

    Series lineOf(std::size_t model, const std::string& id) const {
        return {model == 0 ? id : id + "-" + std::to_string(model + 1),
                shortModelName(recall_.models[model].name), Series::Kind::Line,
                Look::category(model)};
    }

    /// Sets the largest model against the smallest.
    Text sizeCaption() const {
        const auto [smallest, largest] = std::minmax_element(
            recall_.models.begin(), recall_.models.end(),
            [](const auto& a, const auto& b) { return a.weightBytes < b.weightBytes; });
        if (smallest->weightBytes == largest->weightBytes)
            return {};
        const int sign = evidence::sign(curves_[largest - recall_.models.begin()].lessHarmThan(
            curves_[smallest - recall_.models.begin()]));
        return (sign > 0   ? Text::tr("The longest context harms the largest model, %1, less than "
                                        "%2, as the poster claims.")
                : sign < 0 ? Text::tr("The longest context harms the largest model, %1, more than "
                                      "%2: against the poster's claim.")
                           : Text::tr("The longest context does not clearly harm the largest "
                                      "model, %1, less than %2."))
            .arg(shortModelName(largest->name))
            .arg(shortModelName(smallest->name));
    }

    Text curveCaption() const {
        const RecallCurve& own = curves_[0];
        const std::size_t last = recall_.lengths.size() - 1;
        const Text claim =
            recallInterval(own.at(own.best())).low <= chanceOfRecall()
                ? Text::tr("No length does clearly better than chance.")
            : last == 0          ? Text::tr("$l$ = %1 gives %2.")
            : own.best() == last ? Text::tr("The longest context does best, with %2.")
            : evidence::sign(own.fall()) > 0
                ? Text::tr("$l$ = %1 does best, with %2. The longest falls to %3.")
                : Text::tr(
                      "$l$ = %1 does best, with %2, but the longest is within the noise at %3.");
        return Text::joined({Text::tr("%1 on %2 lists of facts.")
                                 .arg(shortModelName(recall_.models[0].name))
                                 .arg(std::ssize(recall_.models[0].lists)),
                             claim.arg(own.bestLength())
                                 .arg(Text::percent(own.at(own.best()).mean()))
                                 .arg(Text::percent(own.at(last).mean()))},
                            " ");
    }

    const Recall& recall_;
    Count facts_;
    double locality_;
    std::vector<double> visible_;
    std::vector<RecallCurve> curves_;
};

} // namespace

Recall Recall::from(const Datum& basis) {
    Recall recall;
    for (const Datum& length : std::get<Datum::List>(basis["lengths"].storage()))
        recall.lengths.push_back(static_cast<int>(length.number().value_or(0)));
    for (const Datum& model : std::get<Datum::List>(basis["models"].storage())) {
        OfModel& own = recall.models.emplace_back(
            OfModel{model["name"].toText(), model["bytes"].number().value_or(0)});
        for (const Datum& list : std::get<Datum::List>(model["lists"].storage()))
            own.lists.push_back(list.toText());
    }
    return recall;
}

Result Recall::report(const Settings& settings) const {
    const RecallReport made(*this, settings);
    Datum::List stored;
    for (const OfModel& model : models)
        stored.emplace_back(Datum::Record{
            {"name", model.name}, {"bytes", model.weightBytes}, {"lists", model.lists}});
    return {.summary = made.summary(),
            .figures = {made.curveFigure(), made.localityFigure(), made.recallFigure()},
            .basis = Datum::Record{{"lengths", lengths}, {"models", stored}}};
}

} // namespace icl::jobs
