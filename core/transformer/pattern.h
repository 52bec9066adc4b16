#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace icl::lm {

/// A regular expression that cuts a text into parts.
class Pattern {
public:
    /// Takes an expression as tokenizer.json has it, in Oniguruma's syntax. Returns nothing if it
    /// is malformed, or has a piece that PCRE2 would read in another way.
    static std::optional<Pattern> of(std::string_view expression);

    /// Appends the matches in UTF-8 `text`, and what lies between them. Throws an InputError
    /// if the expression backtracks without end.
    void cut(std::string_view text, std::vector<std::string_view>& parts) const;

private:
    explicit Pattern(std::shared_ptr<const void> code) : code_(std::move(code)) {}

    std::shared_ptr<const void> code_;
};

} // namespace icl::lm
