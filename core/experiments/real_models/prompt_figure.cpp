#include "core/experiments/real_models/prompt_figure.h"

#include "core/experiments/common/evidence.h"

#include <unicode/unistr.h>

namespace icl::jobs {
namespace {

/// Marks line breaks and tabs, and leaves out the middle of a long part.
Text shownPart(const lm::Tokenizer& tokenizer, std::span<const lm::Token> tokens) {
    constexpr std::size_t atEachEnd = 20;
    const std::string text = tokens.size() <= 2 * atEachEnd + 4
                                 ? textOfTokens(tokenizer, tokens)
                                 : textOfTokens(tokenizer, tokens.first(atEachEnd)) + " […] " +
                                       textOfTokens(tokenizer, tokens.last(atEachEnd));
    std::string marked;
    for (std::size_t place = 0; place < text.size(); ++place) {
        const char letter = text[place];
        const bool endsRun = place + 1 < text.size() && text[place + 1] != '\n';
        marked += letter == '\n'                             ? (endsRun ? "↵\n" : "↵")
                  : letter == '\t'                           ? "→"
                  : static_cast<unsigned char>(letter) < ' ' ? "\uFFFD"
                                                             : std::string(1, letter);
    }
    return Text::verbatim(marked);
}

} // namespace

std::string textOfTokens(const lm::Tokenizer& tokenizer, std::span<const lm::Token> tokens) {
    std::string bytes;
    for (const lm::Token token : tokens)
        bytes += tokenizer.bytes(token);
    std::string text;
    return icu::UnicodeString::fromUTF8(bytes).toUTF8String(text);
}

lm::Example masked(lm::Example example, Hiding hiding) {
    if (hiding == Hiding::None)
        return example;
    example.input = "...";
    example.fields.assign(example.fields.size(), example.input);
    if (hiding == Hiding::InputsAndAnswers) {
        example.options = std::make_shared<const lm::Options>(1, example.input);
        example.answer = 0;
    }
    return example;
}

Figure promptFigure(const std::string& id, const lm::PromptFormat& format, lm::Examples examples,
                    Hiding hiding) {
    const Count size = std::ssize(format.prompt(examples).tokens);
    std::vector<lm::Example> copies;
    copies.reserve(examples.size());
    for (const lm::Example*& example : examples)
        example = &copies.emplace_back(masked(*example, hiding));
    const lm::Prompt prompt = format.prompt(examples);
    const Count shown = std::ssize(prompt.ends) - 2;
    // A card has room for a few long examples, or more short ones.
    const Count room = std::ssize(prompt.tokens) > 10 * (shown + 1) ? 3 : 7;
    Table table{{Text::tr("Tokens in all: %1").arg(size)}};
    for (Count part = 0, start = 0; part < std::ssize(prompt.ends); start = prompt.ends[part++]) {
        const bool isLeftOut = shown > room && part > 1 && part <= shown - room + 2;
        if (isLeftOut && part == 2)
            table.rows.push_back({{Text::tr("(%1 more examples)").arg(shown - room + 1)}});
        else if (!isLeftOut && prompt.ends[part] > start)
            table.rows.push_back(
                {{shownPart(*format.tokenizer,
                            std::span(prompt.tokens).subspan(start, prompt.ends[part] - start))}});
    }
    return {
        .id = id,
        .title = Text::tr("The exact prompt"),
        .caption = evidence::sentences(
            {format.isChannel ? Text::tr("The last text is scored after each label in turn.")
                              : Text::tr("The model goes on from its end."),
             hiding != Hiding::None ? Text::tr("Set “Your task's text” to Shown to read the rows.")
                                    : Text()}),
        .table = table};
}

} // namespace icl::jobs
