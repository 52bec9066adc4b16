#include "ui/pages/figure_page.h"

#include "ui/base/language.h"
#include "ui/base/theme.h"
#include "ui/controls/parts.h"
#include "ui/pages/equation_strip.h"
#include "ui/pages/job_band.h"
#include "ui/pages/playground_form.h"
#include "ui/pages/prompt_editing.h"
#include "ui/pages/timeline.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace icl::ui {
namespace {

Equation equationOf(const View& view, const Experiment& experiment, const Settings& settings) {
    return view.equation != nullptr ? view.equation(settings)
                                    : Equation{.reading = experiment.about};
}

constexpr int narrowestCard = 220;
constexpr int lowestCard = 190;
/// A narrower page has no room for three cards in a row, and wraps the words of two.
constexpr int roomyPage = 700;
constexpr int lowestNarrowCard = 290;

/// Cards that the page cannot hold scroll, and are not squeezed.
class CardScroller : public QScrollArea {
public:
    explicit CardScroller(QLayout* cards) {
        cards->setContentsMargins(0, 0, 0, 0);
        auto* const content = new QFrame;
        content->setProperty("role", "content");
        content->setLayout(cards);
        setWidget(content);
        setProperty("role", "content");
        setWidgetResizable(true);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }

protected:
    /// The keys are for stepping through a presentation.
    void keyPressEvent(QKeyEvent* event) override { event->ignore(); }
};

} // namespace

FigurePage::FigurePage(Session& session, const std::optional<Tab>& tab, bool isSlide,
                       QWidget* parent)
    : QWidget(parent), session_(session), tab_(tab), isSlide_(isSlide),
      equation_(new EquationStrip(this)), grid_(new QGridLayout),
      notices_(new MessageLabel("remark")) {
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(8);
    column->addWidget(equation_);
    if (tab && tab->view->hasForm)
        column->addWidget(new PlaygroundForm(session, *tab->experiment, this));
    if (tab && tab->experiment->isJob)
        column->addWidget(new JobBand(session.run(*tab->experiment), session.document(), this));
    auto* const cards = new QVBoxLayout;
    cards->setSpacing(8);
    cards->addLayout(grid_, 1);
    column->addWidget(new CardScroller(cards), 1);
    if (tab && tab->experiment->hasTimeline)
        column->addWidget(new Timeline(session, this));
    column->addWidget(notices_);
    notices_->setObjectName("notices");
    grid_->setSpacing(8);
    if (!tab) {
        banner_ = makeSlot(*overviewExperiments()[0], overviewBanner);
        banner_->card->setProperty("banner", true);
        banner_->card->view().setProperty("banner", true);
        cards->insertWidget(0, banner_->card);
        auto* const fading = new QTimer(this);
        fading->setSingleShot(true);
        connect(fading, &QTimer::timeout, this, [this] { light(false); });
        connect(&session, &Session::controlMoved, this, [this, fading] {
            light(true);
            fading->start(1500);
        });
    }
    for (const Experiment* experiment :
         tab ? std::vector{tab->experiment} : overviewExperiments()) {
        for (const std::string& id : tab ? tab->figures() : Keys{experiment->figures[0]})
            slots_.push_back(makeSlot(*experiment, id));
    }
    connect(&session, &Session::changed, this, &FigurePage::refresh);
    connect(&session, &Session::pageChanged, this, &FigurePage::refreshEquation);
    connect(&session.document(), &Document::changed, this, &FigurePage::refreshEquation);
    refreshEquation();
    refresh();
}

FigurePage::Slot FigurePage::makeSlot(const Experiment& experiment, const std::string& id) {
    const auto subject = [this, &experiment, id] {
        const LiveRun& run = session_.run(experiment);
        const Document& document = session_.document();
        if (run.state() != LiveRun::State::Done)
            return Exportable();
        const FigurePtr pinned = session_.baseline(experiment, id);
        LabFile lab = labFileFor(experiment, document.settings(), document.state().exportOptions,
                                 pinned ? document.state().baseline : std::nullopt);
        lab.hashes = run.result()->inputHashes;
        lab.hashes.merge(session_.baselineHashes(experiment));
        return Exportable{run.figure(id), experiment.name, lab, lab.baseline ? pinned : nullptr};
    };
    auto* const card = new FigureCard(session_.document(), figureKey(experiment.name, id), subject,
                                      grid_->parentWidget());
    card->setTitle(experiment.title);
    // The cells are equal, whatever a title or a table would like.
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    card->setMinimumWidth(narrowestCard);
    // In a presentation the arrow keys are for stepping.
    card->view().setFocusPolicy(isSlide_ ? Qt::TabFocus : Qt::StrongFocus);
    connect(&card->view(), &FigureView::tagClicked, this, [this, card](qint64 tag) {
        const FigurePtr figure = card->view().figure();
        const std::string& key = figure->clickSets;
        if (!figure->clickValues.empty())
            session_.document().set(key, figure->clickValues.at(tag));
        else if (!key.empty() && session_.document()
                                     .settings()
                                     .range(parameter(key))
                                     .contains(static_cast<double>(tag)))
            session_.document().set(key, Count{tag});
    });
    connect(&card->view(), &FigureView::settingWanted, this,
            [this](const std::string& key, const std::string& value) {
                session_.document().set(key, value);
            });
    card->setProperty("lightable", !tab_);
    return {&experiment, id, card};
}

