#pragma once

#include "core/gpt2/model.h"

// The steps between the products, each on one column of `size` numbers.
namespace icl::gpt2 {

/// A matrix that keeps its memory as its size changes from batch to batch.
class Scratch {
public:
    /// What it held is lost.
    View resize(Index rows, Index columns) {
        if (rows * columns > memory_.size())
            memory_.resize(rows * (columns + columns / 8));
        rows_ = rows;
        columns_ = columns;
        return **this;
    }
    View operator*() { return {memory_.data(), rows_, columns_}; }

private:
    Vector memory_;
    Index rows_ = 0;
    Index columns_ = 0;
};

/// y = (x − mean)/deviation. Returns 1/deviation.
float standardise(const float* x, float* y, Index size, float epsilon);

/// In the tanh form.
void gelu(const float* x, float* y, Index size);
/// Multiplies `gradient` by the slope at `x`.
void geluBackward(const float* x, float* gradient, Index size);

float largest(const float* x, Index size);
/// Replaces x by e^(scale·(x − top)), and returns their sum. No x may exceed `top`.
float exponentiate(float* x, Index size, float top, float scale = 1);

} // namespace icl::gpt2
