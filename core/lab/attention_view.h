#pragma once

#include "core/base/text.h"

namespace icl {

/// One text, and what each head of a model attends to in it.
struct AttentionView {
    struct Token {
        Text text;
        int colour = 0; ///< It is a topic's.
        bool isAnswer = false;
        bool startsGroup = false; ///< A line breaks here before it breaks elsewhere.
    };
    struct Head {
        Text name;
        Text role;
        bool isSilenced = false;
        double shade = 0;           ///< Among many heads, it is drawn this dark, from 0 to 1.
        std::vector<float> weights; ///< Each token that reads has one for every token.
    };

    std::vector<Token> tokens;
    int layers = 0;
    std::vector<Head> heads; ///< They stand layer by layer.
    /// This says what the model predicts after each token. It is empty where it predicts nothing.
    std::vector<Text> predictions;
    int reader = 0;         ///< This token's attention shows until another is pointed at.
    std::string silenceKey; ///< This parameter lists the silenced heads.

    double weight(std::size_t head, std::size_t reading, std::size_t read) const {
        return heads[head].weights[reading * tokens.size() + read];
    }
    int headsPerLayer() const { return static_cast<int>(heads.size()) / layers; }
    /// Returns a head's name as that parameter has it, such as 1.0. Both parts count from 0.
    std::string nameOf(std::size_t head) const {
        return std::to_string(head / headsPerLayer()) + "." +
               std::to_string(head % headsPerLayer());
    }
    /// Returns that parameter's value with this head silenced, or heard again.
    std::string toggled(std::size_t head) const {
        std::string list;
        for (std::size_t index = 0; index < heads.size(); ++index) {
            if (heads[index].isSilenced != (index == head))
                list += (list.empty() ? "" : ",") + nameOf(index);
        }
        return list;
    }
};

} // namespace icl
