#include "ui/export/figure_files.h"

#include "core/lab/animation.h"
#include "core/lab/store/provenance.h"
#include "core/lab/store/writers.h"
#include "core/lab/tables.h"

namespace icl::ui {

bool FileChoice::has(Format format) const {
    return std::find(formats.begin(), formats.end(), format) != formats.end();
}

void FileChoice::check(const Keys& ids) const {
    for (const std::string& id : figures)
        checkFigureId(id, ids);
}

std::string fileOf(const std::string& id, Format format) {
    return format == Format::Frames ? id + "-frames/" : id + "." + extensionOf(format);
}

void addSheet(OutputFolder& out, const std::string& name, const Sheet& sheet, Format format,
              const OnGuiThread& onGui) {
    if (format != Format::Frames)
        return out.add(name, sheet.bytes(format, onGui));
    sheet.frames(
        [&](const std::string& frame, const std::string& bytes) { out.add(name + frame, bytes); },
        onGui);
}

Keys figureFiles(const Keys& ids, const FileChoice& choice) {
    Keys names;
    for (const std::string& id : ids) {
        for (const Format format : choice.formats) {
            if (format != Format::Npy && choice.wants(id))
                names.push_back(fileOf(id, format));
        }
    }
    return names;
}

Staged addFigures(OutputFolder& out, const std::vector<Figure>& figures, const std::string& owner,
                  const LabFile& lab, const FileChoice& choice, const OnGuiThread& onGui,
                  const Result& baseline) {
    NoticeSet notices;
    Keys unwritten = choice.figures;
    bool hasFilm = false;
    for (const Figure& figure : figures) {
        if (!choice.wants(figure.id))
            continue;
        const Sheet sheet(figure, owner, lab, baseline.figure(figure.id));
        // The summary is a picture only on request, since result.json has it.
        const bool isNamed = contains(choice.figures, figure.id);
        std::vector<Format> formats = choice.formats;
        std::erase_if(formats, [&](Format format) {
            return format == Format::Npy ||
                   (!isNamed &&
                    (!sheet.has(format) || (figure.id == "summary" && format != Format::Tex)));
        });
        hasFilm = hasFilm || isNamed || sheet.has(Format::Gif);
        bool isWhole = true;
        for (const Format format : formats) {
            try {
                addSheet(out, fileOf(figure.id, format), sheet, format, onGui);
            } catch (const Misfit& misfit) {
                notices.add(misfit.message());
                isWhole = false;
            }
        }
        if (isWhole)
            std::erase(unwritten, figure.id);
        onGui([&] {
            for (const Text& notice : sheet.notices(formats))
                notices.add(notice);
        });
    }
    for (const std::string& id : choice.figures) {
        if (std::none_of(figures.begin(), figures.end(),
                         [&](const Figure& figure) { return figure.id == id; }))
            notices.add(Text::tr("With these settings there is no figure “%1”.").arg(id));
    }
    if (choice.isMoving() && !hasFilm) {
        notices.add(Text::tr("There is no replay of %1. Name a slider to move, as in --animate n.")
                        .arg(owner));
        unwritten.push_back(choice.has(Format::Gif) ? "gif" : "frames");
    }
    return {notices.all(), unwritten};
}

Keys resultFiles(const Experiment& experiment, const Settings& settings, const FileChoice& choice) {
    Keys names = experiment.outputs != nullptr ? experiment.outputs(settings) : Keys();
    if (!choice.has(Format::Npy))
        std::erase_if(names, [](const std::string& name) { return name.ends_with(".npy"); });
    const bool hasSummary = contains(choice.figures, "summary");
    return names + Keys{"result.json", "lab.toml"} + figureFiles(experiment.figures, choice) +
           (hasSummary                                          ? figureFiles({"summary"}, choice)
            : choice.has(Format::Tex) && choice.figures.empty() ? Keys{"summary.tex"}
                                                                : Keys());
}

Staged addResult(OutputFolder& out, const Experiment& experiment, LabFile lab, Result result,
                 const FileChoice& choice, const Context& context, const OnGuiThread& onGui) {
    Result baseline;
    Text refusal;
    try {
        baseline = lab.baseline ? runRecorded(experiment, *lab.baseline, context) : Result();
    } catch (const InputError& error) {
        refusal = Text::tr("The baseline is left out. %1").arg(error.message());
        lab.baseline.reset();
    }
    lab.hashes = result.inputHashes;
    lab.hashes.merge(baseline.inputHashes);
    std::string& slid = lab.exportOptions.animate;
    if (!slid.empty() && choice.isMoving()) {
        const Variation variation = animatedValues(slid, lab.settings);
        slid = variation.toString();
        if (lab.baseline) {
            checkAnimatedRuns({*lab.baseline, lab.settings}, variation.key);
            animate(baseline.figures, experiment, *lab.baseline, variation, context);
        }
        animate(result.figures, experiment, lab.settings, variation, context);
    }
    result.figures.push_back(summaryFigure(experiment, result.summary));
    baseline.figures.push_back(summaryFigure(experiment, baseline.summary));
    Staged staged = addFigures(out, result.figures, experiment.name, lab, choice, onGui, baseline);
    if (!refusal.empty())
        staged.notices.push_back(refusal);
    lab.exportOptions.keepEditsOf(experiment.name, result.figures, lab.baseline ? 2 : 1);
    out.add("result.json",
            resultJson(experiment, lab.settings, result.summary, result.inputHashes));
    out.add("lab.toml", lab.toToml(out.path()));
    for (const NamedFile& file : result.files) {
        out.addPieces(file.name, [&](const ByteSink& sink) {
            std::size_t unchecked = 0;
            file.write([&](std::string_view bytes) {
                // A turn on the GUI thread is also where a cancel is noticed.
                if ((unchecked += bytes.size()) > std::size_t{32} << 20U)
                    onGui([&] { unchecked = 0; });
                sink(bytes);
            });
        });
    }
    for (const NamedArray& array : result.arrays) {
        if (choice.has(Format::Npy))
            out.add(array.name + ".npy", npyBytes(array.make()));
    }
    return staged;
}

} // namespace icl::ui
