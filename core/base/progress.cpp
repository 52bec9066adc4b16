#include "core/base/progress.h"

#include "core/base/strings.h"
#include "core/platform/platform.h"

#include <cmath>

namespace icl {

void Forecast::observe(const Text& stage, double share) {
    latest_ = Clock::now();
    // Stages that count towards one whole keep their pace; one that counts afresh starts again.
    if (share_ < 0 ||
        (stage.markup() != stage_.markup() && (share < share_ || share_ == startShare_))) {
        start_ = latest_;
        startShare_ = share;
    }
    stage_ = stage;
    share_ = share;
}

Text Forecast::describe() const {
    Text text = Text::tr("%1: %2").arg(stage_).arg(Text::percent(std::floor(100 * share_) / 100));
    const double spent = std::chrono::duration<double>(latest_ - start_).count();
    if (share_ <= startShare_ || spent < 0.5)
        return text;
    return Text::tr("%1, about %2 left")
        .arg(text)
        .arg(Text::duration(spent * (1 - share_) / (share_ - startShare_)));
}

Text Cost::describe() const {
    if (isDownload())
        return Text::
            tr("The model %1 is not on this computer. It is a download of %2 from %3, into “%4”.")
                .arg(model)
                .arg(Text::bytes(diskBytes))
                .arg(host)
                .arg(folder);
    std::vector<Text> sentences{Text::tr("This run takes about %1 and %2 of memory.")
                                    .arg(Text::duration(seconds))
                                    .arg(Text::bytes(memoryBytes))};
    if (diskBytes > 0)
        sentences.push_back(Text::tr("It needs %1 of disk.").arg(Text::bytes(diskBytes)));
    if (finishedShare >= 0.01)
        sentences.push_back(Text::tr("It resumes at %1.")
                                .arg(Text::percent(std::floor(100 * finishedShare) / 100)));
    return Text::joined(sentences, " ");
}

void Cost::refuse() const {
    throw InputError(
        Text::tr(
            "The model %1 is not on this computer. Open the GPT-2 tasks page to download it first.")
            .arg(model));
}

double usableMemory() {
    if (const std::string given = platform::environment("ICL_LAB_MEMORY");
        !given.empty() && !platform::readReal(given))
        throw MemoryError(
            Text::tr("ICL_LAB_MEMORY must be a number of bytes, such as 4e9, not “%1”.")
                .arg(excerpt(given)));
    // The system and the window need some too.
    return 0.85 * platform::memoryLimit();
}

void requireMemory(double bytes, const Text& remedy) {
    if (bytes > usableMemory())
        throw MemoryError(
            Text::tr("This run needs about %1 of memory, and this machine can give it %2. %3")
                .arg(Text::bytes(bytes))
                .arg(Text::bytes(usableMemory()))
                .arg(remedy));
}

} // namespace icl
