// The web page's program. It has a window and no command line.

#include "app/page/visit.h"
#include "core/base/version.h"
#include "ui/platform/host.h"

#include <QApplication>

int main(int count, char** words) try {
    // The browser runs the events once this has returned, so both of these live on.
    static int ownCount = count;
    new QApplication(ownCount, words);
    QCoreApplication::setOrganizationName("icl-lab");
    QCoreApplication::setApplicationName("icl-lab");
    QCoreApplication::setApplicationVersion(QString::fromStdString(icl::version()));
    icl::ui::host::start();
    icl::app::Visit::begin();
} catch (const std::exception& error) {
    qFatal("%s", error.what());
}
