#pragma once

#include "core/experiments/point_cloud.h"
#include "core/io/vectors.h"

// A user's own points, as the parameters `vectors`, `labels` and `label_column` name them.
namespace icl {

/// Gives `result` the files' hashes, the reader's notices, and the label columns as offers.
std::shared_ptr<const Vectors> loadVectors(const Settings& settings, const Context& context,
                                           Result& result);
/// The named column, or else the first that sorts the points into groups.
const LabelColumn* chooseLabelColumn(const Vectors& vectors, const std::string& wanted);
PointCloud labelledCloud(const Vectors& vectors, const LabelColumn* column,
                         std::vector<Text>& notices);

} // namespace icl
