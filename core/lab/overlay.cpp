#include "core/lab/overlay.h"

#include "core/lab/sweep_titles.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace icl {
namespace {

bool sameNumbers(const std::vector<double>& some, const std::vector<double>& others) {
    return std::equal(
        some.begin(), some.end(), others.begin(), others.end(),
        [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); });
}

/// Measured points that happen to agree are still each run's own, and those have intervals.
bool isCommon(const Series& series, const std::vector<Layer>& layers) {
    return series.low.empty() && series.tags.empty() && series.kind != Series::Kind::Bars &&
           std::all_of(layers.begin(), layers.end(), [&](const Layer& layer) {
               const Series* const twin = layer.figure.find(series.id);
               return twin != nullptr && sameNumbers(twin->x, series.x) &&
                      sameNumbers(twin->y, series.y);
           });
}

void widenToHold(Axis& axis, const Axis& other) {
    axis.low = axis.low && other.low ? std::min(axis.low, other.low) : std::nullopt;
    axis.high = axis.high && other.high ? std::max(axis.high, other.high) : std::nullopt;
    if (axis.ticks != other.ticks)
        axis.ticks.clear();
}

/// Adds a layer's names to an axis, and moves its points to where those now stand.
void mergeCategories(Axis& axis, const Axis& own, std::vector<Series>& series,
                     std::vector<double> Series::*positions) {
    std::map<std::string, double> places;
    for (const Text& name : axis.categories)
        places.try_emplace(name.markup(), static_cast<double>(&name - axis.categories.data()));
    std::vector<double> moves;
    for (const Text& name : own.categories) {
        const std::size_t index = moves.size();
        // Names may repeat, and then stay where they are.
        if (index < axis.categories.size() && axis.categories[index].markup() == name.markup()) {
            moves.push_back(0);
            continue;
        }
        const auto [place, isNew] =
            places.try_emplace(name.markup(), static_cast<double>(axis.categories.size()));
        if (isNew)
            axis.categories.push_back(name);
        moves.push_back(place->second - static_cast<double>(index));
    }
    for (Series& one : series) {
        for (double& position : one.*positions) {
            if (position > -0.5 && position < static_cast<double>(moves.size()) - 0.5)
                position += moves[std::lround(position)];
        }
    }
}

Table stackedTables(const std::vector<Layer>& layers) {
    Table whole = layers[0].figure.table.value_or(Table());
    whole.rows.clear();
    for (const Layer& layer : layers) {
        const Table own = layer.figure.table.value_or(Table());
        for (const std::vector<Table::Cell>& cells : own.rows) {
            std::vector<Table::Cell>& row = whole.rows.emplace_back(cells);
            row.insert(row.begin(), Table::Cell{layer.label});
        }
    }
    whole.columns.insert(whole.columns.begin(), Text::tr("Setting"));
    return whole;
}

class PlotOverlay {
public:
    PlotOverlay(Figure& whole, const std::vector<Layer>& layers, const FigureEdits& edits)
        : whole_(whole), edits_(edits), runs_(layers.size()) {
        bool hasBars = false;
        std::set<Dash> dashes;
        for (const Layer& layer : layers) {
            dashes.insert(Look::category(layer.style.value_or(0)).dash);
            for (const Series& series : layer.figure.series) {
                if (isCommon(series, layers)) {
                    common_.insert(series.id);
                } else if (isData(series)) {
                    data_.try_emplace(series.id, data_.size());
                    hasBars = hasBars || series.kind == Series::Kind::Bars;
                }
            }
        }
        by_ = data_.size() <= 1        ? By::Look
              : hasBars                ? By::Tint
              : dashes.size() == runs_ ? By::Dash
                                       : By::Hue;
        whole.series.clear();
        whole.notes.clear();
    }

    void add(Layer layer, std::size_t run) {
        std::vector<Series>& own = layer.figure.series;
        widenToHold(whole_.x, layer.figure.x);
        widenToHold(whole_.y, layer.figure.y);
        mergeCategories(whole_.x, layer.figure.x, own, &Series::x);
        mergeCategories(whole_.y, layer.figure.y, own, &Series::y);
        if (whole_.gradient && layer.figure.gradient) {
            whole_.gradient->low = std::min(whole_.gradient->low, layer.figure.gradient->low);
            whole_.gradient->high = std::max(whole_.gradient->high, layer.figure.gradient->high);
        }
        for (Series& series : own) {
            if (!common_.contains(series.id))
                addOwn(std::move(series), layer, run);
            else if (std::none_of(guides_.begin(), guides_.end(),
                                  [&](const Series& guide) { return guide.id == series.id; }))
                guides_.push_back(std::move(series));
        }
        ++added_;
    }

