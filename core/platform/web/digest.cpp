#include "core/platform/platform.h"

#include <boost/hash2/sha1.hpp>
#include <boost/hash2/sha2.hpp>

namespace icl::platform {
namespace {

template <typename Hash>
class BoostDigest : public Digest {
public:
    void add(std::string_view bytes) override { state_.update(bytes.data(), bytes.size()); }
    std::string finish() override {
        const auto hash = state_.result();
        return {hash.begin(), hash.end()};
    }

private:
    Hash state_;
};

} // namespace

std::unique_ptr<Digest> Digest::start(Kind kind) {
    if (kind == Kind::Sha1)
        return std::make_unique<BoostDigest<boost::hash2::sha1_160>>();
    return std::make_unique<BoostDigest<boost::hash2::sha2_256>>();
}

} // namespace icl::platform
