#include "core/lab/version.h"

namespace icl {

std::string version() {
    return ICL_VERSION;
}

} // namespace icl