void FigurePage::addGuests(const Keys& ids) {
    for (const std::string& id : tab_ ? ids : Keys()) {
        if (contains(tab_->experiment->figures, id) &&
            std::none_of(slots_.begin(), slots_.end(),
                         [&](const Slot& slot) { return slot.id == id; })) {
            slots_.emplace_back(makeSlot(*tab_->experiment, id)).isGuest = true;
            arranged_.clear();
        }
    }
}

void FigurePage::light(bool on) {
    const Settings& settings = session_.document().settings();
    const auto lightSlot = [&](const Slot& slot) {
        const Keys& moved = session_.moved();
        setLook(*slot.card, "lit",
                on && isShown() && !moved.empty() &&
                    contains(slot.experiment->activeParameters(settings), moved[0]));
    };
    std::for_each(slots_.begin(), slots_.end(), lightSlot);
    if (banner_)
        lightSlot(*banner_);
}

void FigurePage::refreshBanner() {
    if (!banner_)
        return;
    refreshCard(*banner_);
    // Its height depends on no setting, so that the cards below hold still.
    const int lines = isNarrow_ ? 18 : isSlide_ ? 17 : 10;
    banner_->card->setFixedHeight(lines * FigureView::typeSize(*banner_->card) +
                                  theme::pixels(isNarrow_ ? 62 : 40));
}

void FigurePage::addToFirstCard(QWidget* widget) {
    slots_[0].card->addToHeading(widget);
}

std::string FigurePage::focusedFigure() const {
    const auto found = std::find_if(slots_.begin(), slots_.end(),
                                    [](const Slot& slot) { return slot.card->view().hasFocus(); });
    return found == slots_.end() ? std::string() : found->id;
}

void FigurePage::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

bool FigurePage::isShown() const {
    return tab_ ? session_.view() == tab_->view : session_.page() == "overview";
}

void FigurePage::refresh() {
    if (!isShown())
        return;
    const Session::Focus& focus = session_.focus();
    addGuests(focus.figures);
    std::vector<const Slot*> available;
    for (Slot& slot : slots_) {
        if ((!slot.isGuest || contains(focus.figures, slot.id)) && refreshCard(slot))
            available.push_back(&slot);
        setLook(*slot.card, "pointed", slot.id == focus.point);
    }
    std::vector<const Slot*> shown = available;
    std::erase_if(shown, [&](const Slot* slot) { return !contains(focus.figures, slot->id); });
    if (shown.empty())
        shown = available.empty() ? std::vector<const Slot*>{slots_.data()} : available;
    // A lesson speaks of all the figures that its step names, so a slide must keep them.
    if (isSlide_ && !focus.isLesson) {
        const auto pointed = std::find_if(
            shown.begin(), shown.end(), [&](const Slot* slot) { return slot->id == focus.point; });
        shown = {pointed == shown.end() ? shown[0] : *pointed};
    }
    const bool isNarrow = width() < roomyPage;
    if (std::exchange(isNarrow_, isNarrow) != isNarrow || shown != arranged_)
        arrange(shown);
    for (const Slot& slot : slots_)
        slot.card->setMinimumHeight(isNarrow_ && shown.size() > 1 ? lowestNarrowCard : lowestCard);

    refreshBanner();

    // A lesson needs the room for its own words.
    equation_->setVisible(tab_ && (!focus.isLesson || focus.point == "equation"));
    setLook(*equation_, "pointed", focus.point == "equation");
    if (tab_)
        refreshNotices();
}

