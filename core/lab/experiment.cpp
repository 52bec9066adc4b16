#include "core/lab/experiment.h"

#include "core/lab/spelling.h"
#include "core/numeric/platform.h"
#include "core/numeric/vectorised.h"

namespace icl {
namespace {

double usableMemory() {
    if (const std::string given = platform::environment("ICL_LAB_MEMORY");
        !given.empty() && !platform::readReal(given))
        throw MemoryError(
            Text::tr("ICL_LAB_MEMORY must be a number of bytes, such as 4e9, not “%1”.")
                .arg(excerpt(given)));
    // The system and the window need some too.
    return 0.85 * platform::memoryLimit();
}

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

Keys Experiment::activeParameters(const Settings& settings) const {
    Keys keys = parameters;
    if (idle != nullptr) {
        const Keys unused = idle(settings);
        std::erase_if(keys, [&](const std::string& key) { return contains(unused, key); });
    }
    return keys;
}

void Experiment::check(const Settings& settings) const {
    settings.validate(parameters);
    if (!input.empty() && settings.text(input).empty())
        throw InputError(Text::tr("%1 needs a file. Give it as %2=FILE.").arg(name).arg(input));
    if (memory != nullptr)
        checkMemory(*this, settings);
}

Result Experiment::run(const Settings& settings, const Context& context) const {
    check(settings);
    clearWideRegisters();
    return compute(settings.restrictedTo(parameters), context);
}

void requireMemory(double bytes, const Text& remedy) {
    if (bytes > usableMemory())
        throw MemoryError(
            Text::tr("This run needs about %1 of memory, and this machine can give it %2. %3")
                .arg(Text::bytes(bytes))
                .arg(Text::bytes(usableMemory()))
                .arg(remedy));
}

} // namespace icl
