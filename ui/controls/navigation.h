#pragma once

#include "ui/state/session.h"

#include <QFrame>

namespace icl::ui {

/// The list of pages. A page's button is named "page-" and its id.
class Navigation : public QFrame {
    Q_OBJECT

public:
    explicit Navigation(Session& session, QWidget* parent = nullptr);
};

Text pageTitle(const std::string& page);

} // namespace icl::ui
