#pragma once

#include "ui/state/session.h"

#include <QWidget>

namespace icl::ui {

/// The page's title, or its tabs where it has several. A tab's button is named "tab-" and its id.
class PageHeading : public QWidget {
    Q_OBJECT

public:
    explicit PageHeading(Session& session, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    Session& session_;
};

} // namespace icl::ui
