// Usage: prepare write|check [EXPERIMENT…]
// Computes the results that slow pages open on, and writes them to resources/ or compares them.
#include "core/experiments/registry.h"
#include "core/lab/store/prepared.h"
#include "core/platform/platform.h"

#include <cmath>
#include <iostream>

using namespace icl;

namespace {

/// Another processor rounds otherwise, which may turn a close answer or move a long training.
constexpr double tolerance = 0.03;

/// Returns the first field in which the summaries differ by more than that, or nothing.
std::string firstDifference(const Datum& stored, const Datum& computed) {
    if (stored.flattened().size() != computed.flattened().size())
        return "the list of fields";
    for (const Datum::Field& leaf : stored.flattened()) {
        const std::optional<double> old = leaf.value.number();
        const std::optional<double> now = computed[leaf.name].number();
        if (old && now ? std::abs(*old - *now) > tolerance * std::max(1.0, std::abs(*old))
                       : leaf.value.toText() != computed[leaf.name].toText())
            return leaf.name + " was " + leaf.value.toText() + " and is " +
                   computed[leaf.name].toText();
    }
    return "";
}

Keys idsOf(const Result& result) {
    Keys ids;
    for (const Figure& figure : result.figures)
        ids.push_back(figure.id);
    return ids;
}

/// Returns whether all that were checked agree.
bool prepareAll(bool writes, const Keys& only) {
    Cache cache;
    const Context context{
        .workers = Workers(platform::usableCores()),
        .cache = cache,
        .onCost = [](const Cost& cost) { std::cerr << cost.describe().plain() << "\n"; }};
    bool agree = true;
    for (const Experiment& each : experiments()) {
        for (const Prepared& prepared : Prepared::of(each)) {
            if (!only.empty() && !contains(only, each.name))
                continue;
            std::cerr << prepared.file() << ": " << prepared.label().plain() << "\n";
            const Path file = toPath(ICL_SOURCE_DIR "/resources/" + prepared.file());
            const Result result = each.run(prepared.settings(), context);
            if (writes) {
                writeFile(file, prepared.stored(result));
                continue;
            }
            const Result old =
                prepared.read(readFile(file, std::size_t{1} << 24U), prepared.settings());
            const std::string difference = idsOf(old) != idsOf(result)
                                               ? "the list of figures"
                                               : firstDifference(old.summary, result.summary);
            std::cerr << (difference.empty() ? "  agrees" : "  differs: " + difference) << "\n";
            agree = agree && difference.empty();
        }
    }
    return agree;
}

} // namespace

int main(int count, char** words) {
    try {
        const Keys arguments(words + 1, words + count);
        return prepareAll(arguments.at(0) == "write", {arguments.begin() + 1, arguments.end()}) ? 0
                                                                                                : 1;
    } catch (const std::exception& error) {
        std::cerr << "prepare: " << error.what() << "\n";
        return 2;
    }
}
