#include "ui/export/saving.h"

#include "core/experiments/registry.h"
#include "core/lab/animation.h"
#include "ui/base/language.h"
#include "ui/controls/questions.h"
#include "ui/export/export_all.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QSettings>

namespace icl::ui {
namespace {

Sheet madeBy(const SheetSource& source, const TaskContext& task) {
    Cache cache;
    // With nobody to hear of its cost, long work runs under the progress dialog, and nothing is
    // downloaded.
    return source.make({task.workers, cache, Detail::Full, task.progress});
}

Flow<bool> saveFrames(QWidget* parent, SheetSource source, QString start) {
    const host::FileRequest request{toPlain(Text::tr("Save a folder of frames in")),
                                    std::move(start)};
    const QString chosen = co_await host::chooseFolderToWrite(parent, request);
    if (chosen.isEmpty())
        co_return false;
    const PageExport frames{source.name + "-frames",
                            source.inputs,
                            {"001.png"},
                            [=](OutputFolder& out, const TaskContext& task) {
                                addSheet(out, "", madeBy(source, task), Format::Frames, task.onGui);
                                return std::vector<Text>();
                            }};
    const std::vector parts{frames};
    const std::optional<Text> report = co_await exportParts(parent, chosen, parts);
    co_return report.has_value();
}

} // namespace

SheetSource Exportable::source(const std::string& slid) const {
    if (!figure)
        return {};
    return {figureKey(owner, figure->id) + (slid.empty() ? "" : "-" + slid), lab.inputs(),
            [*this, slid](const Context& context) {
                LabFile own = lab;
                own.exportOptions.animate.clear();
                if (slid.empty())
                    return Sheet(*figure, owner, own, baseline.get());
                const Variation variation = animatedValues(slid, lab.settings);
                own.exportOptions.animate = variation.toString();
                // A baseline that differs in this very parameter would only repeat the run.
                if (own.baseline && differIn({*own.baseline, own.settings}, slid))
                    own.baseline.reset();
                const auto moving = [&](const Figure& still, const Settings& settings) {
                    std::vector<Figure> one{still};
                    animate(one, experiment(owner), settings, variation, context);
                    return one[0];
                };
                const Figure pinned =
                    baseline && own.baseline ? moving(*baseline, *own.baseline) : Figure();
                return Sheet(moving(*figure, lab.settings), owner, own,
                             own.baseline ? &pinned : nullptr);
            }};
}

Panel Exportable::panel() const {
    const bool hasBaseline = layersOf(*figure, baseline.get(), lab).size() > 1;
    Panel made{{.experiment = lab.experiment,
                .figure = figure->id,
                .sweep = lab.sweep,
                .sweepFolder = toText(sweepFolder)},
               lab.exportOptions.editsFor(figureKey(owner, figure->id))};
    made.source.setRuns(hasBaseline ? std::vector{lab.baseline.value_or(Settings()), lab.settings}
                                    : std::vector{lab.settings});
    made.edits.dropUnused(*figure, hasBaseline ? 2 : 1);
    return made;
}

Flow<bool> saveSheet(QWidget* parent, SheetSource source, Format format) {
    // A figure may have gone out of date while its menu was open.
    if (!source.make)
        co_return false;
    const QDir start(QSettings().value("exportFolder").toString());
    if (format == Format::Frames)
        co_return co_await saveFrames(parent, source, start.path());
    const QString extension = QString::fromStdString(extensionOf(format));
    const QString filter = toPlain(Text::tr("%1 files (*.%2)")
                                       .arg(extension.toUpper().toStdString())
                                       .arg(extension.toStdString()));
    const QString offered = start.filePath(QString::fromStdString(source.name) + "." + extension);
    const QString path = co_await askSavePath(parent, toPlain(Text::tr("Export figure")), offered,
                                              filter, extension + " svg pdf png csv tex gif");
    if (path.isEmpty())
        co_return false;
    QSettings().setValue("exportFolder", QFileInfo(path).path());
    const auto write = [&](const TaskContext& task) {
        // A name typed with another format's extension means that format.
        const Format named = parseFormats(QFileInfo(path).suffix().toStdString())[0];
        const Path file = toPath(path.toStdString());
        requireNoInput(file, inputFiles(source.inputs));
        writeFile(file, madeBy(source, task).bytes(named, task.onGui));
    };
    const bool isWritten = co_await runInBackground(parent, toPlain(Text::tr("Exporting")), write);
    if (isWritten)
        host::deliver(path);
    co_return isWritten;
}

Flow<bool> copySheet(QWidget* parent, const SheetSource& source) {
    return runInBackground(parent, toPlain(Text::tr("Copying")), [=](const TaskContext& task) {
        const Sheet sheet = madeBy(source, task);
        const QByteArray svg = QByteArray::fromStdString(sheet.bytes(Format::Svg, task.onGui));
        const QByteArray png = QByteArray::fromStdString(sheet.bytes(Format::Png, task.onGui));
        const QImage picture = QImage::fromData(png);
        task.onGui([&] {
            auto* const data = new QMimeData;
            data->setImageData(picture);
            if (!host::isBrowser) { // A browser refuses more than one form.
                data->setData("image/png", png);
                data->setData("image/svg+xml", svg);
            }
            QGuiApplication::clipboard()->setMimeData(data);
        });
    });
}

void addAnimationMenus(QMenu& menu, QWidget* parent, const std::function<Motions()>& motions,
                       const std::function<SheetSource(const std::string&)>& sourceOf) {
    for (const Format format : {Format::Gif, Format::Frames}) {
        QMenu* const list = menu.addMenu(toPlain(
            format == Format::Gif ? Text::tr("Save a GIF of") : Text::tr("Save the frames of")));
        list->setObjectName("animate-" + extensionOf(format));
        QObject::connect(&menu, &QMenu::aboutToShow, list, [=] {
            list->clear();
            const Motions offered = motions();
            for (const std::string& key : (offered.hasReplay ? Keys{""} : Keys()) + offered.keys) {
                if (!key.empty() &&
                    (!parameter(key).slider || parameter(key).kind == Parameter::Kind::List))
                    continue;
                list->addAction(
                        toPlain(key.empty() ? Text::tr("The replay") : parameter(key).title()),
                        parent, [=] { saveSheet(parent, sourceOf(key), format); })
                    ->setObjectName(extensionOf(format) + "-" + key);
            }
            list->setEnabled(!list->isEmpty());
        });
    }
}

} // namespace icl::ui
