#pragma once

#include <string>
#include <string_view>
#include <vector>

/// The notation of every label. Between dollar signs stands a little of TeX: letters are italic,
/// `_` and `^` lower and raise one character or a {group}, and there are \hat, \bar, \sqrt, \frac,
/// \mathrm, functions such as \log, and symbols such as \alpha. A backslash before `$` or `\` makes
/// it ordinary. Nothing else is special, so a label is never read as HTML.
namespace icl::markup {

enum class Level { Base, Subscript, Superscript };
/// A group is a script that has scripts of its own. A stack is a subscript with a superscript.
enum class Form { Letters, Group, Stack, Hat, Bar, Root, Fraction };

struct Span {
    std::string text;
    bool italic = false;
    Level level = Level::Base;
    Form form = Form::Letters;
    std::vector<Span> inner; ///< Any form but letters holds these, in place of a text.
    std::vector<Span> lower; ///< Only a fraction has these.
};

std::vector<Span> parse(std::string_view markup);
std::string escape(std::string_view text);
/// Removes the markup, for a terminal or a CSV file.
std::string toPlain(std::string_view markup);
std::string toPlain(const std::vector<Span>& spans);

/// Returns the first command between dollar signs that the notation lacks, or an empty text.
std::string unknownCommand(std::string_view markup);
/// Escapes a dollar sign or backslash that would otherwise pair with one of a text set beside it.
std::string closed(std::string_view markup);
/// Returns the command for a character, such as `alpha` for α, or an empty text.
std::string_view commandFor(std::string_view character);
/// Removes and returns the first UTF-8 character.
std::string_view takeLetter(std::string_view& text);

} // namespace icl::markup
