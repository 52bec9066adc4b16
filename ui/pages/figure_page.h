#pragma once

#include "ui/state/session.h"

#include <QWidget>

class QGridLayout;
class QPushButton;

namespace icl::ui {

class EquationStrip;
class FigureCard;
class MessageLabel;

/// A grid of live cards: a tab's figures under its equation, or the Overview's under one prompt.
class FigurePage : public QWidget {
    Q_OBJECT

public:
    /// With no tab it is the Overview. A slide shows only one figure.
    FigurePage(Session& session, const std::optional<Tab>& tab, bool isSlide,
               QWidget* parent = nullptr);

    void addToFirstCard(QWidget* widget);
    std::string focusedFigure() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Slot {
        const Experiment* experiment = nullptr;
        std::string id;
        FigureCard* card = nullptr;
        QPushButton* handover = nullptr;
        bool isEditable = false;
        bool isGuest =
            false; ///< It belongs to another tab, and shows only while a lesson names it.
    };

    Slot makeSlot(const Experiment& experiment, const std::string& id);
    bool isShown() const;
    void refresh();
    /// Returns whether the card has anything to show.
    bool refreshCard(Slot& slot);
    void addGuests(const Keys& ids);
    void refreshBanner();
    /// Lights the cards that depend on the control that has just moved, or puts them out.
    void light(bool on);
    void refreshHandover(Slot& slot, const Figure* figure);
    void refreshEquation();
    void refreshNotices();
    void arrange(const std::vector<const Slot*>& shown);

    Session& session_;
    std::optional<Tab> tab_;
    bool isSlide_;
    bool isNarrow_ = false;
    std::vector<Slot> slots_;
    std::optional<Slot> banner_;
    std::vector<const Slot*> arranged_;
    EquationStrip* equation_;
    QGridLayout* grid_;
    MessageLabel* notices_;
};

} // namespace icl::ui
