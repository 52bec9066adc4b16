#pragma once

#include "core/base/files.h"
#include "core/base/workers.h"

#include <Eigen/Core>

#include <map>
#include <span>

namespace icl {

using Sizes = std::vector<Count>;

/// The index of a safetensors file. Tensors are read from it one by one, so loading needs no memory
/// besides its destination. Every fault is an InputError.
class TensorFile {
public:
    static constexpr std::size_t mostHeaderBytes = std::size_t{16} << 20U;

    struct Entry {
        std::string type;
        Sizes shape;
        Count offset = 0; ///< from the start of the file
        Count bytes = 0;
    };

    explicit TensorFile(Path path);

    const Path& path() const { return path_; }
    const std::map<std::string, Entry>& entries() const { return entries_; }
    /// Converts from F32, F16 or BF16. It refuses another size, and numbers that are not finite.
    void read(const std::string& name, std::span<float> into, const Workers& workers) const;
    /// The same for the numbers from `first` on, and on this thread.
    void readPart(const std::string& name, Count first, std::span<float> into) const;
    /// The same for a matrix that the file holds row by row, and the lab by columns.
    void readRows(const std::string& name, Count first, Eigen::Ref<Eigen::MatrixXf> into,
                  const Workers& workers) const;

private:
    /// Of a type that the lab reads.
    const Entry& entryOf(const std::string& name) const;
    [[noreturn]] void refuseAsCorrupt() const;

    Path path_;
    std::map<std::string, Entry> entries_;
};

/// A tensor to save: the numbers of its parts, one after another, and then of its blocks.
struct Tensor {
    /// Some rows of a matrix that lies by columns. They are saved row by row.
    struct Block {
        const float* corner = nullptr;
        Count rows = 0;
        Count columns = 0;
        Count columnStep = 0;
    };

    std::string name;
    Sizes shape;
    std::vector<std::span<const float>> parts;
    std::vector<Block> blocks;
};

/// Hands `sink` a safetensors file in F32, in pieces of a few megabytes.
void writeTensors(const std::vector<Tensor>& tensors, const ByteSink& sink);

} // namespace icl
