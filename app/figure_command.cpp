#include "app/application.h"
#include "app/arguments.h"
#include "app/commands.h"
#include "app/console.h"
#include "core/experiments/registry.h"

#include <list>

namespace icl::app {
namespace {

/// One --out: a file in the format of its extension, or a folder of frames.
struct Destination {
    explicit Destination(const std::string& typed) {
        const Path path = std::filesystem::absolute(toPath(typed)).lexically_normal();
        const bool isFolder = !path.has_filename();
        const Path whole = isFolder ? path.parent_path() : path;
        folder = whole.parent_path();
        name = toText(whole.filename()) + (isFolder ? "/" : "");
        const std::string extension = lowercase(toText(whole.extension()));
        if (typed.empty() ||
            (!isFolder && !contains({".pdf", ".svg", ".png", ".csv", ".tex", ".gif"}, extension)))
            throw InputError(Text::tr("--out must end in .pdf, .svg, .png, .csv, .tex or .gif, or "
                                      "in / for a folder of frames, unlike “%1”.")
                                 .arg(excerpt(typed)));
        format = isFolder ? ui::Format::Frames : ui::parseFormats(extension.substr(1))[0];
    }

    /// A folder of frames has a list of its own, so that those of a longer film are removed.
    bool isFrames() const { return format == ui::Format::Frames; }

    Path folder;
    std::string name;
    ui::Format format = ui::Format::Pdf;
};

} // namespace

void figureCommand(const Words& words) {
    const Arguments arguments(words, optionsOf("figure"));
    startApplication(Needs::Painting, arguments.value("lang"));
    if (arguments.subject().empty() || !arguments.has("out"))
        throw InputError(Text::tr(
            "Name a lab file and a picture, as in “icl-lab figure panels.toml --out panels.pdf”."));
    const Path source = toPath(arguments.subject());
    LabFile lab = loadLabFile(arguments.subject());
    PanelPage& page = lab.figure;
    if (page.panels.empty())
        throw InputError(Text::tr("“%1” has no [[figure.panel]]. For the figures of one run, use "
                                  "“icl-lab run --config FILE --out DIR”.")
                             .arg(toText(source.filename())));
    applyExportOptions(arguments, page.options);
    for (const Panel& panel : page.panels) {
        for (const auto& given : panel.source.settings.chosen()) {
            if (!lab.settings.isSet(given.first) &&
                !contains(experiment(panel.source.experiment).parameters, given.first))
                notify(Text::tr("%1 does not read %2, so it has no effect.")
                           .arg(panel.source.experiment)
                           .arg(parameter(given.first).name()));
        }
    }
    Keys changed;
    for (Panel& panel : page.panels)
        changed = changed + panel.source.impose(arguments.settings(),
                                                experiment(panel.source.experiment).parameters);
    for (const auto& given : arguments.settings().chosen()) {
        if (!contains(changed, given.first))
            notify(Text::tr("%1 has no effect: no panel reads it, or its runs differ in it.")
                       .arg(parameter(given.first).name()));
    }
    const LabFile used = labFileFor(page);
    requireInputs(used, lab, source);

    const Workers workers = interruptibleWorkers(threadsOf(arguments));
    OutputFolder::Rules rules{inputFiles(used.inputs()), arguments.has("overwrite"), "figure",
                              workers};
    rules.inputs.push_back(source);
    ui::FileChoice choice;
    std::list<std::pair<Destination, OutputFolder>> outs;
    for (const std::string& typed : Keys() + arguments.values("out")) {
        const Destination to(typed);
        choice.formats.push_back(to.format);
        rules.kind = to.isFrames() ? "frames" : "figure";
        outs.emplace_back(
                std::piecewise_construct, std::tuple(to),
                std::tuple(to.isFrames() ? to.folder / toPath(to.name) : to.folder, rules))
            .second.check({to.isFrames() ? "001.png" : to.name});
    }
    checkAnimateOption(arguments, choice);
    if (!choice.isMoving())
        page.options.animate.clear();

    Cache cache;
    std::vector<Text> notices;
    const ui::Sheet sheet = [&] {
        ProgressLine progress;
        return ui::computeSheet(page, progress.context(workers, cache, Detail::Full), &notices);
    }();
    if (!sheet.unusedEdits().empty() && arguments.settings().chosen().empty())
        throw InputError(sheet.unusedEdits()[0]);
    NoticeSet distinct;
    for (const std::vector<Text>& some : {notices, sheet.notices(choice.formats)}) {
        for (const Text& notice : some)
            distinct.add(notice);
    }
    notify(distinct.all());
    for (auto& [to, out] : outs) {
        ui::addSheet(out, to.isFrames() ? "" : to.name, sheet, to.format,
                     ui::checkedFirst(workers));
        notify(out.commit(to.isFrames() ? OutputFolder::Stale::Remove : OutputFolder::Stale::Keep));
    }
}

} // namespace icl::app
