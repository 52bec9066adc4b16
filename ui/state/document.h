#pragma once

#include "core/io/lab_file.h"

#include <QObject>
#include <QUndoStack>

namespace icl::ui {

/// What the user has chosen, with its history. It keeps their own values even while a tie
/// overrides them, so that each comes back when it fits again.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr) : QObject(parent) {}

    const LabFile& state() const { return state_; }
    /// With every tie kept: what the experiments get.
    const Settings& settings() const { return fitted_; }
    /// The state's plan, or the one that the Sweeps page offers first.
    SweepPlan sweepPlan() const;
    QUndoStack& history() { return history_; }

    /// Throws an InputError if the value is not allowed beside the others.
    void set(const std::string& key, const Value& value);
    /// One step of the history, named `what`.
    void change(const QString& what, const std::function<void(LabFile&)>& edit);

    /// All changes between these two are one step, as for the drag of a slider.
    void beginGesture();
    void endGesture();
    bool inGesture() const { return inGesture_; }

signals:
    void changed();
    void gestureChanged();

private:
    class Step;
    void adopt(const LabFile& state);

    LabFile state_;
    Settings fitted_;
    QUndoStack history_;
    int gesture_ = 0;
    bool inGesture_ = false;
};

} // namespace icl::ui
