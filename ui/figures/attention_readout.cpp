#include "ui/figures/readout.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace icl::ui {

std::optional<Readout> readAt(QPointF pointer, const AttentionView& view,
                              const AttentionLayout& layout) {
    for (std::size_t head = 0; head < layout.heads().size(); ++head) {
        const QRectF& box = layout.heads()[head].place;
        if (!box.contains(pointer))
            continue;
        const AttentionView::Head& own = view.heads[head];
        return Readout{.place = box.center(),
                       .text = (own.isSilenced ? Text::tr("%1: %2. Click to hear it again.")
                                               : Text::tr("%1: %2. Click to silence it."))
                                   .arg(view.nameOf(head))
                                   .arg(own.role),
                       .box = box,
                       .isEditable = true,
                       .head = head};
    }
    for (std::size_t index = 0; index < layout.tokens().size(); ++index) {
        const QRectF& box = layout.tokens()[index].place;
        if (!box.adjusted(-1, 0, 1, 0).contains(pointer))
            continue;
        // The bars show this to the eye, and the text tells it to a screen reader.
        const std::size_t reader = layout.firstToken() + index;
        std::vector<Text> lines{view.tokens[reader].text};
        std::vector<std::size_t> heads(view.heads.size());
        std::iota(heads.begin(), heads.end(), 0);
        std::stable_sort(heads.begin(), heads.end(), [&](std::size_t a, std::size_t b) {
            return view.heads[a].shade > view.heads[b].shade;
        });
        heads.resize(std::min<std::size_t>(heads.size(), 8));
        for (const std::size_t head : heads) {
            std::size_t best = 0;
            for (std::size_t read = 0; read <= reader; ++read)
                best =
                    view.weight(head, reader, read) > view.weight(head, reader, best) ? read : best;
            lines.push_back(Text::tr("%1 reads “%2” most, with %3.")
                                .arg(view.nameOf(head))
                                .arg(view.tokens[best].text)
                                .arg(Text::percent(view.weight(head, reader, best))));
        }
        lines.push_back(view.predictions[reader]);
        return Readout{.place = box.center(),
                       .text = Text::joined(lines, "\n"),
                       .box = box,
                       .token = static_cast<int>(reader)};
    }
    return std::nullopt;
}

Stops stopsOf(const AttentionLayout& layout) {
    // Each row of heads has a lane, and all the tokens share the last.
    std::map<double, std::vector<QPointF>> rows;
    for (const AttentionLayout::Box& head : layout.heads())
        rows[head.place.center().y()].push_back(head.place.center());
    Stops stops;
    for (auto& row : rows)
        stops.push_back(std::move(row.second));
    std::vector<QPointF>& tokens = stops.emplace_back();
    for (const AttentionLayout::Box& token : layout.tokens())
        tokens.push_back(token.place.center());
    return stops;
}

} // namespace icl::ui
