#pragma once

#include "ui/state/session.h"

#include <QWidget>

class QCheckBox;
class QPushButton;
class QSpinBox;
class QTreeWidget;

namespace icl::ui {

/// The Figure page's panels and their runs, with what orders them in the grid.
class PanelList : public QWidget {
    Q_OBJECT

public:
    explicit PanelList(Session& session, QWidget* parent = nullptr);

    /// Returns the chosen panel, or the one that the chosen run belongs to.
    std::optional<std::size_t> current() const;
    void choose(std::size_t panel);
    void refresh();

signals:
    void chosen();

private:
    const PanelPage& page() const { return session_.document().state().figure; }
    std::optional<std::size_t> currentRun() const;
    void change(const std::function<void(PanelPage&)>& edit);
    void move(int direction);
    void remove();
    void load();
    void refreshButtons();

    Session& session_;
    QTreeWidget* tree_;
    QPushButton* earlier_;
    QPushButton* later_;
    QPushButton* remove_;
    QPushButton* load_;
    QSpinBox* columns_;
    QSpinBox* span_;
    QCheckBox* letters_;
    QCheckBox* shares_;
    QList<QStringList> shown_; ///< Each panel has its title, and then its runs' labels.
};

} // namespace icl::ui
