#include "core/lab/experiment.h"

#include "core/base/vectorised.h"

namespace icl {
namespace {

void checkMemory(const Experiment& experiment, Settings settings) {
    const double bytes = experiment.memory(settings);
    if (bytes <= usableMemory())
        return;
    const Parameter& row = parameter(experiment.memoryKey);
    auto fitting = static_cast<Count>(row.range.low);
    for (Count tooLarge = settings.count(row.key); tooLarge - fitting > 1;) {
        const Count middle = (fitting + tooLarge) / 2;
        settings.set(row.key, middle);
        (experiment.memory(settings) <= usableMemory() ? fitting : tooLarge) = middle;
    }
    settings.set(row.key, fitting);
    requireMemory(bytes, experiment.memory(settings) <= usableMemory()
                             ? Text::tr("Lower %1 to %2 or less.").arg(row.name()).arg(fitting)
                             : Text::tr("Lower the sizes that you have raised."));
}

} // namespace

std::string SummaryField::companion() const {
    return kind == WithError                              ? name + "_error"
           : kind == WithInterval || kind == SampledShare ? name + "_interval"
                                                          : "";
}

SummaryFields operator+(SummaryFields first, const SummaryFields& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

const SummaryField* Experiment::fieldOf(std::string_view leaf) const {
    const std::string_view stem = leaf.substr(0, leaf.find('.'));
    for (const SummaryField& field : fields) {
        if (!stem.empty() && (stem == field.name || stem == field.companion()))
            return &field;
    }
    return nullptr;
}

Keys Experiment::activeParameters(const Settings& settings) const {
    Keys keys = parameters;
    if (idle != nullptr) {
        const Keys unused = idle(settings.forExperiment(name));
        std::erase_if(keys, [&](const std::string& key) { return contains(unused, key); });
    }
    return keys;
}

void Experiment::check(const Settings& settings) const {
    settings.forExperiment(name).validate(parameters);
    if (!input.empty() && settings.text(input).empty())
        throw InputError(Text::tr("%1 needs a file. Give it as %2=FILE.").arg(name).arg(input));
    if (memory != nullptr)
        checkMemory(*this, settings.forExperiment(name));
}

Result Experiment::run(const Settings& settings, const Context& context) const {
    check(settings);
    clearWideRegisters();
    Result result = compute(settings.forExperiment(name).restrictedTo(parameters), context);
    for (const Figure& figure : result.figures) {
        if (!contains(figures, figure.id))
            throw std::logic_error(name + " must list " + figure.id + " among its figures");
    }
    return result;
}

} // namespace icl
