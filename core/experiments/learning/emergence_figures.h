#pragma once

#include "core/experiments/learning/live_training.h"
#include "core/worlds/learning/concept_prompts.h"

namespace icl {

/// The transformer as it was at one step.
struct EmergenceFrame {
    live::Snapshot snapshot;
    learning::PromptScores seen;
    std::optional<learning::PromptScores> unseen;
};

/// Returns the first prompt whose last word has neither the topic nor the class of the word sought,
/// so that copying cannot pass for reading. Some worlds have none.
learning::PromptWorld::Prompt tellingPrompt(const learning::PromptWorld& world,
                                            const Stream& stream);

struct EmergenceFigures {
    const Settings& settings;
    learning::PromptWorld world;
    Silence silence;
    learning::PromptWorld::Prompt prompt; ///< The attention view shows it.

    /// Draws the state of the last of these frames.
    std::vector<Figure> draw(std::span<const EmergenceFrame> frames) const;

private:
    Figure loss(std::span<const EmergenceFrame> frames) const;
    /// Says how near to Bayes it has come, or why it has not.
    Text verdict(const EmergenceFrame& frame) const;
    Figure accuracy(const EmergenceFrame& frame) const;
    Figure weights(const EmergenceFrame& frame) const;
    Figure attention(const EmergenceFrame& frame) const;
};

} // namespace icl
