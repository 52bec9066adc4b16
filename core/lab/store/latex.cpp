#include "core/lab/store/latex.h"

#include "core/base/markup.h"
#include "core/lab/tables.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace icl {
namespace {

using markup::Form;
using markup::Level;
using markup::Span;

/// Returns what stands for a character in mathematics, or nothing if it is only text.
std::string mathLetter(std::string_view letter) {
    static const std::map<std::string_view, std::string_view> signs{{"−", "-"},
                                                                    {"<", "<"},
                                                                    {">", ">"},
                                                                    {"|", "|"},
                                                                    {"↵", "\\hookleftarrow "},
                                                                    {"√", "\\surd "},
                                                                    {"₁", "{}_1"},
                                                                    {"₂", "{}_2"},
                                                                    {"✓", "\\surd "},
                                                                    {"↑", "\\uparrow "},
                                                                    {"↓", "\\downarrow "}};
    if (const auto sign = signs.find(letter); sign != signs.end())
        return std::string(sign->second);
    const std::string_view command = markup::commandFor(letter);
    return command.empty() ? "" : "\\" + std::string(command) + " ";
}

std::string textLetters(std::string_view text) {
    static const std::map<std::string_view, std::string_view> specials{{"\\", "\\textbackslash{}"},
                                                                       {"{", "\\{"},
                                                                       {"}", "\\}"},
                                                                       {"$", "\\$"},
                                                                       {"&", "\\&"},
                                                                       {"#", "\\#"},
                                                                       {"%", "\\%"},
                                                                       {"_", "\\_"},
                                                                       {"^", "\\textasciicircum{}"},
                                                                       {"~", "\\textasciitilde{}"},
                                                                       {"`", "\\textasciigrave{}"},
                                                                       {"\"", "\\texttt{\\char34}"},
                                                                       {"[", "{[}"},
                                                                       {"]", "{]}"},
                                                                       {"*", "{*}"},
                                                                       {"\u00A0", "~"},
                                                                       {"\u202F", "\\,"},
                                                                       {"«", "``"},
                                                                       {"»", "''"},
                                                                       {"…", "\\ldots{}"}};
    std::string written;
    while (!text.empty()) {
        const std::string_view letter = markup::takeLetter(text);
        if (const auto special = specials.find(letter); special != specials.end())
            written += special->second;
        else if (const std::string math = mathLetter(letter); !math.empty())
            written += "\\ensuremath{" + std::string(trimmed(math)) + "}";
        else if (static_cast<unsigned char>(letter[0]) < ' ' || letter[0] == '\x7F')
            written += ' ';
        else // Two of these would join into a dash or a quotation mark.
            written.append(letter).append(
                text.starts_with(letter) && (letter == "-" || letter == "'" || letter == ",") ? "{}"
                                                                                              : "");
    }
    return written;
}

std::string mathLetters(const Span& span) {
    std::string written;
    std::string words;
    const auto endWords = [&] {
        if (!words.empty())
            written += "\\textnormal{" + textLetters(std::exchange(words, {})) + "}";
    };
    for (std::string_view rest = span.text; !rest.empty();) {
        const std::string_view letter = markup::takeLetter(rest);
        const std::string math = mathLetter(letter);
        const bool isItself = span.italic
                                  ? math.empty()
                                  : words.empty() && letter.find_first_of("0123456789+=()/.*") == 0;
        if (math.empty() && !isItself) {
            words += letter;
            continue;
        }
        endWords();
        written += isItself ? std::string(letter) : math;
    }
    endWords();
    return written;
}

/// The scripts of a stack follow a base that has been written. Any other needs one of its own.
std::string mathOf(const std::vector<Span>& spans, bool isStack = false) {
    static const std::map<Form, std::string> commands{{Form::Hat, "\\hat"},
                                                      {Form::Bar, "\\bar"},
                                                      {Form::Root, "\\sqrt"},
                                                      {Form::Fraction, "\\frac"}};
    std::string written;
    Level level = Level::Base;
    const auto moveTo = [&](Level next, bool hasBase) {
        if (next == level)
            return;
        written += level == Level::Base ? "" : "}";
        if (next != Level::Base)
            written += std::string(hasBase ? "" : "{}") + (next == Level::Subscript ? "_{" : "^{");
        level = next;
    };
    for (const Span& span : spans) {
        const bool hasBase =
            level == Level::Base && !written.empty() && (&span - 1)->form != Form::Stack;
        moveTo(span.level, hasBase || isStack);
        if (span.form == Form::Letters)
            written += mathLetters(span);
        else if (span.form == Form::Stack)
            written += std::string(hasBase ? "" : "{}") + mathOf(span.inner, true);
        else
            written += (commands.contains(span.form) ? commands.at(span.form) : "") + "{" +
                       mathOf(span.inner) + "}";
        if (span.form == Form::Fraction)
            written += "{" + mathOf(span.lower) + "}";
    }
    moveTo(Level::Base, true);
    return written;
}

/// Widths are estimated in ems, from the number of characters.
double emsOf(std::string_view markup) {
    const std::string plain = markup::toPlain(markup);
    double ems = 0;
    for (std::string_view rest = plain; !rest.empty();) {
        const std::string_view letter = markup::takeLetter(rest);
        ems += letter.find_first_of(" .,[]()ijlt") == 0                    ? 0.32
               : letter.find_first_of("ABCDEFGHKLMNOPQRSTUVWXYZmw%=") == 0 ? 0.76
                                                                           : 0.52;
    }
    return ems;
}

class LatexTable {
public:
    LatexTable(const Table& table, const Translator& translator) : rows_(table.rows.size() + 1) {
        for (const Text& column : table.columns)
            rows_[0].push_back(column.markup(translator));
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            for (const Table::Cell& cell : table.rows[row])
                rows_[row + 1].push_back(cell.text.markup(translator));
        }
        for (std::size_t index = 0; index < table.columns.size(); ++index) {
            Column& column = columns_.emplace_back();
            for (const Keys& row : rows_) {
                const std::string plain = markup::toPlain(row[index]);
                column.natural = std::max(column.natural, emsOf(row[index]));
                // A number keeps its interval beside it, and anything else may wrap between words.
                const bool isNumber =
                    &row != rows_.data() &&
                    plain.find_first_not_of("0123456789.,[]%−–×^ ") == std::string::npos;
                column.hasWords =
                    column.hasWords || (&row != rows_.data() && emsOf(row[index]) > 6 && !isNumber);
                for (const std::string_view word :
                     isNumber ? std::vector<std::string_view>{plain} : split(plain, ' '))
                    column.least = std::max(column.least, emsOf(markup::escape(word)));
            }
        }
    }

