#pragma once

#include "core/lab/settings.h"

namespace icl::ui {

struct Preset {
    Text title;
    Settings settings;
};

/// The paper's own setting comes first.
const std::vector<Preset>& presets();

} // namespace icl::ui