bool FigurePage::refreshCard(Slot& slot) {
    const LiveRun& run = session_.run(*slot.experiment);
    const LiveRun::State state = run.state();
    const FigurePtr prepared = run.preparedFigure(slot.id);
    const FigurePtr figure = prepared ? prepared : run.figure(slot.id);
    const FigurePtr frame = session_.playback().frameOf(figure);
    FigureView& view = slot.card->view();
    view.setFigure(frame, session_.baseline(*slot.experiment, slot.id));
    view.setCaptionShown(!session_.focus().hidesCaptions);
    view.setHeld(session_.document().inGesture());
    view.setStale(prepared ? !run.standIn()->isCurrent
                           : !run.isCurrent(slot.id) || state == LiveRun::State::Cancelled);
    const bool isFirst = !tab_ || &slot == slots_.data();
    const bool speaks = isFirst || (!arranged_.empty() && &slot == arranged_[0]);
    view.setMessage(state == LiveRun::State::Failed && speaks &&
                            !(run.standIn() && slot.experiment->isJob)
                        ? run.error()
                    : !figure && state == LiveRun::State::Running ? Text::tr("Computing…")
                    : !figure && state == LiveRun::State::Waiting ? slot.experiment->about
                                                                  : Text());
    if (figure)
        slot.card->setTitle(figure->title);
    if (figure && figure->diagram && figure->diagram->isEditable() &&
        !std::exchange(slot.isEditable, true))
        enablePromptEditing(*slot.card, session_.document());
    refreshHandover(slot, frame.get());
    slot.card->setExportable(state == LiveRun::State::Done && figure);
    // An experiment may leave a figure out, as when there are no groups to compare.
    if (const auto standIn = run.standIn(); standIn && standIn->isCurrent)
        return standIn->result.figure(slot.id) != nullptr || run.isCurrent(slot.id);
    return figure || isFirst || (state == LiveRun::State::Running && !run.hasHadAllFigures());
}

void FigurePage::refreshHandover(Slot& slot, const Figure* figure) {
    // A lesson stays on its own page.
    const bool isOffered = figure != nullptr && figure->handover && !session_.focus().isLesson;
    if (isOffered && slot.handover == nullptr) {
        slot.handover = makeButton(toPlain(figure->handover->label), "handover");
        slot.handover->setProperty("role", "small");
        slot.card->addToHeading(slot.handover);
        connect(slot.handover, &QPushButton::clicked, this, [this, card = slot.card] {
            const std::optional<Figure::Handover> offer = card->view().figure()->handover;
            if (!offer)
                return;
            session_.document().change(toPlain(offer->label), [&](LabFile& state) {
                state.settings = state.settings.overlaid(Settings::parse(offer->assignments));
            });
            session_.turnTo(offer->page);
        });
    }
    if (slot.handover != nullptr)
        slot.handover->setVisible(isOffered);
    if (isOffered)
        slot.handover->setText(toPlain(figure->handover->label));
}

void FigurePage::refreshEquation() {
    if (tab_ && isShown())
        equation_->setEquation(
            equationOf(*tab_->view, *tab_->experiment, session_.document().settings()));
}

void FigurePage::refreshNotices() {
    const LiveRun& run = session_.run(*slots_[0].experiment);
    // While a slider moves, a line that came and went would shake the cards.
    if (run.state() == LiveRun::State::Running || session_.document().inGesture())
        return;
    const bool speaks =
        run.state() == LiveRun::State::Done && !isSlide_ && !session_.focus().isLesson;
    notices_->setMessage(speaks ? Text::joined(run.result()->noticesAndAsides(), " ") : Text());
}

void FigurePage::arrange(const std::vector<const Slot*>& shown) {
    // The cards' cells are as the view has them, or else in two columns, where with an odd number
    // the first card takes two rows.
    std::map<const Slot*, QRect> cells;
    const int count = static_cast<int>(shown.size());
    if (tab_ && !tab_->view->grid.empty() && shown.size() == tab_->figures().size() &&
        !shown.back()->isGuest) {
        const std::vector<Keys>& rows = tab_->view->grid;
        const bool isTurned = isNarrow_ && rows[0].size() > 2;
        for (int row = 0; row < std::ssize(rows); ++row) {
            for (int column = 0; column < std::ssize(rows[row]); ++column)
                cells[*std::find_if(shown.begin(), shown.end(), [&](const Slot* slot) {
                    return slot->id == rows[row][column];
                })] |= isTurned ? QRect(row, column, 1, 1) : QRect(column, row, 1, 1);
        }
    } else {
        const bool tall = count % 2 == 1 && count > 1;
        for (int index = 0; index < count; ++index) {
            const int cell = tall && index > 1 ? index + 1 : index;
            cells[shown[index]] = QRect(cell % 2, cell / 2, 1, tall && index == 0 ? 2 : 1);
        }
    }

    QRect whole;
    for (const Slot& slot : slots_) {
        grid_->removeWidget(slot.card);
        slot.card->setVisible(cells.contains(&slot));
        if (const auto own = cells.find(&slot); own != cells.end()) {
            grid_->addWidget(slot.card, own->second.y(), own->second.x(), own->second.height(),
                             own->second.width());
            whole |= own->second;
        }
    }
    for (int column = 0; column < grid_->columnCount(); ++column)
        grid_->setColumnStretch(column, column < whole.width() ? 1 : 0);
    for (int row = 0; row < grid_->rowCount(); ++row)
        grid_->setRowStretch(row, row < whole.height() ? 1 : 0);
    arranged_ = shown;
}

} // namespace icl::ui
