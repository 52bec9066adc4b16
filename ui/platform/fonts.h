#pragma once

#include <QString>

namespace icl::ui::host {

void addFontsIn(const QString& folder);

} // namespace icl::ui::host
