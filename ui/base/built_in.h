#pragma once

#include "core/lessons/lesson.h"

// The files of resources/, which are compiled into the program.
namespace icl::ui {

std::string builtInFile(const std::string& name);

/// Returns the names of the lab's own lessons, in the order in which they are best taken.
Keys builtInLessons();
/// Finds one of those by name or number, and never takes a path. Throws an InputError.
std::string builtInLessonName(const std::string& wanted);
/// Finds a lesson by name, by number from 1, or by the path of a file. Throws an InputError.
Lesson findLesson(const std::string& wanted);

} // namespace icl::ui
