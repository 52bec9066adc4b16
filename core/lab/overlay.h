#pragma once

#include "core/lab/figure_edits.h"
#include "core/lab/settings.h"

// Several runs of one figure, drawn as one.
namespace icl {

struct Layer {
    Figure figure;
    Text label;
    /// It picks the run's colour or dash, which otherwise follow its place.
    std::optional<std::size_t> style;
};

/// Two plots must measure the same along each axis, and two tables have the same columns. Heat
/// maps, diagrams and projections cannot be laid over each other at all.
bool canOverlay(const Figure& figure, const Figure& other);

/// Returns the layers as one figure, with the edits applied. Where each has one series of its own,
/// colours tell them apart, and otherwise dashes or the tints of bars do. A guide that they all
/// share is drawn once. Tables stand one below the other. Throws an InputError.
Figure overlaid(const std::vector<Layer>& layers, const FigureEdits& edits = {});

/// Gives runs with one label the same style in every panel, as far as that leaves each distinct.
void matchStyles(std::vector<Layer>& layers, std::map<std::string, std::size_t>& styleOfLabel);

bool differIn(const std::vector<Settings>& runs, const std::string& key);
/// Names each run by the values of `keys` in which they differ, such as "T = 10".
std::vector<Text> runLabels(const std::vector<Settings>& runs, const Keys& keys);
/// Returns a value in a reader's words, with no folder in it.
Text valueTitle(const Parameter& row, const Value& value);
/// Returns a text such as "T = 10".
Text settingTitle(const Parameter& row, const Text& value);

} // namespace icl
