#include "ui/platform/fonts.h"

#include <QDir>
#include <QFontDatabase>

namespace icl::ui::host {

void addFontsIn(const QString& folder) {
    for (const QFileInfo& font : QDir(folder).entryInfoList({"*.ttf", "*.otf", "*.ttc"}))
        QFontDatabase::addApplicationFont(font.filePath());
}

} // namespace icl::ui::host
