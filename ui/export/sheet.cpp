#include "ui/export/sheet.h"

#include "core/experiments/registry.h"
#include "core/lab/animation.h"
#include "core/lab/store/latex.h"
#include "core/lab/store/writers.h"
#include "core/lab/tables.h"
#include "ui/base/language.h"
#include "ui/export/picture_formats.h"
#include "ui/figures/fonts.h"
#include "ui/figures/panel_layout.h"

#include <QPainter>

namespace icl::ui {
namespace {

constexpr double unitsPerPoint = unitsPerInch / 72.0;

PanelLayout printedLayout(const PanelSet& set, const ExportOptions& options) {
    const int type = qRound(options.fontSize * unitsPerPoint);
    // Type gives way to little more than half its size, and never to below 5 points.
    const int least =
        std::min(type, qRound(std::max(5.0, 0.55 * options.fontSize) * unitsPerPoint));
    return PanelLayout::fitted(set, {theme::printFont(type), options.title, options.caption},
                               QSizeF(options.width, options.height) * unitsPerInch, least);
}

} // namespace

struct Sheet::Laid {
    Laid(PanelSet panels, const ExportOptions& options)
        : set(std::move(panels)), layout(printedLayout(set, options)),
          inches(options.width, options.height > 0
                                    ? options.height
                                    : std::ceil(layout.size().height() / unitsPerPoint) / 72) {}

    QImage image(double dpi, std::size_t frame, const OnGuiThread& onGui,
                 LabelSpots* spots = nullptr) const {
        constexpr double mostPixels = 2e8;
        if (inches.width() * inches.height() * dpi * dpi > mostPixels ||
            std::max(inches.width(), inches.height()) * dpi > 32000)
            throw InputError(Text::tr("At %1 dpi this picture would pass %2 pixels, or 32,000 on a "
                                      "side. Lower the dpi or the size.")
                                 .arg(Text::number(dpi))
                                 .arg(Text::number(mostPixels)));
        QImage picture((inches * dpi).toSize(), QImage::Format_RGB32);
        if (picture.isNull())
            throw std::bad_alloc();
        picture.fill(theme::light().paper);
        onGui([&] {
            QPainter painter(&picture);
            painter.scale(dpi / unitsPerInch, dpi / unitsPerInch);
            const LabelSpots drawn = layout.draw(painter, frame);
            if (spots != nullptr)
                *spots = drawn;
        });
        constexpr double metresPerInch = 0.0254;
        picture.setDotsPerMeterX(qRound(dpi / metresPerInch));
        picture.setDotsPerMeterY(picture.dotsPerMeterX());
        return picture;
    }

