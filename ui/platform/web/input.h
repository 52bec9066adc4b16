#pragma once

#include <QObject>

#include <functional>
#include <list>

namespace icl::ui {

/// Fits Qt's widgets to a page: it keeps them from inner event loops, and lets a finger scroll.
class PageInput : public QObject {
public:
    static PageInput& filter();

    /// The user's input is dropped while any of these returns false.
    std::list<std::function<bool()>> gates;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace icl::ui
