#include "core/platform/platform.h"

#include <windows.h>
// This needs windows.h first.
#include <bcrypt.h>

#include <algorithm>
#include <stdexcept>

namespace icl::platform {
namespace {

class SystemDigest : public Digest {
public:
    SystemDigest(const wchar_t* algorithm, std::size_t size) : size_(size) {
        if (BCryptOpenAlgorithmProvider(&provider_, algorithm, nullptr, 0) < 0 ||
            BCryptCreateHash(provider_, &state_, nullptr, 0, nullptr, 0, 0) < 0)
            throw std::runtime_error("Windows gave no hash function");
    }
    SystemDigest(const SystemDigest&) = delete;
    SystemDigest& operator=(const SystemDigest&) = delete;
    ~SystemDigest() override {
        BCryptDestroyHash(state_);
        BCryptCloseAlgorithmProvider(provider_, 0);
    }

    void add(std::string_view bytes) override {
        // A call takes a length of 32 bits.
        for (std::size_t done = 0, most = 1U << 30U; done < bytes.size(); done += most)
            BCryptHashData(state_, reinterpret_cast<PUCHAR>(const_cast<char*>(&bytes[done])),
                           static_cast<ULONG>(std::min(most, bytes.size() - done)), 0);
    }
    std::string finish() override {
        std::string hash(size_, '\0');
        BCryptFinishHash(state_, reinterpret_cast<PUCHAR>(hash.data()), static_cast<ULONG>(size_),
                         0);
        return hash;
    }

private:
    std::size_t size_;
    BCRYPT_ALG_HANDLE provider_ = nullptr;
    BCRYPT_HASH_HANDLE state_ = nullptr;
};

} // namespace

std::unique_ptr<Digest> Digest::start(Kind kind) {
    return kind == Kind::Sha1 ? std::make_unique<SystemDigest>(BCRYPT_SHA1_ALGORITHM, 20)
                              : std::make_unique<SystemDigest>(BCRYPT_SHA256_ALGORITHM, 32);
}

} // namespace icl::platform
