#pragma once

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>

/// Every call of the core that differs between systems is behind this header. Unix has the folders
/// `unix` and `posix`, a browser has `web` and `posix`, and Windows has its own.
namespace icl::platform {

/// A web page fetches nothing from other hosts, and has too little memory for a real model.
#ifdef __EMSCRIPTEN__
inline constexpr bool runsRealModels = false;
#else
inline constexpr bool runsRealModels = true;
#endif

/// Reads a text that is just one number, in any locale. Older libc++ has no `from_chars` for it.
std::optional<double> readReal(std::string_view text);

/// Returns the machine's memory in bytes, or a lower limit on the process or its control group.
double machineMemory();
/// Returns the bytes that this process may hope to use: `machineMemory`, or ICL_LAB_MEMORY if that
/// is less.
double memoryLimit();

/// Counts the cores that this process may run on, which a scheduler may limit.
int usableCores();

/// Lets other threads go first, so that computing never makes the window stutter. On Linux,
/// threads that this one starts inherit it.
void lowerThreadPriority();

/// Asks for large pages for memory that has not been touched yet, which makes filling and reading
/// it quicker.
void preferLargePages(void* start, std::size_t bytes);

std::string homeFolder();

/// Returns the folder for this user's files that can be made again, or else an empty path.
std::filesystem::path cacheFolder();

std::string environment(const char* name);

/// A shared library stays loaded once it is used. A missing library or function gives null.
using AnyFunction = void (*)();
AnyFunction libraryFunction(const std::string& library, int version, const char* name);

/// Keeps other processes from claiming the same file while it lives. The system ends the claim if
/// the process dies.
class FileClaim {
public:
    explicit FileClaim(const std::filesystem::path& file);
    FileClaim(const FileClaim&) = delete;
    FileClaim& operator=(const FileClaim&) = delete;
    ~FileClaim();

    /// Returns false while another holds it. On a file system with no locks, it always succeeds.
    bool tryToHold() const;

private:
    int descriptor_ = -1;
};

/// What the system knows of a file without reading it.
struct FileStamp {
    /// It changes with every write, even one that keeps the size and puts the old time back.
    std::string text;
    std::uintmax_t size = 0;
    std::chrono::system_clock::time_point changed;

    /// `changed` counts from 1970.
    static FileStamp of(std::uintmax_t number, std::uintmax_t size, std::int64_t written,
                        std::chrono::nanoseconds changed);
};
/// Returns nothing for a folder, or for a file that is missing.
std::optional<FileStamp> stampOf(const std::filesystem::path& file);

std::string machineName();
int processId();
bool isRunning(int process);

/// Waits until a flushed file has reached the disk. Sets `errno` when it fails.
bool syncToDisk(std::FILE* file);

/// Renames a file over another. One that a program holds open gives `device_or_resource_busy`.
std::error_code replaceFile(const std::filesystem::path& from, const std::filesystem::path& to);

bool isTerminal(std::FILE* file);
/// `main` calls this first. The console then shows UTF-8, and a pipe gets the bytes as they are.
void prepareConsole();
/// Calls `handler` with the signal's number at each Ctrl-C, and at a scheduler's SIGTERM.
void onInterrupt(void (*handler)(int signal));
/// Puts a word in the quotes of this system's shell, which on Windows is PowerShell.
std::string inShellQuotes(std::string_view word);

class Digest {
public:
    enum class Kind { Sha1, Sha256 };

    static std::unique_ptr<Digest> start(Kind kind);
    virtual ~Digest() = default;
    virtual void add(std::string_view bytes) = 0;
    /// Returns the hash's bytes.
    virtual std::string finish() = 0;
};

} // namespace icl::platform
