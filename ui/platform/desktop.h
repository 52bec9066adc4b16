#pragma once

/// What only a desktop has.
namespace icl::ui::desktop {

/// These two tell Qt how to start, before it does. Nothing of the user's desktop may reach an
/// exported figure.
void prepareToPaint();
/// Where there is no display, Qt falls back on its platform `offscreen`.
void prepareForWindow();

} // namespace icl::ui::desktop
