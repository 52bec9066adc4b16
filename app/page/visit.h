#pragma once

#include "ui/window/main_window.h"

namespace icl::app {

/// Joins the window to the browser's tab: its address, its store and its fonts.
class Visit : public QObject {
public:
    /// Opens the window, on the address's link or else on the work that was left. It never ends.
    static ui::Flow<> begin();

protected:
    /// Fetches the font for letters that are typed.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Visit();

    ui::Flow<> followAddress();
    void copyLink();
    void redrawWithNewFont();

    ui::MainWindow window_;
    bool isFollowing_ = false;
};

} // namespace icl::app
