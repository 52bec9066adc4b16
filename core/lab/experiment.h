#pragma once

#include "core/lab/context.h"
#include "core/lab/settings.h"

namespace icl {

/// An equation says what a page computes, and stands above its figures.
struct Equation {
    Text formula; ///< It has the current numbers, in the notation of ui/figures/formula.h.
    Text reading; ///< This says the same in words.
    Text source;  ///< This says where it is in the paper.
    Text point;   ///< This one plain sentence stands first, and says what the page is about.
};

/// A view is one tab of a page.
struct View {
    Text title;
    /// It must be quick, since it follows every move of a slider. Without it, `about` shows.
    Equation (*equation)(const Settings&) = nullptr;
    /// These are rows of figure ids. An id that is repeated spans those cells.
    std::vector<Keys> grid;
    std::string id; ///< Each view after an experiment's first needs one.
    /// The parameters of the experiment's forms stand above its figures, and not in the panel.
    bool hasForm = false;
};

/// This describes a top-level field of a summary, for sweeps and for the reference.
struct SummaryField {
    /// A share lies between 0 and 1, and so must a sweep's bands. A sampled one has an interval.
    enum Kind { Plain, WithError, WithInterval, Share, SampledShare };

    std::string name;
    Text title;   ///< A sweep puts this on its axis.
    Text meaning; ///< It gives the unit, and says when the field is null or absent.
    Kind kind = Plain;

    bool isShare() const { return kind == Share || kind == SampledShare; }
    /// Returns NAME_error or NAME_interval if the field comes with one, and otherwise nothing.
    std::string companion() const;
};

using SummaryFields = std::vector<SummaryField>;

/// Joins two lists of rows, so that experiments can share some.
SummaryFields operator+(SummaryFields first, const SummaryFields& second);

/// An experiment turns Settings into a Result. The command line, sweeps, pages and exports all work
/// from this.
struct Experiment {
    std::string name;
    Text title;
    Text about;
    std::string page; ///< This page shows it.
    /// Its page is listed under this heading. With none, it is folded away among the side trips.
    Text section;
    Keys parameters; ///< It may read only these.
    /// These are the ids of its figures. `Detail::Headline` may leave out all but the first.
    std::vector<std::string> figures;
    SummaryFields fields;  ///< These are all that its summary can hold, under any settings.
    std::string mainField; ///< A sweep draws this leaf of the summary unless told otherwise.

    Result (*compute)(const Settings&, const Context&) = nullptr;
    /// If set, this returns the parameters that have no effect under these settings.
    Keys (*idle)(const Settings&) = nullptr;
    /// If set, this returns the bytes that a run needs. Lowering `memoryKey` makes them fewer.
    double (*memory)(const Settings&) = nullptr;
    std::string memoryKey;
    /// This may name a path parameter without which it cannot run. When that is set, the experiment
    /// takes over its page.
    std::string input;

    /// It reads files, announces its cost, and may last long. The window lets such a run go on
    /// behind other pages, and a sweep gives it all threads.
    bool isJob = false;

    bool hasTimeline = false; ///< Its page has a slider that scrubs through the figures' films.

    /// The window has a result for each of these lists of assignments, and shows it until the
    /// user's own run has one.
    std::vector<Keys> prepared;
    /// If set, this remakes a result that has a basis, for other values of `restatedKeys`.
    Result (*restate)(const Datum& basis, const Settings&) = nullptr;
    Keys restatedKeys;

    /// With none, one tab shows all its figures.
    std::vector<View> views;
    /// The group of controls with this id is open when the page is shown.
    std::string ownGroup;
    /// These move it most, and stay in sight. With none, its parameters of the main groups do.
    Keys mainKeys;
    /// If set, this says what a parameter does to the figures, or why it does little.
    Text (*effect)(const Settings&, const std::string& key) = nullptr;
    /// If set, this returns the names of its result's arrays (NAME.npy), files, and folders
    /// (NAME/), so that a clash with the user's own is found before the work.
    Keys (*outputs)(const Settings&) = nullptr;

    /// If set, this returns the least value of a parameter that theory asks for, where it names
    /// one. A sweep draws it under `demandName`, beside the least value that is really needed.
    std::optional<double> (*demand)(const Settings&, const Datum& summary,
                                    const std::string& key) = nullptr;
    Text demandName;

    /// Returns the field that a leaf such as `distance.0` lies in or accompanies, or null.
    const SummaryField* fieldOf(std::string_view leaf) const;
    Keys activeParameters(const Settings& settings) const;
    /// Throws an InputError, at once, if these settings cannot be run.
    void check(const Settings& settings) const;
    Result run(const Settings& settings, const Context& context) const;
};

} // namespace icl