    /// The legend names the series, then the runs, and then the guides.
    void finish() {
        for (const std::vector<Series>* part : {&keys_, &runKeys_, &guides_})
            whole_.series.insert(whole_.series.end(), part->begin(), part->end());
    }

private:
    /// What tells the runs apart. With one series each, all of a look does.
    enum class By { Look, Dash, Hue, Tint };

    static bool isData(const Series& series) {
        return series.kind != Series::Kind::Level && series.kind != Series::Kind::Upright;
    }
    static void addKey(std::vector<Series>& keys, Series key) {
        if (std::none_of(keys.begin(), keys.end(),
                         [&](const Series& one) { return one.id == key.id; }))
            keys.push_back(std::move(key));
    }

    /// Makes a look show its run.
    void mark(Look& look, Series::Kind kind, const Look& run) const {
        const bool isGuide = kind == Series::Kind::Level || kind == Series::Kind::Upright;
        if (by_ == By::Look || by_ == By::Hue) {
            look.hue = run.hue;
            look.colour = run.colour;
        }
        if (by_ == By::Dash || (by_ == By::Look && !isGuide) ||
            (by_ == By::Tint && kind != Series::Kind::Bars))
            look.dash = run.dash;
        if (look.marker != Marker::None &&
            (by_ == By::Look || (by_ != By::Hue && kind == Series::Kind::Points)))
            look.marker = run.marker;
        if (by_ == By::Tint && kind == Series::Kind::Bars)
            look.weight = std::lerp(0.45, 1.0,
                                    static_cast<double>(added_) /
                                        std::max(1.0, static_cast<double>(runs_) - 1));
    }

    void addOwn(Series series, const Layer& layer, std::size_t run) {
        const std::string id = runId(run, series.id);
        if (!edits_.of(id).shown.value_or(true))
            return;
        const Look ofRun = Look::category(layer.style.value_or(run));
        if (by_ == By::Hue && isData(series))
            series.look = Look::category(data_.at(series.id));
        // The legend has a key for each series and one for each run, unless the two make one key.
        const bool isOwnKey =
            by_ == By::Look ? isData(series)
                            : by_ == By::Tint &&
                                  (series.kind != Series::Kind::Bars || runs_ * data_.size() <= 6);
        if (!isOwnKey) {
            Series key{series.id, series.name, isData(series) ? series.kind : Series::Kind::Line,
                       series.look};
            key.isInLegend = std::exchange(series.isInLegend, false);
            if (by_ == By::Dash)
                key.look.dash = Dash::Solid;
            else if (by_ != By::Tint)
                mark(key.look, Series::Kind::Level, {.hue = Hue::Black});
            addKey(keys_, key);
        }
        if (!isOwnKey && (by_ != By::Look || data_.empty())) {
            Series key{runId(run),
                       layer.label,
                       by_ == By::Tint ? Series::Kind::Bars : Series::Kind::Line,
                       {.hue = by_ == By::Tint ? Hue::Black : Hue::Grey}};
            key.isInLegend = edits_.legend;
            mark(key.look, key.kind, ofRun);
            edits_.of(key.id).applyTo(key);
            addKey(runKeys_, key);
            if (by_ == By::Dash && series.kind == Series::Kind::Points)
                runKeys_.back().look.marker = ofRun.marker;
        }
        mark(series.look, series.kind, ofRun);
        const bool isSole = by_ == By::Look && isData(series);
        series.isInLegend = series.isInLegend && (isSole || !series.name.empty());
        series.name = isSole || series.name.empty()
                          ? layer.label
                          : Text::formula("%1, %2").arg(series.name).arg(layer.label);
        series.id = id;
        SeriesEdits style = edits_.of(runId(run));
        style.name.reset(); // The label has it already.
        style.applyTo(series);
        edits_.of(id).applyTo(series);
        whole_.series.push_back(std::move(series));
    }

    Figure& whole_;
    const FigureEdits& edits_;
    std::size_t runs_;
    std::size_t added_ = 0;
    By by_ = By::Look;
    std::set<std::string> common_;
    std::map<std::string, std::size_t>
        data_; ///< These are the other series that are no guides, in order.
    std::vector<Series> keys_;
    std::vector<Series> runKeys_;
    std::vector<Series> guides_;
};

} // namespace

bool canOverlay(const Figure& figure, const Figure& other) {
    if (figure.table && other.table)
        return Text::joined(figure.table->columns, "\n").markup() ==
               Text::joined(other.table->columns, "\n").markup();
    const auto agree = [](const Axis& one, const Axis& two) {
        return one.title.markup() == two.title.markup() &&
               one.categories.empty() == two.categories.empty() && one.labelled && two.labelled;
    };
    return figure.isPlot() && other.isPlot() && !figure.heat && !other.heat &&
           agree(figure.x, other.x) && agree(figure.y, other.y);
}

