#include "ui/state/input_watch.h"

#include "core/platform/platform.h"

namespace icl::ui {
namespace {

constexpr std::chrono::milliseconds lookInterval{300};
/// A second write within one tick of a file system's clock may leave a stamp as it was, so the
/// contents are compared once more when the coarsest tick has passed.
constexpr Count looksPerTick = 8;

std::string stampsOf(const std::vector<Path>& files) {
    std::string stamps;
    for (const Path& file : files)
        stamps += toText(file) + '\0' +
                  platform::stampOf(file).value_or(platform::FileStamp()).text + '\0';
    return stamps;
}

} // namespace

std::vector<Path> knownFiles(const std::vector<Input>& inputs) {
    std::vector<Path> all;
    for (const Input& input : inputs) {
        try {
            const std::vector<Path> files = input.files();
            all.insert(all.end(), files.begin(), files.end());
        } catch (const Failure&) {
            all.push_back(toPath(input.item));
        }
    }
    return all;
}

InputWatch::InputWatch(Subject subject)
    : subject_(std::move(subject)), worker_([this] { work(); }) {}

InputWatch::~InputWatch() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    wake_.notify_all();
    worker_.join();
}

void InputWatch::work() {
    platform::lowerThreadPriority();
    const Workers workers(1, [this] {
        if (closing_)
            throw Cancelled();
    });
    std::string stamps;
    bool wasSame = true;
    for (Count quietLooks = 0;; ++quietLooks) {
        try {
            std::string now = stampsOf(knownFiles(subject_.inputs));
            if (now != stamps)
                quietLooks = 0;
            stamps = std::move(now);
            // A file that is still being written is left alone until it rests.
            if ((quietLooks == 1 || quietLooks == looksPerTick) &&
                subject_.isSame(workers) != wasSame)
                subject_.onChange(wasSame = !wasSame);
        } catch (const Cancelled&) {
            return;
        } catch (const std::exception&) {
            stamps.clear(); // A folder changed while it was listed, so look again.
        }
        std::unique_lock lock(mutex_);
        if (wake_.wait_for(lock, lookInterval, [this] { return closing_.load(); }))
            return;
    }
}

} // namespace icl::ui
