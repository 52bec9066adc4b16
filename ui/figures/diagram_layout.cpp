#include "ui/figures/diagram_layout.h"

#include "ui/base/theme.h"

#include <set>

namespace icl::ui {
namespace {

using PartKind = DiagramPart::Kind;

/// The blocks stand side by side from `wideStages` on. These widths are in ems.
constexpr double wideStages = 49;
constexpr double predictionWidth = 7.5;
constexpr double attentionWidth = 5.5;
constexpr double narrowestLane = 13;
constexpr double glossHeight = 0.9;

} // namespace

DiagramLayout::DiagramLayout(const Diagram& diagram, const FigureStyle& style, const QRectF& room)
    : room_(room), font_(style.font) {
    // The screen tries smaller type before it leaves words out. A file keeps its stated size.
    const int smallest =
        style.onScreen ? std::max(theme::pixels(11), font_.pixelSize() * 2 / 3) : font_.pixelSize();
    for (;; font_.setPixelSize(std::max(smallest, font_.pixelSize() - 1))) {
        const bool isLast = font_.pixelSize() <= smallest;
        arrange(diagram, isLast);
        if (isLast || isWhole_)
            break;
    }
}

void DiagramLayout::arrange(const Diagram& diagram, bool mayLeaveOut) {
    items_.clear();
    fits_ = true;
    // The stages are laid out first, to learn what they leave for the words.
    double stages = 0;
    if (!diagram.blocks.empty()) {
        const auto topics = static_cast<double>(diagram.blocks[0].names.size());
        const auto classes = static_cast<double>(diagram.blocks[1].names.size());
        const double rows =
            room_.width() >= wideStages * em() ? std::max(topics, classes) : topics + classes;
        bottom_ = 0;
        addStages(diagram, std::min({1.35 * em(), 0.42 * room_.height() / rows, 30 * em() / rows}));
        stages = bottom_ + 0.5 * em();
    }
    std::vector<Item> below = std::exchange(items_, {});

    bottom_ = room_.top() + 1;
    if (!diagram.isGrid && !diagram.isPrompt)
        addKey(diagram);
    isWhole_ = diagram.isGrid ? addGrid(diagram, room_.bottom())
                              : addRows(diagram, room_.bottom() - stages);
    if (!isWhole_ && !mayLeaveOut)
        return;
    if (!diagram.outcomes.empty())
        addOutcomes(diagram);
    for (Item& item : below)
        item.box.translate(0, bottom_ + 0.5 * em());
    items_.insert(items_.end(), below.begin(), below.end());
    bottom_ += stages;
    fits_ = fits_ && std::all_of(items_.begin(), items_.end(), [&](const Item& item) {
                return item.box.right() <= room_.right() + 0.5 &&
                       item.box.bottom() <= room_.bottom() + 0.5 && item.box.width() > 0;
            });
}

int DiagramLayout::rowAt(double y) const {
    std::optional<int> row;
    for (const Item& item : items_) {
        if (item.part.kind == PartKind::Name && (!row || item.box.top() <= y))
            row = item.part.group;
    }
    return row.value_or(0);
}

DiagramLayout::Item DiagramLayout::chip(const DiagramPart& part, const Text& text,
                                        const Text& gloss) const {
    const RichText label(text, font_);
    Item item{part, {0, 0, label.width() + 0.55 * em(), chipHeight()}, label, Qt::AlignHCenter};
    if (!gloss.empty()) {
        item.gloss = RichText(gloss, scaled(font_, 0.8));
        item.box.setSize({std::max(label.width(), item.gloss.width()) + 0.55 * em(),
                          chipHeight() + glossHeight * em()});
    }
    return item;
}

double DiagramLayout::wordStep(const Diagram& diagram) const {
    const bool hasGlosses = !diagram.rows.empty() && !diagram.rows[0].words.empty() &&
                            !diagram.rows[0].words[0].gloss.empty();
    return lineStep() + (hasGlosses ? glossHeight * em() : 0);
}

int DiagramLayout::flow(std::span<Item> chips, const QRectF& lane, double step) const {
    int line = 0;
    double x = lane.left();
    for (Item& item : chips) {
        if (x > lane.left() && x + item.box.width() > lane.right()) {
            ++line;
            x = lane.left();
        }
        item.box.moveTo(x, lane.top() + line * step);
        x = item.box.right() + 0.2 * em();
    }
    return line + 1;
}

void DiagramLayout::addNote(const Text& text) {
    const RichText note(text, font_, room_.width());
    items_.push_back({{}, {QPointF(room_.left(), bottom_), note.size()}, note});
    bottom_ += note.height() + 0.3 * em();
}

void DiagramLayout::addOutcomes(const Diagram& diagram) {
    QFont bold = font_;
    bold.setWeight(QFont::DemiBold);
    double x = room_.left();
    bottom_ += 0.2 * em();
    for (const Diagram::Outcome& outcome : diagram.outcomes) {
        const auto label = [&](const Text& text, const QFont& font) {
            const RichText drawn(text, font);
            return Item{{}, {0, 0, drawn.width() + 0.3 * em(), chipHeight()}, drawn};
        };
        std::array parts{label(outcome.name, bold), chip({}, outcome.word.text),
                         label(Text::formula(" %1").arg(outcome.word.gloss), font_),
                         label(outcome.isRight ? Text::tr("right") : Text::tr("wrong"), bold)};
        parts[1].topic = outcome.word.topic;
        parts[3].verdict = outcome.isRight;
        flow(parts, {x, bottom_, INFINITY, 0}, lineStep());
        // An outcome starts a new line before it is broken.
        if (x > room_.left() && parts[3].box.right() > room_.right()) {
            bottom_ += lineStep();
            x = room_.left();
        }
        bottom_ += lineStep() * (flow(parts, {x, bottom_, room_.right() - x, 0}, lineStep()) - 1);
        x = parts[3].box.right() + 1.5 * em();
        items_.insert(items_.end(), parts.begin(), parts.end());
    }
    if (const RichText title(diagram.attentionTitle, font_); x + title.width() <= room_.right())
        items_.push_back(
            {{}, {room_.right() - title.width(), bottom_, title.width(), chipHeight()}, title});
    bottom_ += chipHeight();
}

void DiagramLayout::addKey(const Diagram& diagram) {
    constexpr int mostTopics = 20;
    std::vector<Item> chips{chip({}, Text::tr("Topics:"))};
    // Of more topics than the key holds, it names those whose words come first.
    std::set<int> shown;
    for (const Diagram::Row& row : diagram.rows) {
        for (const Diagram::Word& word : row.words) {
            if (std::ssize(shown) < mostTopics && word.topic < std::ssize(diagram.topics))
                shown.insert(word.topic);
        }
    }
    for (int topic = 0; topic < std::ssize(diagram.topics) && std::ssize(shown) < mostTopics;
         ++topic)
        shown.insert(topic);
    for (const int topic : shown)
        chips.emplace_back(chip({}, diagram.topics[topic])).topic = topic;
    if (const Count more = std::ssize(diagram.topics) - std::ssize(shown); more > 0)
        chips.push_back(chip({}, Text::tr("and %1 more").arg(more)));
    bottom_ += lineStep() * flow(chips, {room_.left(), bottom_, room_.width(), 0}, lineStep()) +
               0.4 * em();
    items_.insert(items_.end(), chips.begin(), chips.end());
}

bool DiagramLayout::hasColumns(const Diagram& diagram) const {
    constexpr double leastWidth = 40;
    return diagram.isPrompt && room_.width() >= leastWidth * em();
}

void DiagramLayout::addRow(const Diagram& diagram, int index, const QRectF& lane, int mostLines) {
    const Diagram::Row& row = diagram.rows[index];
    QFont bold = font_;
    bold.setWeight(QFont::DemiBold);
    const RichText name(row.name, bold, room_.width());
    items_.push_back(
        {{PartKind::Name, index},
         {room_.left(), bottom_, name.width() + 1, std::max(name.height(), chipHeight())},
         name});
    const double top = bottom_;
    if (!hasColumns(diagram))
        bottom_ = items_.back().box.bottom() + 0.1 * em();

    // Words are dropped from before the answer until the rest fit. No line holds more than this.
    const int words = static_cast<int>(row.words.size());
    const int most =
        static_cast<int>(std::min<double>(words, mostLines * lane.width() / (1.5 * em())));
    const int tail = std::min<int>(most / 6, std::count_if(row.words.begin(), row.words.end(),
                                                           std::mem_fn(&Diagram::Word::answer)));
    std::vector<Item> chips;
    for (int place = 0; place < most; ++place) {
        const int word = place < most - tail ? place : words - most + place;
        // A prompt is drawn as the model sees it.
        const bool isHidden = diagram.isPrompt && row.words[word].masked;
        chips.push_back(chip({PartKind::Word, index, word},
                             !isHidden                  ? row.words[word].text
                             : diagram.outcomes.empty() ? Text::tr("mask")
                                                        : Text::formula(" ? "),
                             row.words[word].gloss));
    }
    const QRectF area = lane.translated(0, bottom_);
    int lines = flow(chips, area, wordStep(diagram));
    if (lines > mostLines || most < row.length) {
        const auto countLeftOut = [&] {
            return chip({}, Text::formula("+%1").arg(row.length - std::ssize(chips) + 1));
        };
        auto gap = chips.emplace(chips.end() - tail);
        for (*gap = countLeftOut();
             (lines = flow(chips, area, wordStep(diagram))) > mostLines && gap != chips.begin();
             *gap = countLeftOut())
            gap = chips.erase(gap - 1);
    }
    items_.insert(items_.end(), chips.begin(), chips.end());
    if (row.attention)
        items_.push_back(
            {{PartKind::Attention, index},
             {room_.right() - attentionWidth * em(), top, attentionWidth * em(), chipHeight()},
             RichText(Text::fixed(*row.attention, 2), font_),
             Qt::AlignRight});
    bottom_ += lines * wordStep(diagram) + (diagram.outcomes.empty() ? 0.35 : 0.1) * em();
}

bool DiagramLayout::addRows(const Diagram& diagram, double limit) {
    const int rows = static_cast<int>(diagram.rows.size());
    QRectF lane(room_.left() + 1, 0, room_.width() - 2, 0);
    const RichText attentionTitle(diagram.attentionTitle, font_);
    if (hasColumns(diagram)) {
        double names = 0;
        for (const Diagram::Row& row : diagram.rows)
            names = std::max(names, 1.08 * RichText(row.name, font_).width());
        lane.adjust(names + 0.5 * em(), 0, -(attentionWidth + 0.6) * em(), 0);
    }
    fits_ = lane.width() >= narrowestLane * em();
    if (!fits_)
        return false;
    const std::size_t before = items_.size();
    const double top = bottom_;
    const auto attempt = [&](int first, int mostLines) {
        items_.resize(before);
        bottom_ = top;
        if (diagram.isEditable()) {
            const Count hidden = diagram.hiddenRows + first;
            const RichText note(hidden > 0 ? Text::tr("Earlier examples, not drawn: %1").arg(hidden)
                                           : Text(),
                                font_, room_.width() - attentionTitle.width() - em());
            items_.push_back({{}, {room_.left(), bottom_, note.width() + 1, note.height()}, note});
            items_.push_back(
                {{PartKind::Attention, 0, DiagramPart::all},
                 {QPointF(room_.right() - attentionTitle.width(), bottom_), attentionTitle.size()},
                 attentionTitle});
            bottom_ += std::max(note.height(), attentionTitle.height()) + 0.1 * em();
        }
        for (int row = first; row < rows; ++row)
            addRow(diagram, row, lane, mostLines);
        return bottom_ <= limit;
    };

    // Above its outcomes a prompt keeps all its rows, on as many lines as there is room for.
    if (!diagram.outcomes.empty()) {
        limit -= (room_.width() < 60 * em() ? 2 : 1) * lineStep();
        for (int lines = diagram.mostLines; !attempt(0, lines) && lines > 1;)
            --lines;
        return true;
    }
    constexpr int anyLines = 1000;
    if (attempt(0, diagram.mostLines > 0 ? diagram.mostLines : anyLines))
        return true;
    // Each row gets fewer lines, down to two; then a prompt's earliest examples go.
    const double perRow = (hasColumns(diagram) ? 0.35 : 1.9) * em();
    for (int first = 0; first < rows; ++first) {
        const bool isLastChance = !diagram.isPrompt || first + 2 >= rows;
        for (int lines = std::max(1, static_cast<int>(((limit - top) / (rows - first) - perRow) /
                                                      wordStep(diagram)));
             lines >= (isLastChance ? 1 : 2); --lines) {
            if (attempt(first, lines))
                return false;
        }
        if (isLastChance)
            break;
    }
    return false;
}

bool DiagramLayout::addGrid(const Diagram& diagram, double limit) {
    constexpr int mostEachWay = 30;
    const int rows = std::min<int>(mostEachWay, std::ssize(diagram.rows));
    const int columns = std::min<int>(mostEachWay, std::ssize(diagram.classes));
    const double step = 1.15 * lineStep();
    const double noteRoom = 1.6 * em();
    double names = 0;
    for (int row = 0; row < rows; ++row)
        names = std::max(names, RichText(diagram.rows[row].name, font_).width() + 0.6 * em());

    // Columns that do not fit beside the others start another band below.
    Count shown = 0;
    int bands = 0;
    for (int column = 0; column < columns; ++bands) {
        const int band = std::min(rows, static_cast<int>((limit - noteRoom - bottom_) / step) - 1);
        if (band < (column == 0 ? 1 : rows))
            break;
        const auto top = [&](int row) { return bottom_ + (row + 1) * step; };
        for (int row = 0; row < band; ++row)
            items_.push_back({{},
                              {room_.left(), top(row), names, chipHeight()},
                              RichText(diagram.rows[row].name, font_)});
        for (double x = room_.left() + names; column < columns; ++column, shown += band) {
            std::vector<Item> cells{
                chip({}, Text::formula("%1 %2").arg(column).arg(diagram.classes[column]))};
            for (int row = 0; row < band; ++row)
                cells.push_back(
                    chip({PartKind::Word, row, column}, diagram.rows[row].words[column].text));
            double width = 0;
            for (const Item& cell : cells)
                width = std::max(width, cell.box.width());
            if (x + width > room_.right() && x > room_.left() + names)
                break;
            for (int row = -1; row < band; ++row)
                cells[row + 1].box = {x, top(row), width, chipHeight()};
            items_.insert(items_.end(), cells.begin(), cells.end());
            x += width + 0.3 * em();
        }
        bottom_ = top(band) + 0.3 * em();
    }
    const Count left = std::ssize(diagram.rows) * std::ssize(diagram.classes) - shown;
    if (left > 0)
        addNote(Text::tr("and %1 more").arg(left));
    return left == 0 && bands == 1;
}

void DiagramLayout::addBlock(const Diagram& diagram, int index, const QRectF& area,
                             double rowHeight) {
    const Diagram::Block& block = diagram.blocks[index];
    const int size = static_cast<int>(block.names.size());
    const QFont small = scaled(font_, std::clamp(0.85 * rowHeight / em(), 0.8, 0.92));
    const bool namesAll = rowHeight >= small.pixelSize();
    QFont bold = font_;
    bold.setWeight(QFont::DemiBold);
    const RichText title(block.title, bold);
    const auto nameOf = [&](int row) {
        QFont font = small;
        font.setBold(row == block.winner);
        return RichText(block.names[row], font);
    };
    double names = title.width();
    for (int row = 0; row < size; ++row) {
        if (namesAll || row == block.winner)
            names = std::max(names, nameOf(row).width());
    }
    names += 0.4 * em();

    const double gap = 1.3 * em();
    const double free = area.width() - names - 2 * gap;
    const double matrix = std::min(0.4 * free, std::max(size * rowHeight, 4 * em()));
    const double bars = (free - matrix) / 2;
    struct Stage {
        PartKind kind;
        Text heading;
        double left;
        double width;
    };
    const double left = area.left() + names;
    const std::array<Stage, 3> stages{
        {{PartKind::Mean, Text::tr("Mean, $x$"), left, bars},
         {PartKind::Weight, Text::formula("$W^V$"), left + bars + gap, matrix},
         {PartKind::Score, Text::tr("Scores"), area.right() - bars, bars}}};
    const double top = area.top() + lineStep();
    items_.push_back({{}, {area.topLeft(), title.size()}, title});
    for (const Stage& stage : stages) {
        const RichText heading(stage.heading, font_);
        items_.push_back(
            {{stage.kind, index, DiagramPart::all},
             {QPointF(std::min(stage.left, area.right() - heading.width()), area.top()),
              heading.size()},
             heading});
        if (stage.kind != PartKind::Mean)
            items_.push_back(
                {{},
                 {stage.left - gap, top + (size * rowHeight - lineStep()) / 2, gap, lineStep()},
                 RichText(Text::formula("→"), small),
                 Qt::AlignHCenter});
        for (int row = 0; row < size; ++row)
            items_.push_back({{stage.kind, index, row},
                              {stage.left, top + row * rowHeight, stage.width, rowHeight}});
    }
    for (int row = 0; row < size; ++row) {
        if (namesAll || row == block.winner)
            items_.push_back({{},
                              {area.left(), top + row * rowHeight, names - 0.3 * em(), rowHeight},
                              nameOf(row),
                              Qt::AlignRight});
    }
    bottom_ = std::max(bottom_, top + size * rowHeight + (namesAll ? 0 : 0.5 * em()));
}

void DiagramLayout::addStages(const Diagram& diagram, double rowHeight) {
    const bool isWide = room_.width() >= wideStages * em();
    const double gap = 1.4 * em();
    const double width =
        isWide ? (room_.width() - predictionWidth * em()) / 2 - gap : room_.width();
    addBlock(diagram, 0, {room_.left(), 0, width, 0}, rowHeight);
    addBlock(diagram, 1,
             {isWide ? room_.left() + width + gap : room_.left(), isWide ? 0 : bottom_ + gap / 2,
              width, 0},
             rowHeight);
    for (const double edge : {width + gap / 2, 2 * width + 1.5 * gap}) {
        if (isWide)
            items_.push_back({.box = {room_.left() + edge, 0, 1, bottom_}, .isRule = true});
    }
    if (!diagram.prediction)
        return;

    const RichText heading(Text::tr("Predicted word"), font_,
                           isWide ? predictionWidth * em() : width / 2);
    QFont large = scaled(font_, 1.25);
    large.setBold(true);
    const RichText word(diagram.prediction->text, large, (predictionWidth - 0.6) * em());
    QRectF box(0, 0, predictionWidth * em(), word.height() + 0.7 * em());
    QRectF above({}, heading.size());
    if (isWide) {
        box.moveTopRight({room_.right() - 1,
                          std::max(heading.height() + 0.3 * em(), (bottom_ - box.height()) / 2)});
        above.moveCenter({box.center().x(), box.top() - heading.height() / 2 - 0.3 * em()});
    } else {
        box.moveTopRight({room_.right() - 1, bottom_ + gap / 2});
        above.moveCenter({box.left() - heading.width() / 2 - 0.6 * em(), box.center().y()});
    }
    items_.push_back({{}, above, heading, Qt::AlignHCenter});
    items_.push_back({{PartKind::Prediction}, box, word, Qt::AlignHCenter});
    const RichText parts(Text::formula("%1 + %2")
                             .arg(diagram.topics[diagram.prediction->topic])
                             .arg(diagram.classes[diagram.prediction->wordClass]),
                         scaled(font_, 0.9), box.width());
    items_.push_back({{},
                      {box.left(), box.bottom() + 0.25 * em(), box.width(), parts.height()},
                      parts,
                      Qt::AlignHCenter});
    bottom_ = std::max(bottom_, items_.back().box.bottom());
}

} // namespace icl::ui