Figure overlaid(const std::vector<Layer>& layers, const FigureEdits& edits) {
    if (layers.size() == 1)
        return edits.applied(layers[0].figure);
    std::vector<Layer> shown;
    std::vector<std::size_t> runs;
    for (std::size_t run = 0; run < layers.size(); ++run) {
        const Layer& layer = layers[run];
        if (!canOverlay(layer.figure, layers[0].figure))
            throw InputError(
                (canOverlay(layer.figure, layer.figure)
                     ? Text::tr("The runs of “%1” measure different things. Give each run a panel "
                                "of its own.")
                     : Text::tr("“%1” can show only one run. Give each run a panel of its own."))
                    .arg(layer.figure.title));
        const SeriesEdits& own = edits.of(runId(run));
        Figure still = layer.figure;
        still.film.clear();
        if (!own.shown.value_or(true))
            continue;
        shown.push_back({edits.applied(std::move(still)),
                         own.name ? authorsText(*own.name) : layer.label,
                         layer.style.value_or(run)});
        runs.push_back(run);
    }
    if (shown.empty())
        throw InputError(
            Text::tr("Every run of “%1” is hidden. Show one.").arg(layers[0].figure.title));

    Figure whole = shown[0].figure;
    // A caption gives one run's numbers.
    if (!edits.caption)
        whole.caption = {};
    whole.headline = {};
    if (whole.table) {
        whole.table = stackedTables(shown);
    } else {
        PlotOverlay overlay(whole, shown, edits);
        for (std::size_t index = 0; index < shown.size(); ++index)
            overlay.add(shown[index], runs[index]);
        overlay.finish();
    }

    const std::size_t frames = layers[0].figure.film.size();
    const bool playTogether = std::all_of(layers.begin(), layers.end(), [&](const Layer& layer) {
        return layer.figure.film.size() == frames;
    });
    for (std::size_t frame = 0; playTogether && frame < frames; ++frame) {
        std::vector<Layer> earlier;
        earlier.reserve(layers.size());
        for (const Layer& layer : layers)
            earlier.push_back({layer.figure.film[frame], layer.label, layer.style});
        whole.film.push_back(overlaid(earlier, edits));
    }
    return whole;
}

Text valueTitle(const Parameter& row, const Value& value) {
    if (const auto* const whole = std::get_if<std::int64_t>(&value))
        return Text::count(*whole);
    if (const std::optional<double> number = asNumber(value))
        return Text::number(*number, 6);
    const std::string text = formatValue(value);
    if (row.kind == Parameter::Kind::Choice)
        return choiceTitle(row, text);
    if (row.kind != Parameter::Kind::File && row.kind != Parameter::Kind::Source)
        return excerpt(text);
    const Path path = toPath(text);
    return excerpt(toText((path.has_filename() ? path : path.parent_path()).filename()));
}

Text settingTitle(const Parameter& row, const Text& value) {
    return Text::formula("%1 = %2")
        .arg(row.symbol.empty() ? row.label : Text::formula(row.symbol))
        .arg(value);
}

void matchStyles(std::vector<Layer>& layers, std::map<std::string, std::size_t>& styleOfLabel) {
    std::set<std::size_t> taken;
    for (Layer& layer : layers) {
        const auto known = styleOfLabel.find(layer.label.markup());
        if (known != styleOfLabel.end() && taken.insert(known->second).second)
            layer.style = known->second;
    }
    for (Layer& layer : layers) {
        for (std::size_t style = 0; !layer.style; ++style) {
            if (taken.insert(style).second)
                layer.style = style;
        }
        if (layers.size() > 1)
            styleOfLabel.try_emplace(layer.label.markup(), layer.style.value_or(0));
    }
}

bool differIn(const std::vector<Settings>& runs, const std::string& key) {
    const auto isSet = [&](const Settings& run) { return run.isSet(key); };
    const auto differs = [&](const Settings& run) { return run.get(key) != runs[0].get(key); };
    return std::any_of(runs.begin(), runs.end(), isSet) &&
           std::any_of(runs.begin(), runs.end(), differs);
}

std::vector<Text> runLabels(const std::vector<Settings>& runs, const Keys& keys) {
    Keys differing = keys;
    std::erase_if(differing, [&](const std::string& key) { return !differIn(runs, key); });
    std::vector<Text> labels;
    for (const Settings& run : runs) {
        std::vector<Text> parts;
        for (const std::string& key : differing)
            parts.push_back(settingTitle(parameter(key), valueTitle(parameter(key), run.get(key))));
        labels.push_back(parts.empty() || parts.size() > 3
                             ? Text::tr("Run %1").arg(std::ssize(labels) + 1)
                             : Text::joined(parts, ", "));
    }
    return labels;
}

} // namespace icl
