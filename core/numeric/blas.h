#pragma once

#include "core/numeric/product.h"
#include "core/numeric/workers.h"

// Large products in float: OpenBLAS on one thread, on tiles that the lab's own threads share out.
// The tiles do not depend on the thread count, so neither does any bit of the result.
namespace icl::blas {

/// A block of a result.
struct Tile {
    Eigen::Index row = 0;
    Eigen::Index column = 0;
    Eigen::Index rows = 0;
    Eigen::Index columns = 0;

    template <typename Dense>
    auto of(Dense& matrix) const {
        return matrix.block(row, column, rows, columns);
    }
};

/// OpenBLAS keeps buffers for 50 callers at once.
Workers limited(const Workers& workers);

void forTiles(Eigen::Index rows, Eigen::Index columns, const Workers& workers,
              const std::function<void(const Tile&)>& body);

void multiplyInto(float* out, Eigen::Index outStep, const Factor<float>& left,
                  const Factor<float>& right, bool add);

/// On this thread. `out` has the right size already.
template <typename Out, typename Left, typename Right>
void multiply(Out&& out, const Left& left, const Right& right, bool add = false) {
    multiplyInto(out.data(), out.colStride(), Factor<float>(left), Factor<float>(right), add);
}

/// The same on all threads.
template <typename Out, typename Left, typename Right>
void multiply(Out&& out, const Left& left, const Right& right, bool add, const Workers& workers) {
    forTiles(out.rows(), out.cols(), workers, [&](const Tile& tile) {
        multiply(tile.of(out), left.middleRows(tile.row, tile.rows),
                 right.middleCols(tile.column, tile.columns), add);
    });
}

/// The vector code in use, such as "OpenBLAS Zen".
std::string kernelName();
/// Operations a second on one thread, as measured once.
double speed();

} // namespace icl::blas
