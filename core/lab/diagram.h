#pragma once

#include "core/base/text.h"

#include <optional>

namespace icl {

/// Rows of words, and optionally the stages that turn them into a prediction.
struct Diagram {

    struct Word {
        Text text;
        int topic = 0;
        int wordClass = 0;
        bool masked = false;
        bool marked = false; ///< A word is marked while it is selected or edited.
        bool answer = false;
        Text gloss; ///< It stands under the word in small type.
    };
    struct Row {
        Text name;
        int number = 0; ///< Sequences and examples count from 1, and the query is 0.
        std::vector<Word> words;
        std::int64_t length = 0; ///< It exceeds what `words` holds if the end is left out.
        std::optional<double> attention;
    };
    /// One attribute's way from the mean column to the scores. Entry 0 is the mask's.
    struct Block {
        Text title;
        std::vector<Text> names;
        std::vector<double> mean;
        std::vector<double> matrix; ///< It is stored by rows.
        std::vector<double> scores;
        int winner = 0;
    };

    /// What a prompt makes the model predict.
    struct Outcome {
        Text name;
        Word word;
        bool isRight = false;
    };

    bool isPrompt = false;
    std::vector<Text> topics; ///< These names make the key to the colours.
    std::vector<Text> classes;
    bool isGrid = false; ///< In a grid, words stand in columns and there is no key.
    std::vector<Row> rows;
    std::int64_t hiddenRows = 0; ///< This many rows come before `rows`.
    Text attentionTitle;
    std::vector<Block> blocks; ///< The topics' block comes first, then the classes'.
    std::optional<Word> prediction;
    std::vector<Outcome> outcomes; ///< They stand in a line under the rows.
    int mostLines = 0;             ///< A row has at most so many lines, unless this is 0.

    /// Returns whether the window may change its words and the order of its rows.
    bool isEditable() const { return isPrompt && outcomes.empty(); }
};

} // namespace icl
