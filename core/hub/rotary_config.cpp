#include "core/hub/rotary_config.h"

#include "core/hub/json_parts.h"

namespace icl::hub {
namespace {

/// Returns a number above 0. A fallback of 0 means that the key must be there.
double positiveIn(const JsonTree& object, const std::string& key, double fallback = 0) {
    const JsonTree& value = memberOf(object, key);
    const double number = value.is_number() ? value.get<double>() : value.is_null() ? fallback : 0;
    if (!(number > 1e-6 && number < 1e18))
        throw std::invalid_argument(key);
    return number;
}

/// As in transformers, a 0 is here the same as no value.
bool isGiven(const JsonTree& object, const std::string& key) {
    return !memberOf(object, key).is_null() && memberOf(object, key) != 0;
}

void addYarn(const JsonTree& given, double window, nn::RotaryScheme& scheme) {
    scheme.scaling = nn::RotaryScheme::Scaling::Yarn;
    scheme.factor = positiveIn(given, "factor", window / scheme.firstWindow);
    scheme.fewTurns = isGiven(given, "beta_slow") ? positiveIn(given, "beta_slow") : 1;
    scheme.manyTurns = isGiven(given, "beta_fast") ? positiveIn(given, "beta_fast") : 32;
    scheme.roundsRamp = given.value("truncate", JsonTree(true)) == true;
    const auto gain = [&](double slope) {
        return 1 + 0.1 * slope * std::log(std::max(scheme.factor, 1.0));
    };
    scheme.gain = positiveIn(given, "attention_factor",
                             isGiven(given, "mscale") && isGiven(given, "mscale_all_dim")
                                 ? gain(positiveIn(given, "mscale")) /
                                       gain(positiveIn(given, "mscale_all_dim"))
                                 : gain(1));
}

} // namespace

nn::RotaryScheme rotaryOf(const JsonTree& config, const lm::Family::RotaryKeys& keys,
                          const lm::Config& sizes) {
    const std::string where =
        memberOf(config, "rope_scaling").empty() ? "rope_parameters" : "rope_scaling";
    const JsonTree& given = memberOf(config, where);
    if (!given.is_null() && !given.is_object())
        throw std::invalid_argument(where);
    if (given.contains("full_attention"))
        throw LackingPart(where + ".full_attention");

    nn::RotaryScheme scheme;
    scheme.base = positiveIn(given, "rope_theta", positiveIn(config, keys.base, scheme.base));
    if (scheme.base <= 1)
        throw std::invalid_argument("rope_theta");
    const std::string shareKey = "partial_rotary_factor";
    const JsonTree& part =
        given.contains(shareKey) ? given[shareKey] : memberOf(config, keys.share);
    const double share = part.is_null() ? keys.usualShare : part.get<double>();
    if (share < 0 || share > 1)
        throw std::invalid_argument(keys.share);
    if (keys.usualShare == 1 && share != 1)
        throw LackingPart(shareKey);
    scheme.width = static_cast<lm::Index>(share * static_cast<double>(sizes.headWidth()));
    if (scheme.width % 2 != 0)
        throw LackingPart("rotary_dim=" + std::to_string(scheme.width));

    const JsonTree& named = memberOf(given, given.contains("rope_type") ? "rope_type" : "type");
    const std::string type = named.is_null() ? "default" : named.get<std::string>();
    // Dynamic scaling starts only beyond the window, where the lab never goes.
    if (type == "default" || type == "dynamic")
        return scheme;
    const auto window = static_cast<double>(sizes.window);
    const std::string firstKey = "original_max_position_embeddings";
    scheme.firstWindow = positiveIn(config, firstKey, positiveIn(given, firstKey, window));
    if (type == "linear") {
        scheme.factor = positiveIn(given, "factor");
    } else if (type == "llama3") {
        scheme.scaling = nn::RotaryScheme::Scaling::Llama3;
        scheme.factor = positiveIn(given, "factor");
        scheme.fewTurns = positiveIn(given, "low_freq_factor");
        scheme.manyTurns = positiveIn(given, "high_freq_factor");
    } else if (type == "yarn") {
        addYarn(given, window, scheme);
    } else {
        throw LackingPart("rope_type=" + type);
    }
    return scheme;
}

} // namespace icl::hub
