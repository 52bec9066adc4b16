#include "core/base/vectorised.h"
#include "core/math/product_kernel.h"
#include "core/platform/platform.h"

#include <semaphore>

namespace icl::kernel {
namespace {

using Eigen::Index;

/// The library is loaded at its first use. It starts a thread for each core and reserves memory for
/// each, which the rest of the lab should not pay for.
template <typename Function>
Function* openBlas(const char* name) {
    return reinterpret_cast<Function*>(platform::libraryFunction("openblas", 0, name));
}

/// An OpenBLAS that was built with OpenMP takes its number of threads from the thread that calls
/// it, and each new thread starts with all cores. This holds the caller's at one while it lives.
class SingleThreaded {
public:
    SingleThreaded() : before_(isNeeded() ? count()() : 1) {
        if (before_ != 1)
            setCount()(1);
    }
    SingleThreaded(const SingleThreaded&) = delete;
    SingleThreaded& operator=(const SingleThreaded&) = delete;
    ~SingleThreaded() {
        if (before_ != 1)
            setCount()(before_);
    }

    /// The build without threads has no locks either, so two threads may not call it at once.
    static bool isPossible() {
        return threading() == Own || (isNeeded() && count() != nullptr && setCount() != nullptr);
    }

private:
    enum { None = 0, Own = 1, OpenMp = 2 };
    using Getter = int();
    using Setter = void(int);

    static int threading() {
        static auto* const function = openBlas<Getter>("openblas_get_parallel");
        return function == nullptr ? None : function();
    }
    static bool isNeeded() { return threading() == OpenMp; }
    static Getter* count() {
        static auto* const function = openBlas<Getter>("omp_get_max_threads");
        return function;
    }
    static Setter* setCount() {
        static auto* const function = openBlas<Setter>("omp_set_num_threads");
        return function;
    }

    int before_;
};

void callOpenBlas(float* out, Index outStep, const Factor<float>& left, const Factor<float>& right,
                  bool add) {
    using Sgemm = void(int, int, int, int, int, int, float, const float*, int, const float*, int,
                       float, float*, int);
    static auto* const sgemm = openBlas<Sgemm>("cblas_sgemm");
    // CBLAS's codes.
    enum { ColumnMajor = 102, Plain = 111, Transposed = 112 };
    const auto isPlain = [](const Factor<float>& factor) {
        return factor.rowStep == 1 && factor.columnStep >= factor.rows;
    };
    const auto order = [&](const Factor<float>& factor) {
        return isPlain(factor) ? Plain : Transposed;
    };
    const auto step = [&](const Factor<float>& factor) {
        return static_cast<int>(isPlain(factor) ? factor.columnStep : factor.rowStep);
    };
    // OpenBLAS keeps buffers for only 50 callers at once.
    static std::counting_semaphore<> callers(24);
    const SingleThreaded alone;
    callers.acquire();
    sgemm(ColumnMajor, order(left), order(right), static_cast<int>(left.rows),
          static_cast<int>(right.columns), static_cast<int>(left.columns), 1, left.data, step(left),
          right.data, step(right), add ? 1 : 0, out, static_cast<int>(outStep));
    callers.release();
}

/// Small whole numbers, whose products are exact in any order.
Eigen::MatrixXf wholeNumbers(Index rows, Index columns) {
    return Eigen::MatrixXf::NullaryExpr(rows, columns, [](Index row, Index column) {
        return static_cast<float>((row * 7 + column * column * 3) % 11 - 5);
    });
}

bool openBlasIsRight() {
    const Eigen::MatrixXf left = wholeNumbers(131, 131);
    const Eigen::MatrixXf right = wholeNumbers(131, 67);
    Eigen::MatrixXf expected(131, 67);
    Eigen::MatrixXf found = expected;
    for (const Factor<float>& factor : {Factor<float>(left), Factor<float>(left.transpose())}) {
        multiply(expected.data(), 131, factor, Factor<float>(right), {});
        callOpenBlas(found.data(), 131, factor, Factor<float>(right), false);
        if (found != expected)
            return false;
    }
    return true;
}

} // namespace

// On a processor newer than itself, OpenBLAS falls back on SSE, or picks code that goes wrong.
const std::string& openBlasCore() {
    static const std::string name = []() -> std::string {
        if (platform::environment("ICL_LAB_BLAS") == "0" || !SingleThreaded::isPossible())
            return "";
        const SingleThreaded alone;
        openBlas<void(int)>("openblas_set_num_threads")(1);
        // Its own threads would spin for a tenth of a second, just as the lab's need the cores.
        if (auto* const stopThreads = openBlas<int()>("blas_thread_shutdown_"))
            stopThreads();
        const std::string core = openBlas<const char*()>("openblas_get_corename")();
        const bool isBehind = hasAvx2() && (core == "Prescott" || core == "Katmai" ||
                                            core == "Nehalem" || core == "Barcelona");
        return !isBehind && openBlasIsRight() ? core : "";
    }();
    return name;
}

void multiplyWithOpenBlas(float* out, Index outStep, const Factor<float>& left,
                          const Factor<float>& right, const ProductOptions<float>& options) {
    callOpenBlas(out, outStep, left, right, options.add);
    finish(out, outStep, left.rows, right.columns, options);
}

} // namespace icl::kernel
