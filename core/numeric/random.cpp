#include "core/numeric/random.h"

#include "core/numeric/vectorised.h"

#include <boost/random/binomial_distribution.hpp>
#include <boost/random/normal_distribution.hpp>

#include <utility>

namespace icl {
namespace {

constexpr std::uint64_t goldenGamma = 0x9e3779b97f4a7c15;

// SplitMix64's output function.
std::uint64_t mix(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111eb;
    return value ^ (value >> 31U);
}

std::uint64_t combine(std::uint64_t key, std::uint64_t value) {
    return mix(key + mix(value + goldenGamma));
}

} // namespace

Stream::Stream(std::uint64_t seed, std::string_view purpose) : key_(mix(seed + goldenGamma)) {
    for (const char letter : purpose)
        key_ = combine(key_, static_cast<unsigned char>(letter));
}

Stream Stream::branch(Count index) const {
    Stream child = *this;
    child.key_ = combine(~key_, static_cast<std::uint64_t>(index));
    return child;
}

Random::Random(const Stream& stream, Count index) {
    std::uint64_t counter = combine(stream.key(), static_cast<std::uint64_t>(index));
    for (std::uint64_t& word : state_)
        word = mix(counter += goldenGamma);
}

double Random::normal() {
    return boost::random::normal_distribution<double>()(*this);
}

Count Random::heads(Count flips) {
    Count total = 0;
    for (; flips > 64; flips -= 64)
        total += std::popcount((*this)());
    return total + std::popcount((*this)() >> static_cast<unsigned>(64 - flips));
}

Count Random::binomial(Count trials, double probability) {
    if (trials <= 0 || probability <= 0)
        return 0;
    if (probability >= 1)
        return trials;
    constexpr Count fewTrials = 512;
    if (trials > fewTrials)
        return boost::random::binomial_distribution<Count>(trials, probability)(*this);

    // Compares every trial's uniform number with the probability, one binary digit at a time.
    // Each digit settles half of the trials, so this is exact in about log2(trials) rounds.
    Count successes = 0;
    // Where there is AVX2, counting bits is one instruction.
    vectorisedExactly([&] {
        while (trials > 0) {
            const Count settled = heads(trials);
            probability *= 2;
            const auto digit = static_cast<Count>(probability);
            probability -= static_cast<double>(digit);
            successes += digit * settled;
            trials -= settled;
        }
    });
    return successes;
}

void Random::scatter(Count items, std::span<Count> bins) {
    const std::size_t size = bins.size();
    constexpr Count itemsPerBinomial = 48;
    if (size == 1 || size > 256 || items > itemsPerBinomial * std::ssize(bins)) {
        for (std::size_t bin = 0; bin < size && items > 0; ++bin) {
            const Count landed = binomial(items, 1.0 / static_cast<double>(size - bin));
            bins[bin] += landed;
            items -= landed;
        }
        return;
    }

    // Reads a 56-bit fraction as digits in base `size`. Using half of its bits leaves a bias
    // below 2^-28.
    constexpr unsigned fractionBits = 56;
    const Count digitsPerWord = 28 / static_cast<Count>(std::bit_width(size - 1));
    for (; items > 0; items -= digitsPerWord) {
        std::uint64_t fraction = (*this)() >> (64 - fractionBits);
        for (Count digit = std::min(items, digitsPerWord); digit > 0; --digit) {
            fraction *= size;
            ++bins[fraction >> fractionBits];
            fraction &= (std::uint64_t{1} << fractionBits) - 1;
        }
    }
}

void Random::scatterFavouring(Count items, int favourite, double probability,
                              std::span<Count> bins) {
    const Count favoured = binomial(items, probability);
    bins[favourite] += favoured;
    std::swap(bins[favourite], bins.back());
    scatter(items - favoured, bins.first(bins.size() - 1));
    std::swap(bins[favourite], bins.back());
}

void Random::chooseFront(std::span<int> elements, int size) {
    const auto last = static_cast<int>(elements.size()) - 1;
    for (int index = 0; index < size; ++index)
        std::swap(elements[index], elements[between(index, last)]);
}

} // namespace icl
