#include "core/platform/platform.h"

#include <openssl/evp.h>

namespace icl::platform {
namespace {

class OpenSslDigest : public Digest {
public:
    explicit OpenSslDigest(const EVP_MD* kind) { EVP_DigestInit_ex(state_.get(), kind, nullptr); }
    void add(std::string_view bytes) override {
        EVP_DigestUpdate(state_.get(), bytes.data(), bytes.size());
    }
    std::string finish() override {
        std::string hash(EVP_MD_CTX_size(state_.get()), '\0');
        EVP_DigestFinal_ex(state_.get(), reinterpret_cast<unsigned char*>(hash.data()), nullptr);
        return hash;
    }

private:
    std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> state_{EVP_MD_CTX_new(),
                                                                   EVP_MD_CTX_free};
};

} // namespace

std::unique_ptr<Digest> Digest::start(Kind kind) {
    return std::make_unique<OpenSslDigest>(kind == Kind::Sha1 ? EVP_sha1() : EVP_sha256());
}

} // namespace icl::platform
