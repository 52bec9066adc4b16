#include "ui/figures/panel_layout.h"

#include "ui/figures/figure_renderer.h"

#include <QPainter>

namespace icl::ui {
namespace {

constexpr double panelGap = 1; ///< It is in ems.

Legend sharedLegend(const PanelSet::Key& key, const FigureStyle& style, double width) {
    return {key.figure, {}, false, style, {width - style.em(), INFINITY}};
}

/// This frame gives a plot its ranges, and leaves its area free.
Frame rangesOf(const PanelSet::Member& member) {
    return {{-1e6, -1e6, 2e6, 2e6}, member.x, member.y};
}

} // namespace

PanelLayout::PanelLayout(const PanelSet& set, const FigureStyle& style, QSizeF size, int leastType)
    : set_(&set), style_(style), size_(size), isHeightFree_(size.height() <= 0),
      leastType_(leastType), columns_(set.columns), rows_(set.keys.size()) {
    for (const PanelSet::Member& member : set.members) {
        FigureStyle& own = cells_.emplace_back(Cell{style}).style;
        own.letter = member.letter;
        own.xLabels = member.xLabels;
        own.yLabels = member.yLabels;
    }
    placeColumns();
    measureNatural();
    placeRows();
    // The margins depend on the boxes, in which titles and legends wrap, and the boxes on the
    // margins.
    for (int pass = 0; pass < (cells_.size() == 1 ? 1 : 4); ++pass) {
        measureMargins(pass < 2);
        placeColumns();
        placeRows();
    }
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        const PanelSet::Member& member = set.members[index];
        Cell& cell = cells_[index];
        if (!member.isPlot()) {
            fitType(member, cell, cell.box.height());
            continue;
        }
        const Frame ranges = rangesOf(member);
        cell.fits =
            cell.area.width() >= 2.4 * style.em() && cell.area.height() >= 2.4 * style.em() &&
            std::all_of(member.states.begin(), member.states.end(), [&](const Figure& state) {
                return FigureRenderer::areaOf(cell.box.size(), state, cell.style, &ranges)
                    .has_value();
            });
    }
}

PanelLayout PanelLayout::fitted(const PanelSet& set, const FigureStyle& style, QSizeF size,
                                int leastType) {
    struct Step {
        bool caption = true;
        bool title = true;
        double type = 1;
    };
    const std::vector<Step> steps =
        size.height() <= 0
            ? std::vector<Step>{{}, {true, true, 0.86}, {true, true, 0.72}}
            : std::vector<Step>{
                  {}, {false}, {false, true, 0.86}, {false, false, 0.86}, {false, false, 0.72}};
    std::optional<PanelLayout> best;
    for (const Step& step : steps) {
        FigureStyle tried = style;
        tried.caption = style.caption && step.caption;
        tried.title = style.title && step.title;
        tried.font.setPixelSize(std::max(leastType, qRound(step.type * style.em())));
        const PanelLayout layout(set, tried, size, leastType);
        // Nothing is given up for a gain that no reader would see.
        if (!best || layout.comfort() > 1.15 * best->comfort() || layout.comfort() >= 1)
            best = layout;
        if (best->comfort() >= 1)
            break;
    }
    return best.value();
}

double PanelLayout::comfort() const {
    const double em = style_.em();
    double least = 1;
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        const Cell& cell = cells_[index];
        if (!cell.fits)
            return 0;
        // Smaller type for all would not help a table, which has chosen its own.
        if (!set_->members[index].isPlot()) {
            least = std::min(least,
                             isHeightFree_ || !style_.caption ? 1 : cell.style.em() / (0.85 * em));
            continue;
        }
        least = std::min(least, cell.area.width() / std::min(0.35 * cell.box.width(), 9 * em));
        if (!isHeightFree_)
            least =
                std::min(least, cell.area.height() / std::min(0.42 * cell.box.height(), 9 * em));
    }
    return least;
}

int PanelLayout::smallestType() const {
    int smallest = style_.font.pixelSize();
    for (const Cell& cell : cells_)
        smallest = std::min(smallest, cell.style.font.pixelSize());
    return smallest;
}

