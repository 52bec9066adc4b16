#pragma once

#include "core/experiments/real_models/evaluator.h"

namespace icl::jobs {

/// A second run on the same test rows, with the changes that `versus` and `versus_model` name.
class Versus {
public:
    static std::vector<Parameter> parameters();
    static bool isAsked(const Settings& settings);
    /// Returns a value of `versus` that stands for the present run, whatever is changed later.
    static std::string pinned(const Settings& settings);

    /// Plans its work as part of `first`. Throws an InputError.
    Versus(ModelJob& first, const Evaluator& firstEvaluator);

    /// Counts what it needs besides the first run's memory.
    double memoryBytes(const ModelJob& first) const;
    lm::Hits run();
    /// Names what differs from the first run.
    const Text& name() const { return name_; }
    /// Says what it dropped or cut, once it has run.
    Remarks notices() const;

private:
    Settings settings_;
    ModelJob job_;
    LoadedTask task_;
    Evaluator evaluator_;
    Trial trial_;
    Text name_;
    Keys idleChanges_; ///< These differ, but neither run reads them.
};

/// Sets this run beside the other, which `name` describes.
Figure versusFigure(const lm::Hits& own, const lm::Hits& other, const Text& name,
                    const Evaluator& evaluator, const Settings& settings);

} // namespace icl::jobs
