#include "ui/pages/figure_page.h"

#include "ui/controls/parts.h"
#include "ui/pages/figure_card.h"

#include <QGridLayout>

namespace icl::ui {

FigurePage::FigurePage(Session& session, const std::vector<const Experiment*>& experiments,
                       QWidget* parent)
    : QWidget(parent), session_(session), experiments_(experiments), grid_(new QGridLayout),
      notices_(new MessageLabel("remark")) {
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(grid_, 1);
    column->addWidget(notices_);
    notices_->setObjectName("notices");
    grid_->setSpacing(12);
    for (const Experiment* experiment : experiments) {
        for (const std::string& id :
             std::span(experiment->figures)
                 .first(experiments.size() > 1 ? 1 : experiment->figures.size()))
            addCard(*experiment, id);
    }
    connect(&session, &Session::changed, this, &FigurePage::refresh);
    refresh();
}

void FigurePage::addCard(const Experiment& experiment, const std::string& id) {
    const auto subject = [this, &experiment, id] {
        const LiveRun& run = session_.run(experiment);
        const Document& document = session_.document();
        if (run.state() != LiveRun::State::Done)
            return Exportable();
        LabFile lab = labFileFor(experiment, document.settings(), document.state().exportOptions);
        lab.hashes = run.result()->inputHashes;
        return Exportable{run.figure(id), experiment.name, lab};
    };
    auto* const card =
        new FigureCard(session_.document(), figureKey(experiment.name, id), subject, this);
    card->setTitle(experiment.title);
    // Equal cells, whatever a title or a table would like.
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    card->setMinimumSize(300, 210);
    slots_.push_back({&experiment, id, card});
}

bool FigurePage::hasFilm() const {
    return std::any_of(slots_.begin(), slots_.end(), [&](const Slot& slot) {
        const FigurePtr figure = session_.run(*slot.experiment).figure(slot.id);
        return figure && !figure->film.empty();
    });
}

void FigurePage::refresh() {
    if (session_.shown() != experiments_)
        return;
    std::vector<FigureCard*> cards;
    for (const Slot& slot : slots_) {
        if (refreshCard(slot))
            cards.push_back(slot.card);
    }
    if (cards != arranged_)
        arrange(cards);
    if (experiments_.size() == 1)
        refreshNotices();
}

bool FigurePage::refreshCard(const Slot& slot) {
    const LiveRun& run = session_.run(*slot.experiment);
    const LiveRun::State state = run.state();
    const FigurePtr figure = run.figure(slot.id);
    const FigurePtr frame = session_.playback().frameOf(figure);
    FigureView& view = slot.card->view();
    view.setFigure(frame, session_.baseline(*slot.experiment, slot.id));
    view.setHeld(session_.document().inGesture());
    view.setStale(!run.isCurrent(slot.id) || state == LiveRun::State::Cancelled);
    const bool isFirst = slot.id == slot.experiment->figures[0];
    view.setMessage(state == LiveRun::State::Failed && isFirst ? run.error() : Text());
    if (figure)
        slot.card->setTitle(figure->title);
    slot.card->setExportable(state == LiveRun::State::Done && figure);
    // An experiment may leave a figure out, as when there are no groups to compare.
    return figure || isFirst || (state == LiveRun::State::Running && !run.hasHadAllFigures());
}

void FigurePage::refreshNotices() {
    const LiveRun& run = session_.run(*experiments_[0]);
    // While a slider moves, a line that came and went would shake the cards.
    if (run.state() == LiveRun::State::Running || session_.document().inGesture())
        return;
    notices_->setMessage(
        run.state() == LiveRun::State::Done ? Text::joined(run.result()->notices, " ") : Text());
}

void FigurePage::arrange(const std::vector<FigureCard*>& cards) {
    for (const Slot& slot : slots_) {
        grid_->removeWidget(slot.card);
        slot.card->setVisible(std::find(cards.begin(), cards.end(), slot.card) != cards.end());
    }
    // Two columns. With an odd number, the first card takes two rows.
    const int count = static_cast<int>(cards.size());
    const bool tall = count % 2 == 1 && count > 1;
    for (int index = 0; index < count; ++index) {
        const int cell = tall && index > 1 ? index + 1 : index;
        grid_->addWidget(cards[index], cell / 2, cell % 2, tall && index == 0 ? 2 : 1,
                         count == 1 ? 2 : 1);
    }
    arranged_ = cards;
}

} // namespace icl::ui
