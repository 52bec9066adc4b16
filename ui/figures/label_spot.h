#pragma once

#include "core/base/text.h"

#include <QRectF>

namespace icl::ui {

/// Words of a drawn figure that an author can click, to reword them.
struct LabelSpot {
    enum class Kind { Title, Caption, XTitle, YTitle, BarTitle, Name };

    Kind kind = Kind::Title;
    Text text;
    QRectF box;
    std::string series; ///< A name belongs to this series.
    std::size_t panel = 0;
};

using LabelSpots = std::vector<LabelSpot>;

} // namespace icl::ui
