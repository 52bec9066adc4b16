#pragma once

#include "core/base/strings.h"

#include <Eigen/Core>

namespace icl {

/// A user's own concepts: a row for each concept, and a column for each topic.
struct ConceptTable {
    static constexpr Eigen::Index mostEachWay = 200;
    static constexpr std::size_t mostBytes = std::size_t{1} << 20U;

    Keys concepts; ///< A name is empty where the table gives none.
    Keys topics;
    Eigen::MatrixXd shares; ///< Each row sums to 1, and so does the prior.
    Eigen::VectorXd prior;
    std::vector<Text> notices;

    /// Reads decoded CSV or TSV. A header, a first column of names, and a column headed "prior" are
    /// optional. Throws an InputError that names `source` and the line at fault.
    static ConceptTable parse(std::string_view text, const std::string& source);
    /// Writes six digits of each share, which `parse` reads back.
    std::string toCsv() const;
};

} // namespace icl
