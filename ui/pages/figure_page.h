#pragma once

#include "ui/state/session.h"

#include <QWidget>

class QGridLayout;

namespace icl::ui {

class FigureCard;
class MessageLabel;

/// A grid of live cards: the headlines of several experiments, or every figure of one.
class FigurePage : public QWidget {
    Q_OBJECT

public:
    FigurePage(Session& session, const std::vector<const Experiment*>& experiments,
               QWidget* parent = nullptr);

    /// Whether any figure here has a film to play.
    bool hasFilm() const;

private:
    struct Slot {
        const Experiment* experiment = nullptr;
        std::string id;
        FigureCard* card = nullptr;
    };

    void addCard(const Experiment& experiment, const std::string& id);
    void refresh();
    /// Returns whether the card has anything to show.
    bool refreshCard(const Slot& slot);
    void refreshNotices();
    void arrange(const std::vector<FigureCard*>& cards);

    Session& session_;
    std::vector<const Experiment*> experiments_;
    std::vector<Slot> slots_;
    std::vector<FigureCard*> arranged_;
    QGridLayout* grid_;
    MessageLabel* notices_;
};

} // namespace icl::ui
