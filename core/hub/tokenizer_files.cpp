#include "core/hub/tokenizer_files.h"

#include "core/base/count.h"
#include "core/base/encoding.h"
#include "core/base/strings.h"
#include "core/hub/tokenizer_class.h"

#include <set>

namespace icl::hub {
namespace {

using lm::AddedToken;
using lm::Token;

/// These stand in the order in which transformers numbers those that are new.
const std::vector<std::string> tokenRoles{"bos_token", "eos_token", "unk_token", "sep_token",
                                          "pad_token", "cls_token", "mask_token"};

/// The entry is a text, or an object with its `content` and flags.
AddedToken addedFrom(const JsonTree& entry, bool isSpecial) {
    if (entry.is_string())
        return {.content = entry, .isNormalized = !isSpecial, .isSpecial = isSpecial};
    isSpecial = isSpecial || entry.value("special", false);
    return {.content = entry.at("content"),
            .stripsLeft = entry.value("lstrip", false),
            .stripsRight = entry.value("rstrip", false),
            .isSingleWord = entry.value("single_word", false),
            .isNormalized = entry.value("normalized", !isSpecial),
            .isSpecial = isSpecial};
}

JsonTree entryFor(const AddedToken& added) {
    return {{"content", added.content},         {"lstrip", added.stripsLeft},
            {"rstrip", added.stripsRight},      {"single_word", added.isSingleWord},
            {"normalized", added.isNormalized}, {"special", added.isSpecial}};
}

/// Puts a tokenizer together from its files, with the precedence that transformers gives them.
class TokenizerFolder {
public:
    TokenizerFolder(Path folder, Token rows)
        : folder_(std::move(folder)), settings_(objectIn("tokenizer_config.json")),
          combined_(objectIn("tokenizer.json")),
          class_(tokenizerClassOf(settings_, objectIn("config.json"), combined_)) {
        if (has("tokenizer.json"))
            parts_ = tokenizerParts(combined_);
        else
            readPlainFiles();
        buildPipeline(class_, settings_, parts_);
        parts_.rows = rows;
        parts_.splitsSpecial = memberOf(settings_, "split_special_tokens") == true;
        next_ = static_cast<Token>(parts_.vocabulary.size());
        addTokens();
        if (has("tokenizer.json"))
            return;
        checkEveryTokenIsReached();
        if (const JsonTree& start = memberOf(settings_, "bos_token");
            memberOf(settings_, "add_bos_token") == true && !start.is_null())
            parts_.opening = {parts_.added.at(places_.at(addedFrom(start, true).content)).token};
    }

    const lm::Tokenizer::Definition& parts() const { return parts_; }
    Token firstSpareRow() const { return std::min(next_, parts_.rows); }

    std::map<std::string, std::string> filesWith(const std::vector<std::string>& names) const {
        // Tokens that have no embedding make way, since transformers leaves no gap in its numbers.
        std::vector<AddedToken> all = parts_.added;
        for (AddedToken& each : all)
            each.token += each.token < parts_.rows ? 0 : static_cast<Token>(names.size());
        std::set<std::string> given;
        Token token = firstSpareRow();
        for (std::string name : names) {
            while (places_.contains(name) || parts_.vocabulary.contains(name) ||
                   !given.insert(name).second)
                name.insert(name.size() - 1, "'");
            all.push_back({.content = name, .token = token++});
        }
        std::sort(all.begin(), all.end(),
                  [](const AddedToken& a, const AddedToken& b) { return a.token < b.token; });

        JsonTree settings = settings_;
        JsonTree combined = combined_;
        JsonTree numbers;
        settings["added_tokens_decoder"] = JsonTree::object();
        combined["added_tokens"] = JsonTree::array();
        for (const AddedToken& each : all) {
            JsonTree entry = entryFor(each);
            settings["added_tokens_decoder"][std::to_string(each.token)] = entry;
            entry["id"] = numbers[each.content] = each.token;
            combined["added_tokens"].push_back(entry);
        }
        const auto text = [](const JsonTree& tree) {
            return tree.dump(2, ' ', false, JsonTree::error_handler_t::replace) + "\n";
        };
        std::map<std::string, std::string> files{{"tokenizer_config.json", text(settings)},
                                                 {"added_tokens.json", text(numbers)}};
        if (has("tokenizer.json"))
            files["tokenizer.json"] = text(combined);
        return files;
    }

private:
    /// A link that leads nowhere counts, so that reading it fails.
    bool has(const char* name) const {
        std::error_code ignored;
        return std::filesystem::exists(std::filesystem::symlink_status(folder_ / name, ignored));
    }

