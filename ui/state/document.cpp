#include "ui/state/document.h"

#include "ui/base/language.h"
#include "ui/state/presets.h"

namespace icl::ui {

class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& what, LabFile after)
        : QUndoCommand(what), document_(document), before_(document.state_),
          after_(std::move(after)), gesture_(document.inGesture_ ? document.gesture_ : -1) {}

    void undo() override { document_.adopt(before_); }
    void redo() override { document_.adopt(after_); }
    int id() const override { return gesture_; }
    bool mergeWith(const QUndoCommand* next) override {
        after_ = dynamic_cast<const Step&>(*next).after_;
        setObsolete(after_ == before_);
        return true;
    }

private:
    Document& document_;
    LabFile before_;
    LabFile after_;
    int gesture_;
};

Document::Document(QObject* parent) : QObject(parent) {
    histories_.addStack(&history_);
    histories_.addStack(&lessonHistory_);
    histories_.setActiveStack(&history_);
}

SweepPlan Document::sweepPlan() const {
    return state_.sweep.value_or(SweepPlan{
        "shift",
        {Variation::parse("answer_fraction=0.02:0.3:8"), Variation::parse("contexts=1,2,4")},
        3});
}

void Document::set(const std::string& key, const Value& value) {
    const Parameter& row = parameter(key);
    Settings top;
    top.set(key, value);
    if (row.tie) {
        if (row.tie->movesAnchor && top.get(key) < fitted_.get(row.tie->anchor))
            top.set(row.tie->anchor, value);
        fitted_.overlaid(top).validate({key, row.tie->anchor});
    }
    if (row.wider)
        top.forExperiment(experiment_).validate({key});
    change(tr("change %1").arg(toPlain(row.label)), [&](LabFile& state) {
        // A list that no longer fits its count is kept, and stretched for as long as it does not.
        if (listSizedBy(key) != nullptr)
            state.settings.set(key, value);
        else
            state.settings = state.settings.overlaid(top);
        // Back at this page's default, the value must not displace another page's.
        if (!row.ownDefaults.empty() &&
            top.get(key) == Settings().forExperiment(experiment_).get(key))
            state.settings.unset(key);
        for (const std::string& other : row.resets)
            state.settings.unset(other);
    });
}

void Document::change(const QString& what, const std::function<void(LabFile&)>& edit) {
    LabFile after = state_;
    edit(after);
    if (after != state_)
        history().push(new Step(*this, what, std::move(after)));
}

void Document::replace(const LabFile& state) {
    takeBack();
    history_.clear();
    saved_ = state;
    preset_ = state.settings == classroomSettings() ? state.settings : Settings();
    adopt(state);
}

void Document::setExperiment(const std::string& name) {
    const bool hasOwn =
        std::any_of(parameterTable().begin(), parameterTable().end(),
                    [&](const Parameter& row) { return row.ownDefaults.contains(name); });
    if (const std::string wanted = hasOwn ? name : ""; std::exchange(experiment_, wanted) != wanted)
        adopt(LabFile(state_));
}

void Document::startFrom(const Settings& preset) {
    preset_ = preset;
    change(tr("load a preset"), [&](LabFile& state) { state.settings = preset; });
}

void Document::reset() {
    change(tr("reset"), [&](LabFile& state) { state.settings = isLent() ? Settings() : preset_; });
}

void Document::lend() {
    if (isLent())
        return;
    beforeLesson_ = state_;
    histories_.setActiveStack(&lessonHistory_);
}

void Document::takeBack() {
    const LabFile own = ownState();
    const std::optional<LabFile> before = std::exchange(beforeLesson_, std::nullopt);
    if (!before)
        return;
    lessonHistory_.clear();
    histories_.setActiveStack(&history_);
    adopt(*before);
    change(tr("edits during the lesson"), [&](LabFile& state) { state = own; });
}

LabFile Document::ownState() const {
    LabFile own = state_;
    if (beforeLesson_) {
        own.settings = beforeLesson_->settings;
        own.baseline = beforeLesson_->baseline;
    }
    return own;
}

void Document::beginGesture() {
    ++gesture_;
    inGesture_ = true;
    emit gestureChanged();
}

void Document::endGesture() {
    inGesture_ = false;
    emit gestureChanged();
}

void Document::adopt(const LabFile& state) {
    state_ = state;
    fitted_ = state_.settings.fitted().forExperiment(experiment_).narrowed();
    emit changed();
}

} // namespace icl::ui
