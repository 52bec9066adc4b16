#pragma once

#include "core/lab/text.h"

#include <QString>

namespace icl::ui {

/// Loads the translations for a language code, or for the system's language if it is empty.
/// Throws an InputError if a language that was asked for is not there.
void installLanguage(const QString& code);

/// Translates core's source texts into the installed language.
const Translator& translator();

std::string toMarkup(const Text& text);
QString toPlain(const Text& text);
/// For labels and tool tips. A user's own text is escaped.
QString toHtml(const Text& text);

} // namespace icl::ui
