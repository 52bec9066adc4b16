#include "core/lab/cache.h"

#include <algorithm>
#include <chrono>

namespace icl {

Count Cache::computed() const {
    const std::lock_guard lock(mutex_);
    return computed_;
}

Cache::Shared Cache::awaitOrClaim(const std::string& key, const Workers& workers,
                                  const Sink& observer) {
    for (Shared seen;;) {
        std::unique_lock lock(mutex_);
        const auto [entry, isNew] = entries_.try_emplace(key);
        entry->second.lastUse = ++clock_;
        if (isNew || entry->second.value)
            return entry->second.value;
        const bool hasNews = entry->second.partial && entry->second.partial != seen;
        if (hasNews)
            seen = entry->second.partial;
        else
            changed_.wait_for(lock, std::chrono::milliseconds(5));
        lock.unlock();
        workers.checkpoint();
        if (hasNews)
            observer(seen);
    }
}

Cache::Shared Cache::fetch(const std::string& key, double bytes, const Workers& workers,
                           const std::function<Shared(const Sink&)>& compute,
                           const Sink& observer) {
    if (Shared found = awaitOrClaim(key, workers, observer))
        return found;
    const auto update = [&](const auto& change) {
        const std::lock_guard lock(mutex_);
        change();
        changed_.notify_all();
    };
    try {
        update([&] { evict(bytes); });
        Shared value = compute([&](const Shared& partial) {
            update([&] { entries_[key].partial = partial; });
            observer(partial);
        });
        update([&] {
            entries_[key] = {value, nullptr, bytes, ++clock_};
            ++computed_;
        });
        return value;
    } catch (...) {
        update([&] { entries_.erase(key); });
        throw;
    }
}

Cache& Cache::forModels() {
    const std::lock_guard lock(mutex_);
    if (!models_)
        models_ = std::make_unique<Cache>(0);
    return *models_;
}

void Cache::evict(double incomingBytes) {
    // Each entry costs at least its key and its bookkeeping, so their number is bounded too.
    constexpr double overhead = 64 * 1024;
    std::vector<decltype(entries_)::iterator> finished;
    double total = incomingBytes;
    for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
        // A stage that a run still holds would free nothing, and may be asked for again.
        if (entry->second.value.use_count() == 1) {
            finished.push_back(entry);
            total += entry->second.bytes + overhead;
        }
    }
    std::sort(finished.begin(), finished.end(),
              [](auto a, auto b) { return a->second.lastUse < b->second.lastUse; });
    for (const auto entry : finished) {
        if (total <= budget_)
            break;
        total -= entry->second.bytes + overhead;
        entries_.erase(entry);
    }
}

} // namespace icl
