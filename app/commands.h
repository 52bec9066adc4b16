#pragma once

#include <string>
#include <vector>

// Each command takes the words after its name. It throws an InputError, a Failure or Cancelled.
namespace icl::app {

using Words = std::vector<std::string>;

void windowCommand(const Words& words);
void runCommand(const Words& words);
void sweepCommand(const Words& words);
void figureCommand(const Words& words);
void lessonCommand(const Words& words);
void listCommand(const Words& words);
void describeCommand(const Words& words);
/// Gives a shell the words that could stand in place of the last.
void completeCommand(const Words& words);

struct Command {
    std::string name;
    void (*run)(const Words&) = nullptr;
    Words options; ///< Those that end in "=" take a value.
};

/// The window comes first, and has no name.
const std::vector<Command>& commands();
Words commandNames();
const Words& optionsOf(const std::string& command);

} // namespace icl::app