    JsonTree objectIn(const char* name) const {
        return has(name) ? readJsonObject(folder_ / name) : JsonTree::object();
    }

    void readPlainFiles() {
        if (class_ == TokenizerClass::Backend || class_ == TokenizerClass::Llama ||
            !has("vocab.json") || !has("merges.txt"))
            throw InputError(
                Text::tr("“%1” has no tokenizer. Put the model's tokenizer.json there, "
                         "or a GPT2Tokenizer's vocab.json and merges.txt.")
                    .arg(toText(folder_)));
        parts_.vocabulary = vocabularyOf(readJsonObject(folder_ / "vocab.json"));
        const Path file = folder_ / "merges.txt";
        const std::string text = decodeText(readFile(file, mostModelTextBytes), toText(file));
        for (const std::string_view line : split(text, '\n')) {
            if (!line.empty() && !line.starts_with("#version"))
                parts_.merges.push_back(mergeOf(line));
        }
    }

    /// A merges.txt that was cut off would quietly split words too finely.
    void checkEveryTokenIsReached() const {
        constexpr std::size_t bytes = 256;
        constexpr std::size_t spare = 16; // Only the vocabulary lists some special tokens.
        if (parts_.vocabulary.size() > bytes + parts_.merges.size() + parts_.added.size() + spare)
            throw std::invalid_argument("merges");
    }

    /// The numbers in the files give only the order. A new token takes the next that is free.
    void add(AddedToken added) {
        if (added.content.empty())
            return;
        const auto [place, isNew] = places_.try_emplace(added.content, parts_.added.size());
        if (isNew) {
            const auto known = parts_.vocabulary.find(added.content);
            added.token = known == parts_.vocabulary.end() ? next_++ : known->second;
            parts_.added.push_back(std::move(added));
        } else {
            added.token = parts_.added[place->second].token;
            parts_.added[place->second] = std::move(added);
        }
    }

    void addTokens() {
        if (class_ == TokenizerClass::Backend) {
            for (const JsonTree& entry : memberOf(combined_, "added_tokens"))
                add(addedFrom(entry, false));
        }
        if (memberOf(settings_, "extra_special_tokens").empty())
            renameAdditionalTokens();
        if (!settings_.contains("added_tokens_decoder"))
            mergeSpecialTokensMap();
        std::map<Count, AddedToken> numbered = numberedTokens();
        if (!settings_.contains("extra_special_tokens"))
            renameAdditionalTokens();
        settings_.erase("additional_special_tokens");
        const JsonTree usual = usualRoles(class_);
        for (const auto& [role, token] : usual.items())
            settings_.emplace(role, token);
        std::vector<JsonTree> special = tokensWithRoles();
        std::set<std::string> haveRoles;
        for (const JsonTree& entry : special)
            haveRoles.insert(addedFrom(entry, true).content);
        for (auto& [number, added] : numbered) {
            added.isSpecial = added.isSpecial || haveRoles.contains(added.content);
            add(added);
        }

        // These leave a token that is known by now as it is.
        const std::size_t known = parts_.added.size();
        for (const JsonTree& entry : memberOf(settings_, "extra_special_tokens"))
            special.push_back(entry);
        std::set<JsonTree> seen;
        for (const JsonTree& entry : special) {
            const AddedToken added = addedFrom(entry, true);
            const auto place = places_.find(added.content);
            if (seen.insert(entry).second && (place == places_.end() || place->second >= known))
                add(added);
        }
        // That class adds its special tokens once more, and so drops their flags.
        if (class_ == TokenizerClass::Qwen2) {
            for (const JsonTree& entry : special)
                add(addedFrom(addedFrom(entry, true).content, true));
        }
    }

    /// Gives them the name that they have had since transformers 5.
    void renameAdditionalTokens() {
        if (const JsonTree list = memberOf(settings_, "additional_special_tokens"); !list.is_null())
            settings_["extra_special_tokens"] = list;
    }

