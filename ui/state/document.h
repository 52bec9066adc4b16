#pragma once

#include "core/lab/store/lab_file.h"

#include <QObject>
#include <QUndoGroup>
#include <QUndoStack>

namespace icl::ui {

/// What the user has chosen, with its history. It keeps their own values even while a tie
/// overrides them, so that each comes back when it fits again.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    const LabFile& state() const { return state_; }
    /// Returns the settings with every tie kept, as the experiments get them.
    const Settings& settings() const { return fitted_; }
    /// Returns the state's plan, or the one that the Sweeps page offers first.
    SweepPlan sweepPlan() const;
    QUndoStack& history() { return isLent() ? lessonHistory_ : history_; }
    /// The Undo and Redo actions use this to follow whichever history is in use.
    const QUndoGroup& histories() const { return histories_; }

    /// Takes on another file's state as the saved one. Undo does not reach back past it.
    void replace(const LabFile& state);
    /// Records the state that is safe on disk, if any is.
    void setSaved(std::optional<LabFile> state) { saved_ = std::move(state); }
    bool isSaved() const { return saved_ == ownState(); }

    /// Lends the parameters to a lesson, which has a history of its own.
    void lend();
    /// Brings back the user's parameters and history. Their other edits stay, as one step.
    void takeBack();
    bool isLent() const { return beforeLesson_.has_value(); }
    /// Returns the state with the user's own parameters, even while those are lent.
    LabFile ownState() const;

    /// Throws an InputError if the value is not allowed beside the others.
    void set(const std::string& key, const Value& value);
    /// Makes one step of the history, named `what`.
    void change(const QString& what, const std::function<void(LabFile&)>& edit);

    /// Makes `settings` give the defaults of the experiment that is in view.
    void setExperiment(const std::string& name);
    /// Takes on a preset, to which `reset` then goes back.
    void startFrom(const Settings& preset);
    void reset();

    /// All changes between these two are one step, as for the drag of a slider.
    void beginGesture();
    void endGesture();
    bool inGesture() const { return inGesture_; }

signals:
    void changed();
    void gestureChanged();
    /// A change has an effect that is out of sight, which the window should tell of.
    void told(const icl::Text& text);

private:
    class Step;
    void adopt(const LabFile& state);

    LabFile state_;
    Settings fitted_;
    Settings preset_;
    std::string experiment_;
    std::optional<LabFile> saved_ = LabFile();
    std::optional<LabFile> beforeLesson_;
    QUndoStack history_;
    QUndoStack lessonHistory_;
    QUndoGroup histories_;
    int gesture_ = 0;
    bool inGesture_ = false;
};

} // namespace icl::ui
