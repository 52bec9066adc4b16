#pragma once

#include "core/lab/settings.h"

namespace icl::ui {

struct Preset {
    Text title;
    Settings settings;
};

/// The window opens on these. The sequences are so short that the task is not yet solved, and so
/// every control has something to show.
Settings classroomSettings();

/// The Classroom comes first, and then the paper's own setting.
const std::vector<Preset>& presets();

} // namespace icl::ui