std::optional<std::size_t> PanelLayout::misfit() const {
    const auto found =
        std::find_if(cells_.begin(), cells_.end(), [](const Cell& cell) { return !cell.fits; });
    return found == cells_.end() ? std::nullopt
                                 : std::optional<std::size_t>(found - cells_.begin());
}

void PanelLayout::fitType(const PanelSet::Member& member, Cell& cell, double height) const {
    for (int type = style_.font.pixelSize();; type = std::max(leastType_, type - 1 - type / 16)) {
        cell.style.font.setPixelSize(type);
        cell.fits =
            std::all_of(member.states.begin(), member.states.end(), [&](const Figure& state) {
                return FigureRenderer::areaOf({cell.box.width(), height}, state, cell.style)
                    .has_value();
            });
        if (cell.fits || type <= leastType_)
            return;
    }
}

void PanelLayout::measureNatural() {
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        const PanelSet::Member& member = set_->members[index];
        Cell& cell = cells_[index];
        const double width = cell.box.width();
        if (!member.isPlot())
            fitType(member, cell, 1e5);
        for (const Figure& state : member.states) {
            const double whole = FigureRenderer::naturalHeight(width, state, cell.style);
            const std::optional<QRectF> area =
                member.isPlot() ? FigureRenderer::areaOf({width, whole}, state, cell.style)
                                : std::nullopt;
            cell.natural = std::max(cell.natural, area ? area->height() : whole);
            if (area) {
                Track& row = rows_[member.row];
                row = {std::max(row.before, area->top()),
                       std::max(row.after, whole - area->bottom())};
            }
        }
    }
}

void PanelLayout::measureMargins(bool mayShrink) {
    std::vector<Track> columns = mayShrink ? std::vector<Track>(columns_.size()) : columns_;
    std::vector<Track> rows = mayShrink ? std::vector<Track>(rows_.size()) : rows_;
    const auto raise = [](double& margin, double needed) { margin = std::max(margin, needed); };
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        const PanelSet::Member& member = set_->members[index];
        const Cell& cell = cells_[index];
        const Frame ranges = rangesOf(member);
        for (std::size_t state = 0; member.isPlot() && state < member.states.size(); ++state) {
            const QSizeF size = cell.box.size();
            const std::optional<QRectF> area =
                FigureRenderer::areaOf(size, member.states[state], cell.style, &ranges);
            if (!area)
                continue;
            raise(columns[member.column].before, area->left());
            raise(columns[member.column + member.span - 1].after, size.width() - area->right());
            raise(rows[member.row].before, area->top());
            raise(rows[member.row].after, size.height() - area->bottom());
        }
    }
    columns_ = columns;
    rows_ = rows;
}

void PanelLayout::placeColumns() {
    const double gap = panelGap * style_.em();
    double spare = size_.width() + gap;
    for (const Track& column : columns_)
        spare -= column.before + column.after + gap;
    std::vector<double> lefts{0};
    for (const Track& column : columns_)
        lefts.push_back(lefts.back() + column.before + column.after + gap +
                        spare / static_cast<double>(columns_.size()));
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        const PanelSet::Member& member = set_->members[index];
        Cell& cell = cells_[index];
        const int last = member.column + member.span - 1;
        cell.box.setLeft(lefts[member.column]);
        cell.box.setRight(std::max(cell.box.left() + style_.em(), lefts[last + 1] - gap));
        cell.area.setLeft(cell.box.left() + columns_[member.column].before);
        cell.area.setRight(cell.box.right() - columns_[last].after);
    }
}

double PanelLayout::keyHeight(std::size_t row) const {
    const double height = sharedLegend(set_->keys[row], style_, size_.width()).height();
    return height > 0 ? height + 0.4 * style_.em() : 0;
}

double PanelLayout::sliderHeight() const {
    return set_->frameLabels.empty() ? 0 : 2 * style_.em();
}

