#include "ui/figures/readout.h"

namespace icl::ui {
namespace {

using Stage = DiagramPart::Kind;

/// Returns the row of a block's mean column that a word adds to.
int entryOf(const Diagram::Word& word, int block) {
    return word.masked ? 0 : 1 + (block == 0 ? word.topic : word.wordClass);
}

/// Returns whether `target` is computed from `source`. A heading stands for its whole stage.
bool feeds(const Diagram& diagram, const DiagramPart& source, const DiagramPart& target) {
    const bool isAll = target.index == DiagramPart::all;
    const bool sameGroup = source.group == target.group;
    switch (target.kind) {
    case Stage::Attention:
        return source.kind == Stage::Word && (isAll || sameGroup);
    case Stage::Mean:
        return source.kind == Stage::Attention ||
               (source.kind == Stage::Word &&
                (isAll || entryOf(diagram.rows[source.group].words[source.index], target.group) ==
                              target.index));
    case Stage::Weight:
        return source.kind == Stage::Mean && sameGroup && (isAll || source.index == target.column);
    case Stage::Score:
        return sameGroup &&
               (source.kind == Stage::Mean ||
                (source.kind == Stage::Weight && (isAll || source.index == target.index)));
    case Stage::Prediction:
        return source.kind == Stage::Score && source.index == diagram.blocks[source.group].winner;
    default:
        return false;
    }
}

Text describeWord(const Diagram& diagram, const Diagram::Row& row, int index) {
    const Diagram::Word& word = row.words[index];
    std::vector<Text> lines{Text::tr("“%1”: topic %2 (%3), class %4 (%5)")
                                .arg(word.text)
                                .arg(word.topic)
                                .arg(diagram.topics[word.topic])
                                .arg(word.wordClass)
                                .arg(diagram.classes[word.wordClass])};
    if (word.masked)
        lines.push_back(Text::tr("Masked: the model cannot see it."));
    if (row.attention && !diagram.blocks.empty())
        lines.push_back(Text::tr("Attention: %1")
                            .arg(Text::number(*row.attention / static_cast<double>(row.length))));
    return Text::joined(lines, "\n");
}

Text describeStage(const Diagram& diagram, const DiagramPart& part) {
    if (part.kind == Stage::Attention) {
        const Diagram::Row& row = diagram.rows[part.group];
        if (diagram.blocks.empty() && diagram.outcomes.empty())
            return Text::tr("The share that the linear prompt gives an example's answer.");
        if (part.index == DiagramPart::all)
            return Text::tr("Each example's weight is shared equally among its words.");
        const double weight = row.attention.value_or(0);
        return Text::tr("%1, shared among %2 words: %3 each.")
            .arg(Text::number(weight))
            .arg(row.length)
            .arg(Text::number(weight / static_cast<double>(row.length)));
    }
    if (part.kind == Stage::Prediction)
        return Text::tr("The word of the highest topic and the highest class.");
    if (part.index == DiagramPart::all)
        return part.kind == Stage::Mean ? Text::tr("The attention of the words, added up by kind.")
               : part.kind == Stage::Weight
                   ? Text::tr("How much each kind seen (a column) votes for each answer (a row).")
                   : Text::tr("The mean column, times $W^V$.");
    const Diagram::Block& block = diagram.blocks[part.group];
    const Text& name = block.names[part.index];
    if (part.kind == Stage::Mean)
        return Text::tr("%1 has %2 of the attention.")
            .arg(name)
            .arg(Text::number(block.mean[part.index]));
    if (part.kind == Stage::Score)
        return Text::tr("%1 scores %2.").arg(name).arg(Text::number(block.scores[part.index]));
    return Text::tr("Seeing %1 votes %2 for %3.")
        .arg(block.names[part.column])
        .arg(Text::number(block.matrix[part.index * block.names.size() + part.column]))
        .arg(name);
}

/// Returns a word's number, counted from 1 through the rows.
Count numberOf(const Diagram& diagram, const DiagramPart& word) {
    Count number = word.index + 1;
    for (const Diagram::Row& row : std::span(diagram.rows).first(word.group))
        number += std::ssize(row.words);
    return number;
}

} // namespace

std::optional<Readout> readAt(QPointF pointer, const Figure& figure, const Diagram& diagram,
                              const DiagramLayout& layout) {
    const std::vector<DiagramLayout::Item>& items = layout.items();
    const auto found =
        std::find_if(items.begin(), items.end(), [&](const DiagramLayout::Item& item) {
            return item.part.kind != Stage::Label && item.box.contains(pointer);
        });
    if (found == items.end())
        return std::nullopt;

    Readout readout{.place = found->box.center(), .part = found->part, .box = found->box};
    DiagramPart& part = readout.part;
    if (part.kind == Stage::Weight && part.index != DiagramPart::all) {
        const int columns = static_cast<int>(diagram.blocks[part.group].names.size());
        const double width = found->box.width() / columns;
        part.column =
            std::min(columns - 1, static_cast<int>((pointer.x() - found->box.left()) / width));
        readout.box = {found->box.left() + part.column * width, found->box.top(), width,
                       found->box.height()};
    }
    if (part.kind == Stage::Name) {
        const Diagram::Row& row = diagram.rows[part.group];
        readout.isEditable = diagram.isEditable() && row.number > 0;
        readout.text =
            readout.isEditable ? Text::tr("Drag or click to move this example.") : row.name;
    } else if (part.kind == Stage::Word) {
        readout.text = describeWord(diagram, diagram.rows[part.group], part.index);
        readout.isEditable =
            diagram.isEditable() && !diagram.rows[part.group].words[part.index].masked;
        if (!figure.clickSets.empty())
            readout.tag = numberOf(diagram, part);
    } else {
        readout.text = describeStage(diagram, part);
    }
    for (const DiagramLayout::Item& item : items) {
        if (item.part.index != DiagramPart::all && feeds(diagram, item.part, part))
            readout.sources.push_back(item.box);
    }
    return readout;
}

Stops stopsOf(const DiagramLayout& layout) {
    // Each row of words has a lane, and so does each stage of each block.
    std::map<std::pair<int, Stage>, std::vector<QPointF>> lanes;
    constexpr int afterRows = 1000;
    for (const DiagramLayout::Item& item : layout.items()) {
        const DiagramPart& part = item.part;
        if (part.kind == Stage::Prediction)
            lanes[{2 * afterRows, part.kind}].push_back(item.box.center());
        else if (part.kind >= Stage::Mean)
            lanes[{afterRows + part.group, part.kind}].push_back(item.box.center());
        else if (part.kind != Stage::Label && part.index != DiagramPart::all)
            lanes[{part.group, Stage::Word}].push_back(item.box.center());
    }
    Stops stops;
    for (auto& lane : lanes)
        stops.push_back(std::move(lane.second));
    return stops;
}

} // namespace icl::ui
