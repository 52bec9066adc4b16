#pragma once

#include <string>
#include <vector>

// Each takes the words after its name. It throws an InputError, a Failure or Cancelled.
namespace icl::app {

using Words = std::vector<std::string>;

void windowCommand(const Words& words);
void runCommand(const Words& words);
void sweepCommand(const Words& words);
void lessonCommand(const Words& words);
void listCommand(const Words& words);
void describeCommand(const Words& words);

} // namespace icl::app
