#include "core/hub/tokenizer_parts.h"

#include <map>
#include <span>

namespace icl::hub {
namespace {

using Parts = lm::Tokenizer::Definition;

/// Returns the steps of a part in order, with each Sequence of them, under `key`, opened.
std::vector<const JsonTree*> stepsOf(const JsonTree& part, const char* key) {
    std::vector<const JsonTree*> steps;
    for (std::vector<const JsonTree*> left{&part}; !left.empty();) {
        const JsonTree& next = *left.back();
        left.pop_back();
        if (memberOf(next, "type") == "Sequence")
            std::for_each(next.at(key).rbegin(), next.at(key).rend(),
                          [&](const JsonTree& each) { left.push_back(&each); });
        else if (!next.is_null())
            steps.push_back(&next);
    }
    return steps;
}

void addNormalizer(const JsonTree& step, std::vector<lm::Normalizer>& all) {
    using Kind = lm::Normalizer::Kind;
    static const std::map<std::string, Kind> plain{{"NFC", Kind::Nfc},
                                                   {"NFD", Kind::Nfd},
                                                   {"NFKC", Kind::Nfkc},
                                                   {"NFKD", Kind::Nfkd},
                                                   {"Lowercase", Kind::Lowercase},
                                                   {"StripAccents", Kind::StripAccents}};
    const std::string type = step.at("type");
    if (plain.contains(type)) {
        all.push_back({plain.at(type)});
    } else if (type == "Strip") {
        if (step.at("strip_left"))
            all.push_back({Kind::StripLeft});
        if (step.at("strip_right"))
            all.push_back({Kind::StripRight});
    } else if (type == "Prepend") {
        all.push_back({Kind::Prepend, step.at("prepend")});
    } else if (type == "Replace" && !step.at("pattern").value("String", "").empty()) {
        all.push_back({Kind::Replace, step.at("content"), step.at("pattern").at("String")});
    } else {
        throw LackingPart("normalizer " + type + (type == "Replace" ? " Regex" : ""));
    }
}

lm::Pattern splitOf(const JsonTree& step) {
    const std::string type = step.at("type");
    if (type == "Digits")
        return patternOf(step.at("individual_digits") ? R"(\p{N})" : R"(\p{N}++)");
    if (type != "Split")
        throw LackingPart("pre_tokenizer " + type);
    if (const std::string behavior = step.at("behavior"); behavior != "Isolated")
        throw LackingPart("pre_tokenizer Split " + behavior);
    if (!step.at("pattern").contains("Regex"))
        throw LackingPart("pre_tokenizer Split String");
    return patternOf(step.at("pattern").at("Regex"));
}

void addByteLevel(const JsonTree& part, Parts& parts) {
    const std::vector<const JsonTree*> steps = stepsOf(part, "pretokenizers");
    if (steps.empty())
        throw LackingPart("pre_tokenizer null");
    for (const JsonTree* step : std::span(steps).first(steps.size() - 1))
        parts.splits.push_back(splitOf(*step));
    if (const std::string type = steps.back()->at("type"); type != "ByteLevel")
        throw LackingPart("pre_tokenizer " + type);
    parts.prefix = steps.back()->value("add_prefix_space", false) ? Prefix::Always : Prefix::Never;
    parts.cutsWords = steps.back()->value("use_regex", true);
}

/// A SentencePiece tokenizer marks its spaces here, or else in its normalizers.
void addMetaspace(const JsonTree& step, Parts& parts) {
    parts.isByteLevel = false;
    parts.cutsWords = false;
    if (step.is_null())
        return;
    if (const std::string type = step.at("type"); type != "Metaspace")
        throw LackingPart("pre_tokenizer " + type);
    if (step.at("replacement").get<std::string>() != lm::Tokenizer::spaceMark)
        throw LackingPart("pre_tokenizer Metaspace replacement");
    if (step.value("split", true))
        throw LackingPart("pre_tokenizer Metaspace split");
    const std::string scheme = step.value("prepend_scheme", "always");
    parts.prefix = scheme == "never"   ? Prefix::Never
                   : scheme == "first" ? Prefix::First
                                       : Prefix::Always;
    parts.marksSpaces = true;
}

/// What follows a text is left out, since the lab asks the model how the text goes on.
lm::Tokens openingOf(const JsonTree& step) {
    const std::string type = step.at("type");
    if (type == "ByteLevel")
        return {};
    if (type == "RobertaProcessing" || type == "BertProcessing")
        return {tokenOf(step.at("cls").at(1))};
    if (type != "TemplateProcessing")
        throw LackingPart("post_processor " + type);
    lm::Tokens opening;
    for (const JsonTree& piece : step.at("single")) {
        if (piece.contains("Sequence"))
            break;
        const std::string name = piece.at("SpecialToken").at("id");
        for (const JsonTree& token : step.at("special_tokens").at(name).at("ids"))
            opening.push_back(tokenOf(token));
    }
    return opening;
}

void addBytePairs(const JsonTree& model, Parts& parts) {
    if (const std::string type = model.value("type", "BPE"); type != "BPE")
        throw LackingPart("model " + type);
    for (const std::string key : {"dropout", "continuing_subword_prefix", "end_of_word_suffix"}) {
        const JsonTree& value = memberOf(model, key);
        if (!value.is_null() && value != 0 && value != JsonTree(""))
            throw LackingPart("model " + key);
    }
    parts.ignoresMerges = memberOf(model, "ignore_merges") == true;
    parts.vocabulary = vocabularyOf(model.at("vocab"));
    for (const JsonTree& merge : model.at("merges")) {
        if (merge.is_array())
            parts.merges.emplace_back(merge.at(0), merge.at(1));
        else
            parts.merges.push_back(mergeOf(merge.get<std::string>()));
    }
}

} // namespace

lm::Tokenizer::Definition tokenizerParts(const JsonTree& file) {
    Parts parts;
    addBytePairs(file.at("model"), parts);
    if (memberOf(file.at("model"), "byte_fallback") == true && !isByteLevel(file))
        addMetaspace(memberOf(file, "pre_tokenizer"), parts);
    else
        addByteLevel(memberOf(file, "pre_tokenizer"), parts);
    for (const JsonTree* step : stepsOf(memberOf(file, "normalizer"), "normalizers"))
        addNormalizer(*step, parts.normalizers);
    for (const JsonTree* step : stepsOf(memberOf(file, "post_processor"), "processors")) {
        const lm::Tokens opening = openingOf(*step);
        parts.opening.insert(parts.opening.begin(), opening.begin(), opening.end());
    }
    return parts;
}

bool isByteLevel(const JsonTree& file) {
    const std::vector<const JsonTree*> steps =
        stepsOf(memberOf(file, "pre_tokenizer"), "pretokenizers");
    return std::any_of(steps.begin(), steps.end(),
                       [](const JsonTree* step) { return memberOf(*step, "type") == "ByteLevel"; });
}

lm::Pattern patternOf(const std::string& expression) {
    if (const std::optional<lm::Pattern> pattern = lm::Pattern::of(expression))
        return *pattern;
    throw LackingPart("pre_tokenizer Split " + expression);
}

std::pair<std::string, std::string> mergeOf(std::string_view line) {
    const std::size_t space = line.find(' ');
    if (space == std::string_view::npos)
        throw std::invalid_argument(std::string(line));
    return {std::string(line.substr(0, space)), std::string(line.substr(space + 1))};
}

lm::Token tokenOf(const JsonTree& number) {
    if (!number.is_number_unsigned() || number.get<std::uint64_t>() >= lm::Tokenizer::mostTokens)
        throw std::invalid_argument(number.dump());
    return number.get<lm::Token>();
}

std::unordered_map<std::string, lm::Token> vocabularyOf(const JsonTree& object) {
    std::unordered_map<std::string, lm::Token> vocabulary(object.size());
    for (const auto& [word, number] : object.get_ref<const JsonTree::object_t&>())
        vocabulary.emplace(word, tokenOf(number));
    return vocabulary;
}

} // namespace icl::hub
