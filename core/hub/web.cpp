#include "core/hub/web.h"

#include "core/base/strings.h"
#include "core/base/version.h"
#include "core/platform/platform.h"

#include <curl/curl.h>

#include <ctime>
#include <memory>

namespace icl::hub {
namespace {

/// Reads Hugging Face's own header, such as "resolvers";r=0;t=55, or else Retry-After.
std::optional<Count> pauseIn(const Reply& reply) {
    std::string limit = reply.header("ratelimit");
    std::erase(limit, ' ');
    constexpr std::string_view usedUp = ";r=0;t=";
    if (const std::size_t at = limit.find(usedUp); reply.status == 429 && at != std::string::npos)
        return parseInteger(
            split(split(std::string_view(limit).substr(at + usedUp.size()), ',')[0], ';')[0]);
    const std::string after = reply.header("retry-after");
    if (const std::optional<Count> seconds = parseInteger(after))
        return seconds;
    const std::time_t date = curl_getdate(after.c_str(), nullptr);
    return date < 0 ? std::nullopt : std::optional<Count>(date - std::time(nullptr));
}

class Exchange {
public:
    explicit Exchange(const Request& request) : body_(request.body), skip_(request.skip) {
        const std::string& address = request.address;
        CURL* const easy = easy_.get();
        curl_easy_setopt(easy, CURLOPT_URL, address.c_str());
        curl_easy_setopt(easy, CURLOPT_USERAGENT, ("icl-lab/" + std::string(version())).c_str());
        curl_easy_setopt(easy, CURLOPT_PROTOCOLS_STR, "http,https");
        curl_easy_setopt(easy, CURLOPT_REDIR_PROTOCOLS_STR,
                         address.starts_with("https") ? "https" : "http,https");
        curl_easy_setopt(easy, CURLOPT_FOLLOWLOCATION, 1L);
        curl_easy_setopt(easy, CURLOPT_MAXREDIRS, 8L);
        curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
        curl_easy_setopt(easy, CURLOPT_QUICK_EXIT, 1L);
        curl_easy_setopt(easy, CURLOPT_CONNECTTIMEOUT, request.connectSeconds);
        curl_easy_setopt(easy, CURLOPT_LOW_SPEED_LIMIT, 1L);
        curl_easy_setopt(easy, CURLOPT_LOW_SPEED_TIME, request.silentSeconds);
        curl_easy_setopt(easy, CURLOPT_TIMEOUT, body_ ? 0L : request.silentSeconds);
        curl_easy_setopt(easy, CURLOPT_NOBODY, body_ ? 0L : 1L);
        curl_easy_setopt(easy, CURLOPT_HEADERFUNCTION, onHeader);
        curl_easy_setopt(easy, CURLOPT_HEADERDATA, this);
        curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, onBody);
        curl_easy_setopt(easy, CURLOPT_WRITEDATA, this);
        if (skip_ > 0)
            curl_easy_setopt(easy, CURLOPT_RANGE, (std::to_string(skip_) + "-").c_str());
        if (!request.token.empty()) {
            // libcurl keeps this header from any other origin, since version 7.83.
            headers_.reset(
                curl_slist_append(nullptr, ("Authorization: Bearer " + request.token).c_str()));
            curl_easy_setopt(easy, CURLOPT_HTTPHEADER, headers_.get());
        }
        // A school's proxy may have its own certificate, which Hugging Face's tools find here.
        for (const char* name : {"SSL_CERT_FILE", "CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE"}) {
            if (const std::string file = platform::environment(name); !file.empty())
                curl_easy_setopt(easy, CURLOPT_CAINFO, file.c_str());
        }
        curl_multi_add_handle(multi_.get(), easy);
    }
    Exchange(const Exchange&) = delete;
    Exchange& operator=(const Exchange&) = delete;
    ~Exchange() { curl_multi_remove_handle(multi_.get(), easy_.get()); }

    Reply complete(const Workers& workers) {
        for (int running = 1;
             curl_multi_perform(multi_.get(), &running) == CURLM_OK && running > 0;) {
            workers.checkpoint();
            curl_multi_poll(multi_.get(), nullptr, 0, 50, nullptr);
        }
        if (failure_)
            std::rethrow_exception(failure_);
        int left = 0;
        const CURLMsg* const end = curl_multi_info_read(multi_.get(), &left);
        if (!isDescribed_ && (end == nullptr || end->data.result != CURLE_OK))
            reply_.error =
                curl_easy_strerror(end == nullptr ? CURLE_FAILED_INIT : end->data.result);
        curl_easy_getinfo(easy_.get(), CURLINFO_RESPONSE_CODE, &reply_.status);
        long sent = 0;
        curl_easy_getinfo(easy_.get(), CURLINFO_REQUEST_SIZE, &sent);
        reply_.wasSent = sent > 0;
        reply_.pause = pauseIn(reply_);
        return reply_;
    }

private:
    static std::size_t onHeader(char* data, std::size_t /*one*/, std::size_t size, void* self) {
        auto& exchange = *static_cast<Exchange*>(self);
        const std::string_view line(data, size);
        if (const std::size_t colon = line.find(':'); colon != std::string_view::npos)
            exchange.reply_.headers[lowercase(line.substr(0, colon))] =
                trimmed(line.substr(colon + 1));
        // A large file's facts come with the redirect to its store, which may refuse to be asked.
        exchange.isDescribed_ = !exchange.body_ && trimmed(line).empty() &&
                                exchange.reply_.headers.contains("x-linked-size");
        return exchange.isDescribed_ ? 0 : size;
    }

    static std::size_t onBody(char* data, std::size_t /*one*/, std::size_t size, void* self) {
        auto& exchange = *static_cast<Exchange*>(self);
        long status = 0;
        curl_easy_getinfo(exchange.easy_.get(), CURLINFO_RESPONSE_CODE, &status);
        std::string_view bytes(data, size);
        if (status == 200) {
            const Count skipped = std::min<Count>(exchange.skip_, std::ssize(bytes));
            bytes.remove_prefix(skipped);
            exchange.skip_ -= skipped;
        }
        try {
            if (status == 200 || status == 206)
                exchange.body_(bytes);
        } catch (...) {
            // An exception may not pass through C.
            exchange.failure_ = std::current_exception();
            return 0;
        }
        return size;
    }

    const ByteSink& body_;
    Count skip_;
    Reply reply_;
    bool isDescribed_ = false;
    std::exception_ptr failure_;
    std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers_{nullptr,
                                                                         curl_slist_free_all};
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> easy_{curl_easy_init(), curl_easy_cleanup};
    std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> multi_{curl_multi_init(),
                                                                 curl_multi_cleanup};
};

} // namespace

std::string Reply::header(const std::string& name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? "" : found->second;
}

Reply send(const Request& request, const Workers& workers) {
    static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
    if (started != CURLE_OK)
        return {.error = curl_easy_strerror(started)};
    return Exchange(request).complete(workers);
}

} // namespace icl::hub
