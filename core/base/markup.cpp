#include "core/base/markup.h"

#include <algorithm>
#include <map>
#include <set>

namespace icl::markup {
namespace {

using Spans = std::vector<Span>;

const std::map<std::string_view, std::string_view>& symbolCommands() {
    static const std::map<std::string_view, std::string_view> symbols{
        {"alpha", "α"},      {"beta", "β"},      {"gamma", "γ"},   {"delta", "δ"},
        {"varepsilon", "ε"}, {"epsilon", "ε"},   {"zeta", "ζ"},    {"eta", "η"},
        {"theta", "θ"},      {"iota", "ι"},      {"kappa", "κ"},   {"mu", "μ"},
        {"lambda", "λ"},     {"nu", "ν"},        {"xi", "ξ"},      {"pi", "π"},
        {"rho", "ρ"},        {"sigma", "σ"},     {"tau", "τ"},     {"phi", "φ"},
        {"varphi", "φ"},     {"upsilon", "υ"},   {"chi", "χ"},     {"psi", "ψ"},
        {"omega", "ω"},      {"Gamma", "Γ"},     {"Delta", "Δ"},   {"Theta", "Θ"},
        {"Lambda", "Λ"},     {"Xi", "Ξ"},        {"Pi", "Π"},      {"Sigma", "Σ"},
        {"Phi", "Φ"},        {"Psi", "Ψ"},       {"Omega", "Ω"},   {"times", "×"},
        {"pm", "±"},         {"le", "≤"},        {"leq", "≤"},     {"ge", "≥"},
        {"geq", "≥"},        {"approx", "≈"},    {"infty", "∞"},   {"ne", "≠"},
        {"neq", "≠"},        {"cdot", "·"},      {"ell", "ℓ"},     {"to", "→"},
        {"rightarrow", "→"}, {"leftarrow", "←"}, {"sim", "∼"},     {"propto", "∝"},
        {"in", "∈"},         {"sum", "∑"},       {"partial", "∂"}, {"ldots", "…"},
        {"dots", "…"},       {"mid", "∣"}};
    return symbols;
}

bool isLatin(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

void append(Spans& spans, Span span) {
    if (span.form == Form::Letters && !spans.empty() && spans.back().form == Form::Letters &&
        spans.back().italic == span.italic && spans.back().level == span.level)
        spans.back().text += span.text;
    else
        spans.push_back(std::move(span));
}

class MathReader {
public:
    MathReader(std::string_view math, std::string& unknown) : rest_(math), unknown_(unknown) {}

    /// Reads up to the brace that closes the group, or the end.
    void row(Spans& spans, bool upright = false) {
        while (!rest_.empty() && !(depth_ > 0 && take('}'))) {
            if (rest_.size() > 1 && (rest_[0] == '_' || rest_[0] == '^'))
                scripts(spans, upright);
            else
                atom(spans, upright);
        }
    }

private:
    /// Deeper braces and commands are plain characters, so that no label can exhaust the stack.
    static constexpr int deepest = 12;

    bool take(char letter) {
        const bool found = rest_.starts_with(letter);
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    Spans argument(bool upright) {
        while (take(' ')) {
        }
        Spans spans;
        ++depth_;
        if (!rest_.empty())
            atom(spans, upright);
        --depth_;
        return spans;
    }

    Spans script(bool upright) {
        const Level level = takeLetter(rest_) == "_" ? Level::Subscript : Level::Superscript;
        Spans spans = argument(upright);
        if (std::any_of(spans.begin(), spans.end(), [](const Span& span) {
                return span.level != Level::Base || span.form == Form::Stack;
            }))
            return {{.level = level, .form = Form::Group, .inner = spans}};
        // The asterisk's glyph is already raised.
        for (Span& span : spans)
            span.level = span.text == "*" ? Level::Base : level;
        return spans;
    }

    void scripts(Spans& spans, bool upright) {
        const char other = rest_[0] == '_' ? '^' : '_';
        Spans both = script(upright);
        const bool isStack = rest_.size() > 1 && rest_[0] == other;
        for (Span& span : isStack ? script(upright) : Spans())
            both.push_back(std::move(span));
        for (Span& span : isStack ? Spans{{.form = Form::Stack, .inner = both}} : both)
            append(spans, std::move(span));
    }

    void atom(Spans& spans, bool upright) {
        if (depth_ < deepest && take('{')) {
            ++depth_;
            row(spans, upright);
            --depth_;
            return;
        }
        if (depth_ >= deepest || rest_.size() == 1 || !take('\\'))
            return symbol(spans, takeLetter(rest_), upright);
        const std::string_view name =
            rest_.substr(0, std::find_if_not(rest_.begin(), rest_.end(), isLatin) - rest_.begin());
        rest_.remove_prefix(name.size());
        if (!name.empty())
            return command(spans, name, upright);
        const std::string_view escaped = takeLetter(rest_);
        symbol(spans, escaped == "," || escaped == ";" ? " " : escaped, upright);
    }

    void command(Spans& spans, std::string_view name, bool upright) {
        static const std::map<std::string_view, Form> forms{{"hat", Form::Hat},
                                                            {"bar", Form::Bar},
                                                            {"overline", Form::Bar},
                                                            {"sqrt", Form::Root},
                                                            {"frac", Form::Fraction}};
        static const std::set<std::string_view> functions{"log", "ln",  "exp", "max",
                                                          "min", "arg", "Pr"};
        if (const auto known = symbolCommands().find(name); known != symbolCommands().end()) {
            symbol(spans, known->second, upright);
        } else if (const auto form = forms.find(name); form != forms.end()) {
            Span span{.form = form->second, .inner = argument(upright)};
            if (span.form == Form::Fraction)
                span.lower = argument(upright);
            spans.push_back(std::move(span));
        } else if (name == "mathrm" || name == "text" || name == "operatorname") {
            for (Span& span : argument(true))
                append(spans, std::move(span));
        } else if (functions.contains(name)) {
            append(spans, {std::string(name) + (rest_.starts_with('\\') ? " " : "")});
        } else {
            append(spans, {"\\" + std::string(name)});
            unknown_ = unknown_.empty() ? "\\" + std::string(name) : unknown_;
        }
    }

    static void symbol(Spans& spans, std::string_view letter, bool upright) {
        const bool isSmallGreek = letter >= "α" && letter <= "ω";
        append(spans, {std::string(letter == "-" && !upright ? "−" : letter),
                       !upright && (isLatin(letter[0]) || isSmallGreek)});
    }

    std::string_view rest_;
    std::string& unknown_;
    int depth_ = 0;
};

struct Parsed {
    explicit Parsed(std::string_view markup) {
        while (!markup.empty()) {
            if (markup.starts_with("\\$") || markup.starts_with("\\\\")) {
                markup.remove_prefix(1);
            } else if (markup.front() == '$') {
                if (const std::size_t end = markup.find('$', 1); end != std::string_view::npos) {
                    MathReader(markup.substr(1, end - 1), unknown).row(spans);
                    markup.remove_prefix(end + 1);
                    continue;
                }
                loneDollar = markup.size();
            } else {
                endsInBackslash = markup == "\\";
            }
            append(spans, {std::string(takeLetter(markup))});
        }
    }

    Spans spans;
    std::string unknown;
    std::size_t loneDollar = 0; ///< It is counted from the end.
    bool endsInBackslash = false;
};

std::string bracketed(const Spans& spans) {
    const std::string plain = toPlain(spans);
    std::string_view rest = plain;
    if (!rest.empty())
        takeLetter(rest);
    return rest.empty() ? plain : "(" + plain + ")";
}

} // namespace

std::string_view takeLetter(std::string_view& text) {
    std::size_t size = 1;
    while (size < text.size() && (static_cast<unsigned char>(text[size]) & 0xC0U) == 0x80U)
        ++size;
    const std::string_view character = text.substr(0, size);
    text.remove_prefix(size);
    return character;
}

std::vector<Span> parse(std::string_view markup) {
    return Parsed(markup).spans;
}

std::string unknownCommand(std::string_view markup) {
    return Parsed(markup).unknown;
}

std::string closed(std::string_view markup) {
    const Parsed parsed(markup);
    std::string text(markup);
    if (parsed.loneDollar > 0)
        text.insert(text.size() - parsed.loneDollar, "\\");
    return parsed.endsInBackslash ? text + "\\" : text;
}

std::string_view commandFor(std::string_view character) {
    if (character == "ε")
        return "varepsilon";
    for (const auto& [name, symbol] : symbolCommands()) {
        if (symbol == character)
            return name;
    }
    return {};
}

std::string escape(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (letter == '$' || letter == '\\')
            escaped += '\\';
        escaped += letter;
    }
    return escaped;
}

std::string toPlain(const std::vector<Span>& spans) {
    static const std::map<std::string, std::string_view> shortForms{
        {"_1", "₁"}, {"_2", "₂"}, {"^2", "²"}};
    std::string plain;
    Level level = Level::Base;
    for (const Span& span : spans) {
        std::string text = span.form == Form::Fraction
                               ? bracketed(span.inner) + "/" + bracketed(span.lower)
                           : span.form == Form::Root  ? "√" + bracketed(span.inner)
                           : span.form == Form::Hat   ? bracketed(span.inner) + "\u0302"
                           : span.form == Form::Bar   ? bracketed(span.inner) + "\u0304"
                           : span.form == Form::Group ? bracketed(span.inner)
                                                      : span.text + toPlain(span.inner);
        if (span.level != level && span.level != Level::Base) {
            text.insert(0, span.level == Level::Subscript ? "_" : "^");
            if (const auto form = shortForms.find(text); form != shortForms.end())
                text = form->second;
        }
        plain += text;
        level = span.level;
    }
    return plain;
}

std::string toPlain(std::string_view markup) {
    return toPlain(parse(markup));
}

} // namespace icl::markup
