#include "core/lab/store/prepared.h"

#include "core/lab/store/figure_data.h"
#include "core/lab/store/json.h"
#include "core/lab/sweep_titles.h"

#include <algorithm>

namespace icl {

Prepared::Prepared(const Experiment& experiment, std::size_t index)
    : experiment_(&experiment), index_(index),
      settings_(Settings::parse(experiment.prepared.at(index)).forExperiment(experiment.name)) {}

std::vector<Prepared> Prepared::of(const Experiment& experiment) {
    std::vector<Prepared> all;
    for (std::size_t index = 0; index < experiment.prepared.size(); ++index)
        all.emplace_back(experiment, index);
    return all;
}

std::optional<Prepared> Prepared::nearest(const Experiment& experiment, const Settings& settings) {
    const std::vector<Prepared> all = of(experiment);
    const auto found =
        std::min_element(all.begin(), all.end(), [&](const Prepared& a, const Prepared& b) {
            return a.differences(settings) < b.differences(settings);
        });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

std::string Prepared::file() const {
    return "prepared/" + experiment_->name + "-" + std::to_string(index_ + 1) + ".json";
}

Count Prepared::differences(const Settings& settings) const {
    const Settings bound = settings.forExperiment(experiment_->name);
    const Keys theirs = experiment_->activeParameters(bound);
    const Keys own = experiment_->activeParameters(settings_);
    const Keys keys = own + theirs;
    // A parameter that only one of them reads shows that they ask another kind of question.
    return std::count_if(keys.begin(), keys.end(), [&](const std::string& key) {
        return contains(own, key) != contains(theirs, key) ||
               (!contains(experiment_->restatedKeys, key) && bound.get(key) != settings_.get(key));
    });
}

Text Prepared::label() const {
    const Keys active = experiment_->activeParameters(settings_);
    Keys keys = experiment_->mainKeys;
    for (const auto& chosen : settings_.chosen())
        keys = keys + Keys{chosen.first};
    std::vector<Text> parts;
    for (const std::string& key : keys + Keys{"seed"}) {
        const Parameter& row = parameter(key);
        const std::string value = formatValue(settings_.get(key));
        const bool isOff = value.empty() || (row.kind == Parameter::Kind::Real && value == "0");
        if (!contains(active, key) || contains(experiment_->restatedKeys, key) || isOff)
            continue;
        parts.push_back(Text::tr("%1: %2").arg(row.label).arg(
            row.kind == Parameter::Kind::Choice ? choiceTitle(row, value) : Text::verbatim(value)));
    }
    return Text::joined(parts, " · ");
}

Datum Prepared::question() const {
    return parameterValues(settings_, experiment_->activeParameters(settings_));
}

std::string Prepared::stored(const Result& result) const {
    Datum::List figures;
    for (const Figure& figure : result.basis.isNull() ? result.figures : std::vector<Figure>())
        figures.push_back(figureData(figure));
    return toJson(Datum::Record{{"parameters", question()},
                                {"summary", result.summary},
                                {"basis", result.basis},
                                {"figures", figures}},
                  JsonLayout::Compact);
}

Result Prepared::read(std::string_view text, const Settings& settings) const {
    const Datum all = fromJson(text).value_or(Datum());
    if (toJson(all["parameters"]) != toJson(question()))
        throw std::logic_error(file() + " was made with other settings; run ./lab prepare");
    if (!all["basis"].isNull()) {
        Settings restated = settings_;
        for (const std::string& key : experiment_->restatedKeys)
            restated.set(key, settings.forExperiment(experiment_->name).get(key));
        return experiment_->restate(all["basis"], restated);
    }
    Result result{all["summary"]};
    for (const Datum& figure : std::get<Datum::List>(all["figures"].storage()))
        result.figures.push_back(figureFrom(figure));
    return result;
}

} // namespace icl