void PanelLayout::placeRows() {
    const double gap = panelGap * style_.em();
    std::vector<double> plots(rows_.size());
    std::vector<double> others(rows_.size());
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        const PanelSet::Member& member = set_->members[index];
        double& wanted = (member.isPlot() ? plots : others)[member.row];
        wanted = std::max(wanted, cells_[index].natural);
    }
    // A given height stretches the plots, or with none the tables.
    double rigid = sliderHeight() - gap;
    double elastic = 0;
    std::vector<double> inner(rows_.size());
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const double margins = rows_[row].before + rows_[row].after;
        inner[row] = std::max(plots[row], others[row] - margins);
        rigid += gap + keyHeight(row) + margins;
        elastic += inner[row];
    }
    const double stretch = isHeightFree_ ? 1 : std::max(0.01, (size_.height() - rigid) / elastic);
    keyTops_.clear();
    double top = 0;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        keyTops_.push_back(top);
        top += keyHeight(row);
        const double bottom = top + rows_[row].before + stretch * inner[row] + rows_[row].after;
        for (std::size_t index = 0; index < cells_.size(); ++index) {
            if (static_cast<std::size_t>(set_->members[index].row) != row)
                continue;
            Cell& cell = cells_[index];
            cell.box.setTop(top);
            cell.box.setBottom(bottom);
            cell.area.setTop(top + rows_[row].before);
            cell.area.setBottom(bottom - rows_[row].after);
        }
        top = bottom + gap;
    }
    if (isHeightFree_)
        size_.setHeight(top - gap + sliderHeight());
}

void PanelLayout::drawSlider(QPainter& painter, std::size_t frame) const {
    const std::vector<Text>& labels = set_->frameLabels;
    const double em = style_.em();
    QFont bold = style_.font;
    bold.setBold(true);
    double widest = 0;
    for (const Text& label : labels)
        widest = std::max(widest, RichText(label, bold).width());
    // Long values are set smaller, so that the slider keeps half of the line.
    const double scale = std::min(1.0, 0.6 * size_.width() / widest);
    const double middle = size_.height() - sliderHeight() / 2;
    RichText(labels[frame], scaled(bold, scale))
        .draw(painter, {em / 4, middle}, Qt::AlignVCenter, style_.colours->ink);
    const QLineF track(scale * widest + 1.5 * em, middle, size_.width() - em, middle);
    const QPointF knob = track.pointAt(static_cast<double>(frame) /
                                       std::max(1.0, static_cast<double>(labels.size()) - 1));
    painter.setPen(QPen(style_.colours->rule, em / 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(track);
    drawMarker(painter, Marker::Circle, knob, 0.42 * em, style_.colours->accent);
}

LabelSpots PanelLayout::draw(QPainter& painter, std::size_t frame) const {
    LabelSpots spots;
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        const PanelSet::Member& member = set_->members[index];
        const Cell& cell = cells_[index];
        const QPointF corner = cell.box.topLeft();
        FigureRenderer renderer;
        renderer.holdWithin({cell.area.translated(-corner), member.x, member.y}, cell.box.size());
        painter.save();
        painter.translate(corner);
        renderer.draw(painter, cell.box.size(),
                      member.states[member.states.size() * frame / set_->frames()], cell.style);
        painter.restore();
        for (LabelSpot spot : renderer.spots()) {
            spot.box.translate(corner);
            spot.panel = index;
            spots.push_back(spot);
        }
    }
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const PanelSet::Key& key = set_->keys[row];
        const Legend legend = sharedLegend(key, style_, size_.width());
        const QPointF corner((size_.width() - legend.width()) / 2, keyTops_[row] + style_.em() / 4);
        legend.draw(painter, corner, style_);
        for (const LabelSpot& spot : legend.spots(key.figure, corner)) {
            for (const auto& owner : key.owners[std::stoul(spot.series)]) {
                LabelSpot& own = spots.emplace_back(spot);
                std::tie(own.panel, own.series) = owner;
            }
        }
    }
    if (!set_->frameLabels.empty())
        drawSlider(painter, frame);
    return spots;
}

} // namespace icl::ui
