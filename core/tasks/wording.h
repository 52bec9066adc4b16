#pragma once

#include "core/base/strings.h"

#include <map>
#include <span>

// A researcher's own words around a task's rows.
namespace icl::lm {

/// Reads \n, \t and \\ as what they stand for.
std::string unescaped(std::string_view typed);

/// A text such as "Review: {text}\nSentiment: {label}". {{ and }} stand for braces.
class Template {
public:
    /// One example, in the three parts around what is scored.
    struct Filled {
        std::string before;
        std::string scored;
        std::string after;

        std::string whole() const { return before + scored + after; }
    };

    /// Throws an InputError that shows the right form.
    explicit Template(std::string_view typed);

    /// Returns the names in braces, other than text and label.
    const Keys& fields() const { return fields_; }
    bool namesText() const;
    /// Throws an InputError unless what the method scores comes after all that it is given.
    void requireOrder(bool isChannel) const;
    /// `texts` are a row's input, and then its `fields`.
    Filled fill(std::span<const std::string> texts, const std::string& label, bool isChannel) const;
    const std::string& text() const { return text_; }
    const std::string& ending() const { return literals_.back(); }

private:
    static constexpr int labelSlot = -1;

    void addSlot(std::string_view name);

    std::string text_;
    Keys fields_;
    Keys literals_;          ///< One stands before each slot, and one after the last.
    std::vector<int> slots_; ///< Each is a place among the texts, or the label.
};

struct Wording {
    /// With none, the format is MetaICL's, and has no use for the next two.
    std::optional<Template> pattern;
    std::string joiner;
    std::string instruction;
    /// The model reads these in place of the labels, by `classKey`.
    std::map<std::string, std::string> words;

    /// Returns a text that differs wherever the prompts of a task with these labels may.
    std::string identity(const Keys& labels) const;
    const std::string& wordFor(const std::string& label) const;
    /// Returns the instruction, and the joiner unless the instruction brings its own white space.
    std::string head() const;
};

} // namespace icl::lm