    /// Returns tabulars that fit the room, one below the other, each with the first column.
    std::string tabulars(double roomEms) const {
        LatexTable left = *this;
        LatexTable right = *this;
        while (left.columns_.size() > 2 && left.leastEms() > roomEms)
            left.dropColumn(left.columns_.size() - 1);
        while (right.columns_.size() + left.columns_.size() > columns_.size() + 1)
            right.dropColumn(1);
        return left.tabular(roomEms) +
               (right.columns_.size() > 1 ? "\\par\\medskip\n" + right.tabulars(roomEms) : "");
    }

    /// Returns the width with every word that can be wrapped on a line of its own.
    double leastEms() const { return total(&Column::least); }

private:
    struct Column {
        double natural = 0;
        double least = 0;
        bool hasWords = false;
    };

    void dropColumn(std::size_t index) {
        columns_.erase(columns_.begin() + static_cast<Count>(index));
        for (Keys& row : rows_)
            row.erase(row.begin() + static_cast<Count>(index));
    }

    std::string tabular(double roomEms) const {
        const double excess = total(&Column::natural) - roomEms;
        const double slack = total(&Column::natural) - leastEms();
        std::string text = "\\begin{tabular}{@{}";
        Keys openings;
        for (const Column& column : columns_) {
            const bool isLeft = &column == columns_.data() || column.hasWords;
            const double width = column.natural - (column.natural - column.least) *
                                                      std::clamp(excess / slack, 0.0, 1.0);
            const bool wraps = excess > 0 && column.natural > column.least + 0.01;
            text += wraps    ? "p{" + formatReal(std::ceil(10 * width) / 10) + "em}"
                    : isLeft ? "l"
                             : "r";
            openings.emplace_back(!wraps ? "" : isLeft ? "\\raggedright " : "\\raggedleft ");
        }
        text += "@{}}\n\\toprule\n";
        for (const Keys& row : rows_) {
            Keys cells;
            for (const std::string& cell : row)
                cells.push_back(openings[cells.size()] + latexText(cell));
            text += join(cells, " & ") +
                    (openings.back().empty() ? " \\\\\n" : " \\tabularnewline\n") +
                    (&row == rows_.data() ? "\\midrule\n" : "");
        }
        return text + "\\bottomrule\n\\end{tabular}\n";
    }

