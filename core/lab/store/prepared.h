#pragma once

#include "core/lab/experiment.h"

// A slow page opens on a result that was computed beforehand. Only the window and a printed lesson
// show one, and both say so: no run, sweep or export ever returns it.
namespace icl {

/// One of an experiment's `prepared` lists of assignments.
class Prepared {
public:
    Prepared(const Experiment& experiment, std::size_t index);

    static std::vector<Prepared> of(const Experiment& experiment);
    /// Returns the one whose settings differ least from these, if the experiment has any.
    static std::optional<Prepared> nearest(const Experiment& experiment, const Settings& settings);

    const Settings& settings() const { return settings_; }
    /// Returns its file's name under resources/.
    std::string file() const;
    /// Returns whether it is what these settings would compute.
    bool answers(const Settings& settings) const { return differences(settings) == 0; }
    /// Names its model and its main settings.
    Text label() const;

    /// Returns the text of its file, which holds the summary and the figures.
    std::string stored(const Result& result) const;
    /// Reads that text, and restates the result for `settings` where that is possible. Throws
    /// std::logic_error if it was made with other settings.
    Result read(std::string_view text, const Settings& settings) const;

private:
    Count differences(const Settings& settings) const;
    Datum question() const;

    const Experiment* experiment_;
    std::size_t index_;
    Settings settings_;
};

} // namespace icl
