#pragma once

#include "core/base/text.h"
#include "ui/controls/value_box.h"

#include <QBoxLayout>

#include <optional>

class QScrollArea;

// What the two forms of an export share.
namespace icl::ui {

/// Returns a column of a fixed width, which scrolls if it must.
QScrollArea* makeFormColumn(std::initializer_list<QWidget*> widgets);
QHBoxLayout* sideBySide(std::initializer_list<QWidget*> widgets);
/// Returns a box that calls `onEdit` as it is typed in. What is typed is its value in force.
ValueBox* makeLiveBox(const QString& name, const QString& label,
                      const std::function<void()>& onEdit, const QString& placeholder = {});
/// Returns a box for an author's words, which may hold mathematics.
QLineEdit* makeWordsBox(const QString& name, const QString& label);
/// A box shows the author's words, or else the lab's. Reading it gives nothing while it has the
/// lab's.
void showWords(QLineEdit& box, const std::optional<std::string>& edited, const Text& own);
std::optional<std::string> wordsIn(const QLineEdit& box, const Text& own);
QString boxText(std::optional<double> value);

} // namespace icl::ui
