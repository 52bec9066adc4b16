#pragma once

#include "core/base/text.h"
#include "ui/platform/host.h"

#include <QString>

class QWidget;

// What the window asks before something is lost. Enter never gives the answer that loses it.
namespace icl::ui {

enum class Answer { Save, GoOn, Cancel };

/// Offers Save, Discard or Cancel.
Flow<Answer> askToSave(QWidget* parent, const Text& question);
/// Offers to save under another name, to replace, or to cancel.
Flow<Answer> askToReplace(QWidget* parent, const Text& loss);
Flow<bool> confirmStopping(QWidget* parent, Text question);
Flow<bool> confirmReplacing(QWidget* parent, Text question);
/// Asks for a file to write, which is never an input. A name that ends in none of `suffixes` gets
/// the first. They are separated by spaces.
Flow<QString> askSavePath(QWidget* parent, QString title, QString start, QString filter,
                          QString suffixes);
Flow<QString> askOpenPath(QWidget* parent, const QString& title, const QString& start = {},
                          const QString& filter = {});

/// A window whose runs read files, which none of its dialogs may replace.
class InputReader {
public:
    virtual ~InputReader() = default;
    virtual bool readsFile(const QString& path) = 0;
};

/// If the window that holds `widget` reads this file, says so and returns true.
bool refuseIfInput(QWidget* widget, const QString& path);

} // namespace icl::ui