    PanelSet set;
    PanelLayout layout;
    QSizeF inches;
};

const Keys& formatNames() {
    static const Keys names{"svg", "pdf", "png", "csv", "npy", "tex", "gif", "frames"};
    return names;
}

std::string extensionOf(Format format) {
    return formatNames()[static_cast<std::size_t>(format)];
}

std::vector<Format> parseFormats(std::string_view list) {
    const Keys& names = formatNames();
    std::vector<Format> formats;
    for (const std::string_view part : split(list, ',')) {
        const auto found = std::find(names.begin(), names.end(), lowercase(trimmed(part)));
        if (found == names.end())
            throw InputError(Text::tr("There is no format “%1”. %2")
                                 .arg(excerpt(part))
                                 .arg(suggestion(part, names)));
        const auto format = static_cast<Format>(found - names.begin());
        if (std::find(formats.begin(), formats.end(), format) == formats.end())
            formats.push_back(format);
    }
    return formats;
}

void directly(const std::function<void()>& step) {
    step();
}

OnGuiThread checkedFirst(const Workers& workers) {
    return [&workers](const std::function<void()>& step) {
        workers.checkpoint();
        step();
    };
}

std::vector<Layer> layersOf(const Figure& drawn, const Figure* baseline, const LabFile& lab) {
    if (baseline == nullptr || !lab.baseline || !canOverlay(drawn, *baseline))
        return {{drawn}};
    const std::vector<Text> labels = runLabels(
        {lab.baseline->forExperiment(lab.experiment), lab.settings.forExperiment(lab.experiment)},
        experiment(lab.experiment).parameters);
    return {{*baseline, labels[0]}, {drawn, labels[1]}};
}

Sheet::Sheet(const Figure& drawn, const std::string& owner, const LabFile& lab,
             const Figure* baseline)
    : name_(figureKey(owner, drawn.id)), spans_{1}, options_(lab.exportOptions) {
    const std::vector<Layer> layers = layersOf(drawn, baseline, lab);
    figures_ = {overlaid(layers, options_.editsFor(name_))};
    unusedEdits_ = options_.editsFor(name_).unused(drawn, name_, layers.size());
    lacksBaseline_ = baseline != nullptr && lab.baseline && layers.size() == 1;
    LabFile carried = lab;
    if (layers.size() == 1)
        carried.baseline.reset();
    carried.exportOptions.keepEditsOf(owner, {&drawn, 1}, layers.size());
    toml_ = options_.metadata ? carried.toPublicToml() : "";
}

Sheet::Sheet(const PanelPage& page, const std::vector<PanelResult>& results)
    : name_("figure"), grid_(page.grid), options_(page.options) {
    if (page.panels.empty())
        throw InputError(Text::tr(
            "This figure has no panels. Add a [[figure.panel]] with an experiment and a figure."));
    LabFile carried = labFileFor(page);
    std::map<std::string, std::size_t> styles;
    for (std::size_t index = 0; index < results.size(); ++index) {
        Panel& panel = carried.figure.panels[index];
        std::vector<Layer> layers = results[index].layers;
        matchStyles(layers, styles);
        inPanel(index, [&] { figures_.push_back(overlaid(layers, panel.edits)); });
        spans_.push_back(panel.span);
        // A series may be in only one of the runs.
        Figure all = layers[0].figure;
        for (const Layer& layer : layers) {
            std::copy_if(layer.figure.series.begin(), layer.figure.series.end(),
                         std::back_inserter(all.series),
                         [&](const Series& series) { return all.find(series.id) == nullptr; });
        }
        for (const Text& unused :
             panel.edits.unused(all, "(" + panelLetter(index) + ")", layers.size()))
            unusedEdits_.push_back(unused);
        panel.edits.dropUnused(all, layers.size());
        // The file then gives the same figure even if a default changes.
        std::vector<Settings> runs = panel.source.runSettings();
        for (Settings& run : runs)
            run = labFileFor(experiment(panel.source.experiment), run, {}).settings;
        panel.source.setRuns(runs);
        carried.hashes.insert(results[index].hashes.begin(), results[index].hashes.end());
    }
    toml_ = options_.metadata ? carried.toPublicToml() : "";
}

bool Sheet::has(Format format) const {
    return format != Format::Npy &&
           std::any_of(figures_.begin(), figures_.end(), [&](const Figure& figure) {
               return format == Format::Tex ? tableOf(figure).has_value()
                                            : (format != Format::Gif && format != Format::Frames) ||
                                                  !figure.film.empty();
           });
}

std::shared_ptr<const Sheet::Laid> Sheet::layOut(bool isMoving) const {
    if (!isMoving && still_)
        return still_;
    const bool isSlid = isMoving && !options_.animate.empty();
    std::vector<PanelSet::Member> members;
    for (std::size_t index = 0; index < figures_.size(); ++index) {
        Figure last = figures_[index];
        std::vector<Figure> states = std::exchange(last.film, {});
        if (!isMoving)
            states.clear();
        // A replay ends in the figure itself.
        if (!isSlid || states.empty())
            states.push_back(std::move(last));
        members.push_back({std::move(states), spans_[index]});
    }
    PanelSet set(std::move(members), grid_);
    if (isSlid) {
        const Variation slid = Variation::parse(options_.animate);
        const Parameter& row = parameter(slid.key);
        for (const Value& value : slid.values)
            set.frameLabels.push_back(
                Text::formula("%1 = %2").arg(row.title()).arg(valueTitle(row, value)));
        set.frameLabels.resize(set.frames());
    }
    const auto laid = std::make_shared<const Laid>(std::move(set), options_);
    return isMoving ? laid : still_ = laid;
}

std::shared_ptr<const Sheet::Laid> Sheet::ready(bool isMoving, const OnGuiThread& onGui) const {
    std::shared_ptr<const Laid> laid;
    onGui([&] { laid = layOut(isMoving); });
    if (const std::optional<std::size_t> panel = laid->layout.misfit())
        throw Misfit(Text::tr("“%1” (%2) does not fit %3 by %4 inches in %5 pt type. Make it "
                              "larger, or the type smaller.")
                         .arg(figures_[*panel].title)
                         .arg(figures_.size() > 1 ? panelLetter(*panel) : figures_[0].id)
                         .arg(Text::number(laid->inches.width()))
                         .arg(Text::number(laid->inches.height()))
                         .arg(Text::number(options_.fontSize)));
    return laid;
}

Text Sheet::title() const {
    return name_ == "figure" ? Text::tr("this page") : Text::verbatim(name_);
}

QSizeF Sheet::size() const {
    return layOut(false)->inches;
}

std::vector<Text> Sheet::notices(const std::vector<Format>& formats) const {
    std::vector<Text> all = unusedEdits_;
    const auto wants = [&](Format format) {
        return std::count(formats.begin(), formats.end(), format) > 0 && has(format);
    };
    if (wants(Format::Tex) && needsUnicodeEngine(latex()))
        all.push_back(Text::tr("A table has letters that pdfLaTeX lacks. Set it with LuaLaTeX or "
                               "XeLaTeX, in a font that has them."));
    if (lacksBaseline_ && !formats.empty())
        all.push_back(
            Text::tr("%1 cannot be drawn over its baseline, so it stands alone.").arg(title()));
    const bool isStill = wants(Format::Pdf) || wants(Format::Svg) || wants(Format::Png);
    if (!isStill && !wants(Format::Gif) && !wants(Format::Frames))
        return all;
    for (const Figure& figure : figures_) {
        for (const Text& notice : missingFontNotices(figure))
            all.push_back(notice);
    }
    const PanelLayout& layout = layOut(false)->layout;
    const auto had = [&](Text Figure::*words) {
        return std::any_of(figures_.begin(), figures_.end(),
                           [&](const Figure& figure) { return !(figure.*words).empty(); });
    };
    std::vector<Text> changes;
    if (options_.caption && !layout.style().caption && had(&Figure::caption))
        changes.push_back(Text::tr("no caption"));
    if (options_.title && !layout.style().title && had(&Figure::title))
        changes.push_back(Text::tr("no title"));
    if (const double points = layout.smallestType() / unitsPerPoint;
        points < options_.fontSize - 0.3)
        changes.push_back(Text::tr("%1 pt type").arg(Text::number(points)));
    if (!changes.empty() && !layout.misfit())
        all.push_back(Text::tr("To fit its size, %1 is drawn with %2.")
                          .arg(title())
                          .arg(Text::joined(changes, ", ")));
    return all;
}

QImage Sheet::image(double dpi, const OnGuiThread& onGui) const {
    return ready(false, onGui)->image(dpi, 0, onGui);
}

std::pair<QImage, LabelSpots> Sheet::preview(QSizeF room) const {
    const std::shared_ptr<const Laid> laid = ready(false, directly);
    const double dpi = std::max(
        1.0, std::min(room.width() / laid->inches.width(), room.height() / laid->inches.height()));
    LabelSpots spots;
    const QImage picture = laid->image(dpi, 0, directly, &spots);
    for (LabelSpot& spot : spots)
        spot.box = QTransform::fromScale(dpi / unitsPerInch, dpi / unitsPerInch).mapRect(spot.box);
    return {picture, spots};
}

std::string Sheet::csv() const {
    if (figures_.size() == 1)
        return figureCsv(figures_[0], translator());
    return panelsCsv(figures_, translator());
}

std::string Sheet::latex() const {
    Keys tables;
    for (const Figure& figure : figures_) {
        const std::string letter = panelLetter(&figure - figures_.data());
        if (tableOf(figure))
            tables.push_back(tableLatex(figure,
                                        name_ + (name_ == "figure" ? "-" + figure.id : "") +
                                            (figures_.size() > 1 ? "-" + letter : ""),
                                        options_, translator()));
    }
    return join(tables, "\n");
}

std::string Sheet::bytes(Format format, const OnGuiThread& onGui) const {
    if (!has(format))
        throw Misfit(
            (format == Format::Tex
                 ? Text::tr("There is no table in %1, nor a plot that is short enough to make one. "
                            "Use csv for its numbers.")
             : format == Format::Npy
                 ? Text::tr("%1 has no array. Use csv for its numbers.")
                 : Text::tr("There is no replay of %1. Name a slider to move, as in --animate n."))
                .arg(title()));
    if (format == Format::Csv)
        return csv();
    if (format == Format::Tex)
        return latex();
    if (format == Format::Png)
        return pngBytes(image(options_.dpi, onGui), toml_).toStdString();
    const std::shared_ptr<const Laid> laid = ready(format == Format::Gif, onGui);
    if (format == Format::Gif) {
        // It is for a screen, so it needs no more pixels than one has.
        const double dpi = std::min<double>(
            options_.dpi, 1280 / std::max(laid->inches.width(), laid->inches.height()));
        const std::size_t frames = laid->set.frames();
        return gifBytes(frames, std::clamp(static_cast<int>(600 / frames), 5, 80),
                        [&](std::size_t frame) { return laid->image(dpi, frame, onGui); });
    }
    std::vector<Text> titles;
    for (const Figure& figure : figures_)
        titles.push_back(figure.title);
    const Picture picture{laid->inches, Text::joined(titles, "; "),
                          figures_.size() == 1 ? figures_[0].caption : Text(), toml_,
                          [&](QPainter& painter) { laid->layout.draw(painter); }};
    QByteArray vectors;
    onGui([&] { vectors = format == Format::Svg ? svgBytes(picture) : pdfBytes(picture); });
    return vectors.toStdString();
}

void Sheet::frames(const std::function<void(const std::string&, const std::string&)>& take,
                   const OnGuiThread& onGui) const {
    if (!has(Format::Frames))
        bytes(Format::Frames); // It throws, and says why.
    const std::shared_ptr<const Laid> laid = ready(true, onGui);
    for (std::size_t frame = 0; frame < laid->set.frames(); ++frame)
        take(QString("%1.png").arg(frame + 1, 3, 10, QChar('0')).toStdString(),
             pngBytes(laid->image(options_.dpi, frame, onGui), toml_).toStdString());
}

Sheet computeSheet(PanelPage page, const Context& context, std::vector<Text>* notices) {
    std::string& animate = page.options.animate;
    const std::string key = animate.empty() ? "" : parameter(trimmed(split(animate, '=')[0])).key;
    bool isRead = false;
    for (std::size_t index = 0; index < page.panels.size(); ++index) {
        const PanelSource& source = page.panels[index].source;
        inPanel(index, [&] {
            const Experiment& own = experiment(source.experiment);
            checkPanel(source, own);
            if (!source.sweep && contains(own.parameters, key) && !std::exchange(isRead, true))
                animate = animatedValues(animate, source.runSettings()[0]).toString();
        });
    }
    if (!key.empty() && !isRead)
        throw InputError(Text::tr("No panel reads %1, so animating it would change nothing.")
                             .arg(parameter(key).name()));
    std::vector<PanelResult> results;
    for (const Panel& panel : page.panels) {
        inPanel(results.size(), [&] {
            results.push_back(
                computePanel(panel.source, experiment(panel.source.experiment), animate, context));
        });
        if (notices != nullptr)
            notices->insert(notices->end(), results.back().notices.begin(),
                            results.back().notices.end());
    }
    return {page, results};
}

} // namespace icl::ui