    void mergeSpecialTokensMap() {
        // In tokenizer_config.json, where they may be saved, tokens with flags say what they are.
        const auto marked = [](JsonTree entry) {
            if (entry.contains("content"))
                entry["__type"] = "AddedToken";
            return entry;
        };
        const JsonTree map = objectIn("special_tokens_map.json");
        for (const auto& [key, value] : map.items()) {
            JsonTree& held = settings_[key];
            if (key.ends_with("_token") && !contains(tokenRoles, key) && held.is_string())
                continue;
            if (!value.is_array()) {
                held = marked(value);
                continue;
            }
            if (key != "extra_special_tokens" || !held.is_array())
                held = JsonTree::array();
            for (const JsonTree& entry : value)
                held.push_back(marked(entry));
        }
    }

    std::map<Count, AddedToken> numberedTokens() const {
        std::map<Count, AddedToken> all;
        if (settings_.contains("added_tokens_decoder")) {
            for (const auto& [key, entry] : settings_["added_tokens_decoder"].items()) {
                const std::optional<Count> number = parseInteger(key);
                if (!number)
                    throw std::invalid_argument(key);
                all[*number] = addedFrom(entry, false);
            }
            return all;
        }
        std::set<std::string> special;
        for (const JsonTree& entry : memberOf(settings_, "extra_special_tokens"))
            special.insert(addedFrom(entry, true).content);
        for (const std::string& role : tokenRoles) {
            if (const JsonTree& entry = memberOf(settings_, role); !entry.is_null())
                special.insert(addedFrom(entry, true).content);
        }
        const JsonTree numbers = objectIn("added_tokens.json");
        for (const auto& [name, number] : numbers.items())
            all[tokenOf(number)] = addedFrom(name, special.contains(name));
        for (const JsonTree& entry : memberOf(combined_, "added_tokens"))
            all[tokenOf(entry.at("id"))] = addedFrom(entry, false);
        return all;
    }

    /// Returns the tokens with one of the `tokenRoles`, and then those with the model's own roles.
    std::vector<JsonTree> tokensWithRoles() const {
        std::vector<JsonTree> all;
        const auto take = [&](const JsonTree& entry) {
            if (entry.is_string() || entry.contains("content"))
                all.push_back(entry);
        };
        for (const std::string& role : tokenRoles)
            take(memberOf(settings_, role));
        for (const auto& [key, entry] : settings_.items()) {
            if (key.ends_with("_token") && !contains(tokenRoles, key))
                take(entry);
        }
        return all;
    }

    Path folder_;
    JsonTree settings_;
    JsonTree combined_;
    TokenizerClass class_;
    lm::Tokenizer::Definition parts_;
    std::unordered_map<std::string, std::size_t> places_;
    Token next_ = 0;
};

template <typename Use>
auto withTokenizerIn(const Path& folder, Token rows, const Use& use) {
    const auto damaged = [&](const std::string& part) {
        return InputError(Text::tr("The tokenizer in “%1” is cut off or wrong, at “%2”. Copy or "
                                   "download its files again.")
                              .arg(toText(folder))
                              .arg(excerpt(part)));
    };
    try {
        return use(TokenizerFolder(folder, rows));
    } catch (const LackingPart& part) {
        throw InputError(Text::tr("The tokenizer in “%1” has a part that the lab does not compute: "
                                  "%2. Choose another model.")
                             .arg(toText(folder))
                             .arg(excerpt(part.what(), 60)));
    } catch (const JsonTree::exception& error) {
        throw damaged(error.what());
    } catch (const std::logic_error& error) {
        throw damaged(error.what());
    }
}

} // namespace

lm::Tokenizer readTokenizer(const Path& folder, Token rows) {
    return withTokenizerIn(folder, rows, [&](const TokenizerFolder& files) {
        Count words = 0;
        for (const auto& [word, token] : files.parts().vocabulary)
            words = std::max(words, Count{token} + 1);
        if (words > rows)
            throw InputError(Text::tr("The tokenizer in “%1” has %2 tokens, and the model only %3. "
                                      "Take all files from one model.")
                                 .arg(toText(folder))
                                 .arg(words)
                                 .arg(rows));
        return lm::Tokenizer(files.parts());
    });
}

Token firstSpareRow(const Path& folder, Token rows) {
    return withTokenizerIn(folder, rows,
                           [](const TokenizerFolder& files) { return files.firstSpareRow(); });
}

std::map<std::string, std::string> tokenizerFilesWith(const std::vector<std::string>& names,
                                                      const Path& folder, Token rows) {
    return withTokenizerIn(folder, rows,
                           [&](const TokenizerFolder& files) { return files.filesWith(names); });
}

} // namespace icl::hub
