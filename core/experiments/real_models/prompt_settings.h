#pragma once

#include "core/lab/settings.h"
#include "core/tasks/reading/load_task.h"
#include "core/tasks/wording.h"

// A researcher's controls over the prompt, from their parameters to the types of core/tasks.
namespace icl::jobs {

std::vector<Parameter> wordingParameters();
std::vector<Parameter> drawingParameters();
/// Returns the parameters that word a task's rows, and those that choose its demonstrations.
Keys wordingKeys();
Keys selectionKeys();
bool drawsAreAlike(const Settings& settings);
/// Returns those of `wordingKeys`, and of MetaICL's format, that the template leaves without
/// effect.
Keys idleWordingKeys(const Settings& settings, bool usesOwnTemplate = true);

/// Returns the template that is given. If none is, it is that of the bundled task `source`, if any,
/// unless the method or the separator asks for MetaICL's format.
std::optional<lm::Template> templateOf(const Settings& settings, const std::string& source,
                                       bool isChannel);
/// `task` is the name by which `label_words` knows the task.
lm::Wording wordingOf(const Settings& settings, std::optional<lm::Template> pattern,
                      const std::string& labelWords = {}, const std::string& task = {});
/// Refuses label words for a label that none of the tasks has, and one word for two labels.
void checkLabelWords(const Settings& settings, std::span<const LoadedTask> tasks);

} // namespace icl::jobs
