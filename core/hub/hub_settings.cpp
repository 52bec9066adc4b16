#include "core/hub/hub_settings.h"

#include "core/base/strings.h"
#include "core/platform/platform.h"

namespace icl::hub {
namespace {

/// Expands a path as Python's expanduser and expandvars do.
Path expanded(std::string text) {
    if (text == "~" || text.starts_with("~/"))
        text.replace(0, 1, platform::homeFolder());
    const auto isInName = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '_';
    };
    for (std::size_t at = 0; (at = text.find('$', at)) != std::string::npos;) {
        const bool isBraced = text[at + 1] == '{';
        const std::size_t first = at + (isBraced ? 2 : 1);
        std::size_t end = first;
        while (isInName(text[end]))
            ++end;
        const std::string value = platform::environment(text.substr(first, end - first).c_str());
        if (value.empty() || (isBraced && text[end] != '}')) {
            ++at;
            continue;
        }
        text.replace(at, end + (isBraced ? 1 : 0) - at, value);
        at += value.size();
    }
    return toPath(text);
}

std::string firstSet(const char* variable, const char* other) {
    const std::string value = platform::environment(variable);
    return value.empty() ? platform::environment(other) : value;
}

bool isSwitchedOn(const char* variable) {
    return contains({"1", "on", "yes", "true"}, lowercase(platform::environment(variable)));
}

Path hubHome() {
    const std::string given = platform::environment("HF_HOME");
    return expanded(given.empty() ? toText(platform::cacheFolder() / "huggingface") : given);
}

} // namespace

Path cacheRoot() {
    const std::string given = firstSet("HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE");
    return given.empty() ? hubHome() / "hub" : expanded(given);
}

std::string endpoint() {
    std::string given = platform::environment("HF_ENDPOINT");
    given.erase(given.find_last_not_of('/') + 1);
    return given.empty() ? "https://huggingface.co" : given;
}

std::string offlineVariable() {
    const char* const variable =
        platform::environment("HF_HUB_OFFLINE").empty() ? "TRANSFORMERS_OFFLINE" : "HF_HUB_OFFLINE";
    return isSwitchedOn(variable) ? variable : "";
}

std::string accessToken() {
    if (isSwitchedOn("HF_HUB_DISABLE_IMPLICIT_TOKEN"))
        return "";
    std::string token = firstSet("HF_TOKEN", "HUGGING_FACE_HUB_TOKEN");
    try {
        const std::string file = platform::environment("HF_TOKEN_PATH");
        if (trimmed(token).empty())
            token = readFile(file.empty() ? hubHome() / "token" : expanded(file), 1U << 16U);
    } catch (const InputError&) {
        // Most people have never logged in.
    }
    std::erase_if(token, [](unsigned char letter) { return letter <= ' '; });
    return token;
}

std::optional<long> timeout(const char* variable) {
    constexpr std::int64_t day = 86400;
    const std::int64_t seconds = parseInteger(platform::environment(variable)).value_or(0);
    return seconds > 0 ? std::optional(static_cast<long>(std::min(seconds, day))) : std::nullopt;
}

} // namespace icl::hub
