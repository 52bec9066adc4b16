#pragma once

#include "core/lab/experiment.h"

#include <limits>

namespace icl {

/// A study holds experiments that belong together, and the parameters that they bring to the lab.
/// They may also read those of any other study.
struct Study {
    std::vector<Experiment> experiments;
    std::vector<Parameter> parameters;

    void add(const Parameter::Group& group, std::vector<Parameter> rows) {
        for (Parameter& row : rows) {
            row.group = group;
            parameters.push_back(std::move(row));
        }
    }
};

/// Parameters are written with these short names.
namespace rows {

using Kind = Parameter::Kind;
using Place = Parameter::Group::Place;
using Derived = Parameter::Derived;
using Tie = Parameter::Tie;
using Sizing = Parameter::Sizing;
using Slider = Parameter::Slider;
using Whole = std::int64_t;
using List = std::vector<double>;

inline constexpr double logarithmic = 0;
inline constexpr double unbounded = std::numeric_limits<double>::infinity();

} // namespace rows
} // namespace icl
