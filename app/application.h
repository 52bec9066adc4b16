#pragma once

#include <string>

namespace icl::app {

/// What Qt must be ready for.
enum class Needs { Text, Painting, Window, WindowOrOffscreen };

/// `main` calls this first. Newer versions of Qt find the program's own file by that word alone.
void nameProgram(const std::string& firstWord);
/// Starts Qt and loads the language. Only `Window` needs a display; without one it throws.
void startApplication(Needs needs, const std::string& language);
/// `main` calls this last, after any error has been printed in the user's language.
void stopApplication();

} // namespace icl::app
