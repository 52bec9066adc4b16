#pragma once

#include "core/base/files.h"
#include "core/lab/datum.h"
#include "core/lab/figure.h"

#include <map>

namespace icl {

/// A matrix in row-major order, for checking a result elsewhere.
struct Array {
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::variant<std::vector<double>, std::vector<std::int32_t>> values;
};

/// Arrays can be large, so each is made only when it is saved.
struct NamedArray {
    std::string name;
    std::function<Array()> make;
};

struct Result {
    Datum summary;
    std::vector<Figure> figures;
    std::vector<NamedArray> arrays;
    std::vector<NamedFile> files;
    std::vector<Text> notices;
    /// These tell of this run but not of its result, such as that it resumed. None is stored.
    std::vector<Text> asides;
    /// `runRecorded` fills this in with the SHA-256 of each input as it was read, by path.
    std::map<std::string, std::string> inputHashes;
    Datum basis; ///< This is all that the experiment's `restate` needs.
    /// The input offers these values for a parameter, such as its label columns.
    std::map<std::string, std::vector<std::string>> offers;

    std::vector<Text> noticesAndAsides() const {
        std::vector<Text> all = notices;
        all.insert(all.end(), asides.begin(), asides.end());
        return all;
    }

    const Figure* figure(std::string_view id) const {
        for (const Figure& candidate : figures) {
            if (candidate.id == id)
                return &candidate;
        }
        return nullptr;
    }
};

} // namespace icl
