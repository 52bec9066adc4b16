#include "core/lab/context.h"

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

void Context::announce(const Cost& cost) const {
    if (onCost && cost.isLong())
        onCost(cost);
    else if (cost.isDownload())
        cost.refuse();
}

} // namespace icl
