#include "ui/state/panel_runs.h"

#include "core/experiments/registry.h"
#include "core/lab/store/lab_file.h"
#include "core/platform/platform.h"

namespace icl::ui {

const PanelRuns::Entry* PanelRuns::find(const PanelSource& source) const {
    const auto found = std::find_if(entries_.begin(), entries_.end(),
                                    [&](const Entry& entry) { return entry.source == source; });
    return found == entries_.end() ? nullptr : &*found;
}

std::optional<std::vector<PanelResult>>
PanelRuns::resultsOf(const std::vector<Panel>& panels) const {
    std::vector<PanelResult> results;
    for (const Panel& panel : panels) {
        const Entry* const entry = find(panel.source);
        if (entry == nullptr || !entry->result)
            return std::nullopt;
        results.push_back(*entry->result);
    }
    return results;
}

void PanelRuns::request(const std::vector<Panel>& panels) {
    const auto isWanted = [&](const PanelSource& source) {
        return std::any_of(panels.begin(), panels.end(),
                           [&](const Panel& panel) { return panel.source == source; });
    };
    if (running_ && !isWanted(*running_))
        stop();
    // A few results outlive their panels, for Undo.
    const bool isCrowded = std::ssize(entries_) > 2 * PanelPage::mostPanels;
    std::erase_if(entries_, [&](const Entry& entry) {
        return !isWanted(entry.source) && (!entry.result || isCrowded);
    });
    for (const Panel& panel : panels) {
        if (find(panel.source) == nullptr)
            entries_.push_back({panel.source});
    }
    runNext();
}

void PanelRuns::start() {
    for (Entry& entry : entries_) {
        if (!entry.result)
            entry = {.source = entry.source, .mayLast = entry.waits};
    }
    runNext();
    emit changed();
}

void PanelRuns::cancel() {
    stop();
    for (Entry& entry : entries_) {
        if (!entry.result && entry.obstacle.empty())
            entry = {.source = entry.source, .obstacle = Text::tr("Cancelled")};
    }
    emit changed();
}

void PanelRuns::forget() {
    stop();
    entries_.clear();
}

void PanelRuns::stop() {
    ++number_;
    if (worker_.joinable())
        worker_.join();
    running_.reset();
}

void PanelRuns::runNext() {
    const auto next = std::find_if(entries_.begin(), entries_.end(), [](const Entry& entry) {
        return !entry.result && entry.obstacle.empty();
    });
    if (running_ || next == entries_.end())
        return;
    running_ = next->source;
    forecast_ = {};
    worker_ = std::thread(&PanelRuns::work, this, *next, number_.load());
}

void PanelRuns::work(Entry entry, Count number) {
    platform::lowerThreadPriority();
    const auto post = [this, number](const std::function<void()>& step) {
        mailbox_.post([this, number, step] {
            if (number != number_)
                return;
            step();
            emit changed();
        });
    };
    Pace pace;
    const Context context{Workers(platform::usableCores(),
                                  [&] {
                                      if (number != number_)
                                          throw Cancelled();
                                  }),
                          cache_,
                          Detail::Full,
                          [&](const Text& stage, double share) {
                              if (pace.due())
                                  post([this, stage, share] { forecast_.observe(stage, share); });
                          },
                          {},
                          [&](const Cost& cost) {
                              if (entry.mayLast)
                                  return;
                              entry.waits = true;
                              throw Failure(cost.describe());
                          }};
    try {
        entry.result = std::make_shared<const PanelResult>(
            computePanel(entry.source, experiment(entry.source.experiment), {}, context));
    } catch (const Cancelled&) {
        return;
    } catch (const std::exception&) {
        entry.obstacle = currentErrorMessage();
    }
    post([this, entry] {
        stop();
        std::replace_if(
            entries_.begin(), entries_.end(),
            [&](const Entry& old) { return old.source == entry.source; }, entry);
        watchInputs();
        runNext();
    });
}

void PanelRuns::watchInputs() {
    PanelPage page;
    std::vector<InputHashes> read;
    for (const Entry& entry : entries_) {
        if (entry.result && !entry.result->hashes.empty()) {
            page.panels.push_back({entry.source});
            read.push_back(entry.result->hashes);
        }
    }
    watch_.reset();
    if (read.empty())
        return;
    const std::vector<Input> inputs = labFileFor(page).inputs();
    const auto isSame = [inputs, read](const Workers& workers) {
        const InputHashes now = hashInputs(inputs, workers);
        return std::all_of(read.begin(), read.end(), [&](const InputHashes& then) {
            return std::includes(now.begin(), now.end(), then.begin(), then.end());
        });
    };
    const auto onChange = [this](bool) {
        mailbox_.post([this] {
            for (Entry& entry : entries_) {
                if (!entry.result || !entry.result->hashes.empty())
                    entry = {entry.source};
            }
            runNext();
            emit changed();
        });
    };
    watch_ = std::make_unique<InputWatch>(InputWatch::Subject{inputs, isSame, onChange});
}

} // namespace icl::ui