    double total(double Column::*width) const {
        constexpr double gap = 1.35; // LaTeX puts 12 points between two columns.
        return std::accumulate(
            columns_.begin(), columns_.end(), -gap,
            [&](double sum, const Column& column) { return sum + column.*width + gap; });
    }

    std::vector<Keys> rows_; ///< They hold markup, and the heading comes first.
    std::vector<Column> columns_;
};

} // namespace

std::string latexText(std::string_view markup) {
    std::string written;
    std::vector<Span> math;
    const auto endMath = [&] {
        if (const std::string inside = mathOf(std::exchange(math, {})); !inside.empty())
            written += "$" + std::string(trimmed(inside)) + "$";
    };
    for (const Span& span : markup::parse(markup)) {
        if (span.italic || span.level != Level::Base || span.form != Form::Letters) {
            math.push_back(span);
            continue;
        }
        endMath();
        written += textLetters(span.text);
    }
    endMath();
    return written;
}

std::string tableLatex(const Figure& figure, const std::string& label, const ExportOptions& options,
                       const Translator& translator) {
    const LatexTable table(tableOf(figure).value_or(Table{{Text()}}), translator);
    std::vector<Text> words;
    if (options.title && !figure.title.empty()) {
        const std::string title = figure.title.plain(translator);
        const bool isEnded = title.find_last_of(".?!") + 1 == title.size();
        words.push_back(isEnded ? figure.title : Text::formula("%1.").arg(figure.title));
    }
    if (options.caption && !figure.caption.empty())
        words.push_back(figure.caption);
    if (figure.isPlot() && !words.empty())
        words.push_back(
            Text::tr("The cells show “%1”, with any interval in brackets.")
                .arg(figure.heat ? figure.gradient.value_or(Gradient()).title : figure.y.title));

    // \small is 9 points in a paper of 10. A table that one column cannot hold spans the page.
    constexpr double emsPerInch = 72.0 / 9;
    constexpr double pageInches = 6.5;
    const bool isWide = options.width > 5 || table.leastEms() > options.width * emsPerInch;
    const std::string tabular =
        table.tabulars(emsPerInch * (isWide ? std::max(options.width, pageInches) : options.width));
    const std::string head = "% This needs \\usepackage{booktabs}.\n";
    if (words.empty())
        return head + "{\\small\n" + tabular + "}\n";
    const std::string kind = isWide ? "table*" : "table";
    return head + "\\begin{" + kind + "}\n\\centering\n\\caption{" +
           latexText(Text::joined(words, " ").markup(translator)) + "}\n\\label{tab:" + label +
           "}\n\\smallskip\n\\small\n" + tabular + "\\end{" + kind + "}\n";
}

bool needsUnicodeEngine(std::string_view latex) {
    while (!latex.empty()) {
        // Its own fonts end with the Latin letters, but have dashes and quotation marks.
        if (const std::string_view letter = markup::takeLetter(latex);
            letter > "ſ" && !(letter >= "–" && letter <= "”"))
            return true;
    }
    return false;
}

} // namespace icl
