#include "core/hub/model_config.h"

#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/hub/json_parts.h"
#include "core/hub/rotary_config.h"

#include <set>

namespace icl::hub {
namespace {

const lm::Family& familyOf(const JsonTree& config, const std::string& model) {
    const JsonTree listed = config.value("architectures", JsonTree());
    std::string kind = listed.is_array() && !listed.empty() ? listed[0].get<std::string>() : "";
    // GPT-2's first configs name no type.
    const bool isEarly = config.contains("n_embd") && (kind.empty() || kind.starts_with("GPT2"));
    const std::string type = config.value("model_type", isEarly ? "gpt2" : "");
    const auto family = std::find_if(lm::families().begin(), lm::families().end(),
                                     [&](const lm::Family& each) { return each.type == type; });
    if (family == lm::families().end()) {
        kind = kind.empty() ? type : type.empty() ? kind : type + ", " + kind;
        std::vector<std::string> names;
        for (const lm::Family& each : lm::families())
            names.push_back(each.name);
        throw InputError(Text::tr("The lab cannot run %1: its architecture is “%2”. Choose a model "
                                  "of one of these families: %3.")
                             .arg(model)
                             .arg(excerpt(kind))
                             .arg(join(names, ", ")));
    }
    return *family;
}

Count sizeIn(const JsonTree& config, const std::string& key, Count fallback, Count least,
             Count most) {
    const JsonTree& value = memberOf(config, key);
    const Count found = value.is_number_integer() ? value.get<Count>() : fallback;
    if ((!value.is_null() && !value.is_number_integer()) || found < least || found > most)
        throw std::invalid_argument(key);
    return found;
}

nn::Activation::Curve curveOf(const std::string& key, const std::string& name) {
    if (contains(
            {"gelu_new", "gelu_fast", "gelu_pytorch_tanh", "gelu_python_tanh", "gelu_accurate"},
            name))
        return nn::Activation::Curve::TanhGelu;
    if (name == "gelu" || name == "gelu_python")
        return nn::Activation::Curve::ExactGelu;
    if (name == "silu" || name == "swish")
        return nn::Activation::Curve::Silu;
    throw LackingPart(key + "=" + name);
}

/// A sliding window matters only if some layer has it, and it is shorter than the model's own.
void refuseSlidingWindow(const JsonTree& config, const lm::Config& sizes) {
    const JsonTree& kinds = memberOf(config, "layer_types");
    bool slides = kinds.is_null() && config.value("max_window_layers", 28) < sizes.layers;
    for (const JsonTree& entry : kinds) {
        const std::string kind = entry;
        if (kind != "full_attention" && kind != "sliding_attention")
            throw LackingPart("layer_types=" + kind);
        slides = slides || kind == "sliding_attention";
    }
    const JsonTree reach = config.value("sliding_window", JsonTree(4096));
    if (slides && memberOf(config, "use_sliding_window") == true && !reach.is_null() &&
        reach.get<Count>() < sizes.window)
        throw LackingPart("sliding_window=" + reach.dump());
}

void refuseOtherParts(const JsonTree& config, const lm::Family& family) {
    std::vector<std::string> keys = family.refusedKeys;
    keys.insert(keys.end(), {"quantization_config", "transformers_weights", "per_layer_config"});
    for (const std::string& key : keys) {
        if (const JsonTree& value = memberOf(config, key); !value.empty() && value != false)
            throw LackingPart(key);
    }
    if (memberOf(config, "is_causal") == false)
        throw LackingPart("is_causal");
}

lm::Config decoderOf(const JsonTree& config, const lm::Family& family) {
    refuseOtherParts(config, family);
    lm::Config decoder = family.usual;
    if (config.contains(family.activationKey))
        decoder.activation.curve = curveOf(family.activationKey, config[family.activationKey]);
    for (const lm::Family::Size& row : family.sizes) {
        const std::string& key =
            *std::find_if(row.keys.begin(), row.keys.end() - 1,
                          [&](const auto& each) { return config.contains(each); });
        decoder.*row.member = sizeIn(config, key, row.fallback(decoder), row.least, row.most);
        if ((row.member == &lm::Config::heads && decoder.ownHeadWidth == 0 &&
             decoder.width % decoder.heads != 0) ||
            (row.member == &lm::Config::ownKeyHeads && decoder.heads % decoder.ownKeyHeads != 0))
            throw std::invalid_argument(key);
    }
    for (const lm::Family::Flag& row : family.flags)
        decoder.*row.member = config.value(row.key, decoder.*row.member);
    decoder.epsilon = config.value(family.epsilonKey, decoder.epsilon);
    if (!(decoder.epsilon > 0 && decoder.epsilon < 1))
        throw std::invalid_argument(family.epsilonKey);
    if (!decoder.hasPositions)
        decoder.rotary = rotaryOf(config, family.rotaryKeys, decoder);
    if (family.maySlide)
        refuseSlidingWindow(config, decoder);
    return decoder;
}

} // namespace

ModelConfig ModelConfig::parse(std::string json, const std::string& model) {
    json = decodeText(json, "config.json");
    const JsonTree config = parseJsonTree(json);
    const auto refuse = [&](const std::string& part) {
        return InputError(
            Text::tr(
                "The config.json of %1 is cut off or wrong, at “%2”. Copy or download it again.")
                .arg(model)
                .arg(part));
    };
    if (!config.is_object())
        throw refuse("{");
    try {
        const lm::Family& family = familyOf(config, model);
        const lm::Config decoder = decoderOf(config, family);
        // Models with a vocabulary of their own often keep the family's number for the start token.
        const Count start = std::min(sizeIn(config, "bos_token_id", family.startToken, 0, 1 << 22),
                                     decoder.vocabulary - 1);
        return {&family, decoder, static_cast<lm::Token>(start), std::move(json)};
    } catch (const LackingPart& part) {
        throw InputError(
            Text::tr("%1 has a part that the lab does not compute: %2. Choose another model.")
                .arg(model)
                .arg(excerpt(part.what())));
    } catch (const JsonTree::exception& error) {
        throw refuse(error.what());
    } catch (const std::invalid_argument& error) {
        throw refuse(error.what());
    }
}

std::string ModelConfig::saved(Count newRows) const {
    JsonTree config = parseJsonTree(json);
    config["model_type"] = family->type;
    config["architectures"] = JsonTree::array({family->architecture});
    config["vocab_size"] = decoder.vocabulary + newRows;
    config["tie_word_embeddings"] = decoder.tied;
    config.erase("dtype");
    config["torch_dtype"] = "float32";
    return config.dump(2) + "\n";
}

bool isBlobName(std::string_view text) {
    return (text.size() == 40 || text.size() == 64) &&
           text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::vector<std::string> shardNames(std::string_view index, const std::string& source) {
    const JsonTree tree = parseJsonTree(index);
    std::set<std::string> names;
    for (const JsonTree& file :
         tree.contains("weight_map") ? tree["weight_map"] : JsonTree::object())
        names.insert(file.is_string() ? file.get<std::string>() : "");
    // A shard lies beside the index, and its name becomes part of a path and of an address.
    const auto isPlain = [](const std::string& name) {
        return name.ends_with(".safetensors") && !name.starts_with('.') &&
               std::all_of(name.begin(), name.end(), [](unsigned char letter) {
                   return std::isalnum(letter) != 0 || letter == '-' || letter == '_' ||
                          letter == '.';
               });
    };
    constexpr std::size_t mostShards = 1000;
    if (names.empty() || names.size() > mostShards ||
        !std::all_of(names.begin(), names.end(), isPlain))
        throw InputError(
            Text::tr(
                "“%1” is cut off, or is not the JSON that it should be. Copy or download it again.")
                .arg(source));
    return {names.begin(), names.end()};
}

} // namespace icl::hub
