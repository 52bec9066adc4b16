#include "core/lab/figure_edits.h"

#include "core/base/markup.h"

namespace icl {
namespace {

void editAxis(Axis& axis, const AxisEdits& edits, std::string_view name) {
    if (edits.title)
        axis.title = authorsText(*edits.title);
    if (!axis.categories.empty())
        return;
    if (edits.log && *edits.log != (axis.scale != Scale::Linear)) {
        axis.scale = *edits.log ? Scale::Log : Scale::Linear;
        if (*edits.log && axis.low.value_or(1) <= 0)
            axis.low.reset();
    }
    axis.low = edits.low ? edits.low : axis.low;
    axis.high = edits.high ? edits.high : axis.high;
    if (!edits.low && !edits.high)
        return;
    if (axis.low && axis.high && *axis.low >= *axis.high)
        throw InputError(Text::tr("The %1 axis must start below its end, not go from %2 to %3.")
                             .arg(name)
                             .arg(Text::number(*axis.low))
                             .arg(Text::number(*axis.high)));
    const double least = std::min(axis.low.value_or(1), axis.high.value_or(1));
    if ((axis.scale == Scale::Log && least <= 0) || (axis.scale == Scale::Counts && least < 0))
        throw InputError(Text::tr("The %1 axis is logarithmic, so it cannot reach %2. Raise that "
                                  "end, or make the axis linear.")
                             .arg(name)
                             .arg(Text::number(least)));
}

Keys partIds(const Figure& figure) {
    Keys ids;
    for (const Series& series : figure.series)
        ids.push_back(series.id);
    for (const Note& note : figure.notes)
        ids = ids + Keys{note.id};
    return ids;
}

bool namesPart(const std::string& id, const Keys& ids, std::size_t runs) {
    if (const std::optional<std::size_t> run = runs > 1 ? runOf(id, runs) : std::nullopt)
        return id == runId(*run) || contains(ids, stemOf(id)) || contains(ids, id);
    // A sweep's several fields are overlaid before it is edited.
    return std::any_of(ids.begin(), ids.end(),
                       [&](const std::string& own) { return own == id || stemOf(own) == id; });
}

} // namespace

Text authorsText(const std::string& markup) {
    constexpr std::size_t longest = 4000;
    if (markup.size() > longest)
        throw InputError(Text::tr("The label “%1” is longer than %2 bytes. Shorten it.")
                             .arg(excerpt(markup))
                             .arg(Count{longest}));
    // Between double quotes, TOML turns the starts of \bar, \frac, \times, \rho and \nu into these.
    const std::vector<std::string_view> parts = split(markup, '$');
    bool isGarbled = false;
    for (std::size_t math = 1; math + 1 < parts.size(); math += 2)
        isGarbled = isGarbled || parts[math].find_first_of("\b\f\t\r\n") != std::string_view::npos;
    if (isGarbled)
        throw InputError(Text::tr("A label with a backslash must stand in 'single quotes'."));
    if (const std::string command = markup::unknownCommand(markup); !command.empty())
        throw InputError(
            Text::tr("The label “%1” uses %2, which the lab cannot set. Between dollar "
                     "signs it knows %3, Greek letters and common signs.")
                .arg(excerpt(markup))
                .arg(excerpt(command))
                .arg(R"(_, ^, \hat, \bar, \mathrm, \log, \frac, \sqrt)"));
    return Text::formula(markup::closed(markup));
}

std::string runId(std::size_t run) {
    return "run-" + std::to_string(run + 1);
}

std::string runId(std::size_t run, const std::string& seriesId) {
    return seriesId + "@" + std::to_string(run + 1);
}

std::optional<std::size_t> runOf(const std::string& id, std::size_t runs) {
    for (std::size_t run = 0; run < runs; ++run) {
        if (id == runId(run) || id == runId(run, stemOf(id)))
            return run;
    }
    return std::nullopt;
}

std::string stemOf(const std::string& id) {
    return id.substr(0, id.rfind('@'));
}

const Keys& dashNames() {
    static const Keys names{"solid", "dashed", "dotted", "dash-dotted"};
    return names;
}

const Keys& markerNames() {
    static const Keys names{"none", "circle", "square", "triangle", "diamond",
                            "plus", "nabla",  "cross",  "ring",     "star"};
    return names;
}

void SeriesEdits::applyTo(Series& series) const {
    if (name)
        series.name = authorsText(*name);
    Look& look = series.look;
    look.colour = colour ? colour : look.colour;
    look.dash = dash.value_or(look.dash);
    look.marker = marker.value_or(look.marker);
    look.weight = thickness.value_or(look.weight);
}

const SeriesEdits& FigureEdits::of(const std::string& id) const {
    static const SeriesEdits none;
    const auto found = series.find(id);
    return found == series.end() ? none : found->second;
}

Figure FigureEdits::applied(Figure figure) const {
    if (title)
        figure.title = authorsText(*title);
    if (caption)
        figure.caption = authorsText(*caption);
    if (barTitle && figure.gradient)
        figure.gradient->title = authorsText(*barTitle);
    editAxis(figure.x, x, "x");
    editAxis(figure.y, y, "y");
    if (x.low || x.high || x.log || y.low || y.high || y.log)
        figure.equalScales = false;

    const auto isHidden = [&](const std::string& id, const Series* own) {
        return !of(id).shown.value_or(
            of(stemOf(id)).shown.value_or(own == nullptr || !own->marksSettings));
    };
    std::erase_if(figure.notes,
                  [&](const Note& note) { return isHidden(note.id, figure.find(note.id)); });
    std::erase_if(figure.series, [&](const Series& one) { return isHidden(one.id, &one); });
    for (Series& one : figure.series) {
        of(stemOf(one.id)).applyTo(one);
        of(one.id).applyTo(one);
        one.isInLegend = one.isInLegend && legend;
    }
    for (Note& note : figure.notes) {
        if (const std::optional<std::string>& words = of(note.id).name) {
            note.text = authorsText(*words);
            for (Series& one : figure.series)
                one.isInLegend = one.isInLegend && one.id != note.id;
        }
    }
    for (Figure& earlier : figure.film)
        earlier = applied(std::move(earlier));
    return figure;
}

void FigureEdits::dropUnused(const Figure& figure, std::size_t runs) {
    const Keys ids = partIds(figure);
    std::erase_if(series, [&](const auto& edited) { return !namesPart(edited.first, ids, runs); });
    for (const auto& [own, axis] : {std::pair{&x, &figure.x}, {&y, &figure.y}}) {
        if (!figure.isPlot() || !axis->categories.empty())
            *own = {figure.isPlot() ? own->title : std::nullopt};
    }
    if (!figure.gradient)
        barTitle.reset();
}

std::vector<Text> FigureEdits::unused(const Figure& figure, const std::string& key,
                                      std::size_t runs) const {
    std::vector<Text> messages;
    const Keys ids = partIds(figure);
    for (const auto& edited : series) {
        if (!namesPart(edited.first, ids, runs))
            messages.push_back(
                Text::tr("The figure %1 has no series “%2”. Its series are: %3.")
                    .arg(key)
                    .arg(excerpt(edited.first))
                    .arg(ids.empty() ? Text::tr("none") : excerpt(join(ids, ", "), 400)));
    }
    if (barTitle && !figure.gradient)
        messages.push_back(Text::tr("The figure %1 has no colour bar.").arg(key));
    const auto checkAxis = [&](const AxisEdits& edits, const Axis& axis, const char* name) {
        if (!figure.isPlot() && edits != AxisEdits())
            messages.push_back(Text::tr("The figure %1 has no %2 axis.").arg(key).arg(name));
        else if (!axis.categories.empty() && (edits.low || edits.high || edits.log.value_or(false)))
            messages.push_back(
                Text::tr(
                    "The %2 axis of the figure %1 holds names, so it has no range or log scale.")
                    .arg(key)
                    .arg(name));
    };
    checkAxis(x, figure.x, "x");
    checkAxis(y, figure.y, "y");
    return messages;
}

} // namespace icl
