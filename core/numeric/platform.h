#pragma once

#include <cstdio>

/// Every call that differs between operating systems is behind this header.
namespace icl::platform {

/// The bytes that this process may hope to use: the machine's memory, or a lower limit set on
/// the process or its container.
double memoryLimit();

/// The cores that this process may run on, which under a scheduler are fewer than the machine's.
int usableCores();

/// Lets other threads go first, so that computing never makes the window stutter. Threads that
/// this one starts inherit it.
void lowerThreadPriority();

/// Waits until a flushed file has reached the disk. Sets `errno` when it fails.
bool syncToDisk(std::FILE* file);

bool isTerminal(std::FILE* file);

/// Whether a window could be shown.
bool hasDisplay();

} // namespace icl::platform
