#pragma once

#include "ui/figures/figure_style.h"
#include "ui/figures/rich_text.h"

namespace icl::ui {

/// Where an attention view's parts go: a grid of heads, over the tokens, each under its bars.
class AttentionLayout {
public:
    struct Box {
        QRectF place; ///< A token's includes the room for its bars.
        RichText text;
    };

    AttentionLayout(const AttentionView& view, const FigureStyle& style, const QRectF& room);

    double height() const { return bottom_ - room_.top(); }
    bool fits() const { return bottom_ <= room_.bottom() + 0.5; }
    const std::vector<Box>& heads() const { return heads_; }
    /// The first tokens have no box if there is no room for them all.
    const std::vector<Box>& tokens() const { return tokens_; }
    int firstToken() const { return first_; }

    void draw(QPainter& painter, const AttentionView& view, const FigureStyle& style) const;

private:
    double em() const { return font_.pixelSize(); }
    void addHeads(const AttentionView& view);
    void addHeadGrid(const AttentionView& view);
    void drawHeadGrid(QPainter& painter, const AttentionView& view, const FigureStyle& style) const;
    /// Returns the number of lines.
    int flowTokens(const AttentionView& view);
    void drawHeads(QPainter& painter, const AttentionView& view, const FigureStyle& style) const;
    void drawBars(QPainter& painter, const AttentionView& view, const FigureStyle& style,
                  int reader) const;

    QRectF room_;
    QFont font_;
    std::vector<Box> heads_;
    std::vector<Box> labels_; ///< These number a grid of heads.
    std::vector<Box> tokens_;
    int first_ = 0;
    QRectF note_;
    double bottom_ = 0;
};

} // namespace icl::ui
