#include "core/lab/animation.h"

#include "core/lab/overlay.h"

#include <cmath>

namespace icl {

std::vector<double> sliderStops(const Parameter& row, const Parameter::Slider& slider,
                                const Range& allowed) {
    std::vector<double> stops;
    const auto add = [&](double value) {
        value = row.kind == Parameter::Kind::Integer ? std::round(value) : tidyNumber(value);
        if (value >= slider.low && value <= slider.high && allowed.contains(value) &&
            (stops.empty() || value > stops.back()))
            stops.push_back(value);
    };
    if (slider.step > 0) {
        for (int index = 0; slider.low + index * slider.step < slider.high + slider.step / 2;
             ++index)
            add(slider.low + index * slider.step);
        return stops;
    }
    if (allowed.contains(0) && row.range.low == 0)
        stops.push_back(0);
    for (int exponent = static_cast<int>(std::floor(std::log10(slider.low)));
         std::pow(10.0, exponent) <= slider.high; ++exponent) {
        for (const double factor :
             {1.0, 1.1, 1.2, 1.5, 1.8, 2.0, 2.5, 3.0, 3.5, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0})
            add(factor * std::pow(10.0, exponent));
    }
    return stops;
}

Variation animatedValues(std::string_view text, const Settings& settings) {
    constexpr std::size_t usualFrames = 30;
    constexpr Count mostFrames = 300;
    if (text.find('=') != std::string_view::npos) {
        Variation given = Variation::parse(text);
        if (std::ssize(given.values) > mostFrames)
            throw InputError(
                Text::tr("An animation has at most %1 frames. Give fewer values.").arg(mostFrames));
        return given;
    }
    const Parameter& row = parameter(text);
    Keys values;
    for (const Parameter::Choice& choice : row.choices)
        values.push_back(choice.key);
    if (const auto slider = settings.slider(row); slider && row.kind != Parameter::Kind::List) {
        std::vector<double> stops = sliderStops(row, *slider, settings.range(row));
        if (row.zeroIsAutomatic)
            std::erase(stops, 0.0);
        const std::size_t stride = (stops.size() + usualFrames - 1) / usualFrames;
        for (std::size_t index = 0; index < stops.size(); ++index) {
            if (index % stride == 0 || index + 1 == stops.size())
                values.push_back(formatReal(stops[index]));
        }
    }
    if (values.empty())
        throw InputError(Text::tr("%1 has no slider. List its values, as in %2=a,b,c.")
                             .arg(row.name())
                             .arg(row.key));
    return Variation::parse(row.key + "=" + join(values, ","));
}

std::string checkedAnimation(std::string_view text) {
    return text.find('=') == std::string_view::npos ? parameter(text).key
                                                    : animatedValues(text, {}).toString();
}

void checkAnimatedRuns(const std::vector<Settings>& runs, const std::string& key) {
    if (differIn(runs, key))
        throw InputError(Text::tr("The runs differ in %1, so moving it would make them alike. "
                                  "Animate another parameter, or keep one run.")
                             .arg(parameter(key).name()));
}

void animate(std::vector<Figure>& figures, const Experiment& experiment, const Settings& settings,
             const Variation& variation, const Context& context) {
    const Count frames = std::ssize(variation.values);
    for (Figure& figure : figures)
        figure.film.clear();
    Context each = context;
    each.detail = Detail::Full;
    for (Count frame = 0; frame < frames; ++frame) {
        each.onProgress = [&](const Text&, double share) {
            context.progress(Text::tr("Animating"),
                             (static_cast<double>(frame) + share) / static_cast<double>(frames));
        };
        each.progress({}, 0);
        // As under a slider, a list of weights is stretched and a dependent value moves to fit.
        Settings moved = settings;
        Settings top;
        top.set(variation.key, variation.values[frame]);
        if (listSizedBy(variation.key) != nullptr)
            moved.set(variation.key, variation.values[frame]);
        else
            moved = moved.overlaid(top);
        moved = moved.fitted().overlaid(top);
        const Result result = experiment.run(moved, each);
        for (Figure& figure : figures) {
            if (const Figure* const drawn = result.figure(figure.id))
                figure.film.emplace_back(*drawn).film.clear();
        }
    }
    for (Figure& figure : figures) {
        if (std::ssize(figure.film) != frames)
            figure.film.clear();
    }
}

} // namespace icl
