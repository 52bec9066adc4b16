#pragma once

#include "core/io/files.h"
#include "core/numeric/workers.h"

#include <map>

// The lab's only use of the network.
namespace icl::hub {

struct Reply {
    long status = 0;
    /// By lowercase name. Of those that redirects repeat, the last.
    std::map<std::string, std::string> headers;
    std::string error; ///< why the exchange broke off, if it did

    std::string header(const std::string& name) const;
};

/// Follows redirects, and notices a cancel within a moment, even while nothing arrives. With no
/// `body` it asks only for the headers. Otherwise `body` gets what follows the first `skip` bytes
/// of a successful reply, whether or not the server can resume.
Reply request(const std::string& address, const Workers& workers, const ByteSink& body = {},
              Count skip = 0);

} // namespace icl::hub
