#pragma once

#include "core/lessons/lesson.h"

#include <string>

// How the window and a handout put a step's settings into words.
namespace icl::ui {

/// Returns the change that the student is to make, as the end of a sentence.
Text changesToTry(const LessonStep& step);
/// Returns a list such as "Topics, T = 5; Seed = 2", which is empty if nothing is chosen.
Text settingsInWords(const Settings& settings);
/// Returns the title of the page or tab that a step shows.
Text placeOf(const LessonStep& step);
/// Returns what the names of files made from this lesson start with.
std::string fileStemOf(const Lesson& lesson);

} // namespace icl::ui
