#pragma once

#include "core/lab/store/lab_file.h"

#include <QString>

namespace icl::ui {

/// What follows the # in a web address: a page, its settings and a lesson's step, as in
/// `page=theorem&topics=20`. It names no file and no model, so following one fetches nothing.
struct Link {
    static constexpr qsizetype mostCharacters = 8000;

    LabFile lab;        ///< A link holds only its page, settings, baseline and sweep.
    std::string lesson; ///< This is a built-in lesson. The settings then lie over its step's.
    Count step = 1;
    QString language;

    /// Throws an InputError that says what is wrong.
    static Link parse(const QString& text);
    /// Leaves out what would name a file or a model, and adds those keys to `leftOut`. Throws an
    /// InputError if it is too long.
    QString toString(Keys& leftOut) const;
};

} // namespace icl::ui
