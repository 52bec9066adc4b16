#pragma once

#include "core/io/lab_file.h"

#include <QLockFile>

namespace icl::ui {

/// A copy of a window's state that exists for as long as the window does. One that is left behind
/// with no live owner is from a crash.
class Recovery {
public:
    Recovery();
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;
    ~Recovery();

    /// Failing to keep the copy is no reason to interrupt the user, so this never throws.
    void save(const LabFile& state) const;
    /// The newest state that a crash left, which this window then owns.
    std::optional<LabFile> adoptOrphan() const;

private:
    QString file_;
    QLockFile lock_;
};

} // namespace icl::ui
