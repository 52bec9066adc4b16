#include "core/lab/store/panel_runs.h"

#include "core/lab/animation.h"
#include "core/lab/store/provenance.h"
#include "core/lab/store/sweep_folder.h"

#include <atomic>

namespace icl {
namespace {

Result resultOfSweep(const PanelSource& source, const Sweep& sweep, const Context& context) {
    LabFile lab = labFileFor(sweep, {});
    lab.recordInputs(context.workers);
    SweepRuns runs = source.sweepFolder.empty() ? SweepRuns{Outcomes(sweep.runs())}
                                                : storedRuns(toPath(source.sweepFolder), sweep,
                                                             lab.hashes, context.workers);
    const std::vector<Count> missing = missingRuns(runs.outcomes);
    std::atomic<Count> done = 0;
    sweep.execute(missing, context.workers,
                  [&](Count run, const Result& result) {
                      runs.outcomes[run] = std::make_shared<const Datum>(result.summary);
                      context.progress(Text::tr("Sweeping"),
                                       static_cast<double>(++done) /
                                           static_cast<double>(missing.size()));
                  },
                  {{}, context.onCost});
    const Sweep shown = sweep.showing(lab.withoutFolders().sweep);
    checkPlottedFields(sweep.plan().fields, sweepTable(shown, runs.outcomes));
    return {.figures =
                sweepFigures(shown, runs.outcomes, sweep.plan().fields, sweep.plan().threshold),
            .inputHashes = confirmInputs(lab.inputs(), lab.hashes, context.workers)};
}

} // namespace

void checkFigureId(const std::string& id, const Keys& ids) {
    if (!contains(ids, id))
        throw InputError(
            Text::tr("There is no figure “%1” here. %2").arg(excerpt(id)).arg(suggestion(id, ids)));
}

void checkPanel(const PanelSource& source, const Experiment& experiment) {
    checkFigureId(source.figure, source.sweep ? sweepFigureIds(*source.sweep) : experiment.figures);
    for (const PanelRun& run : source.runs) {
        authorsText(run.label.value_or(""));
        for (const auto& chosen : run.settings.chosen()) {
            if (!contains(experiment.parameters, chosen.first))
                throw InputError(Text::tr("%1 does not read %2, so it has no effect.")
                                     .arg(experiment.name)
                                     .arg(parameter(chosen.first).name()));
        }
    }
    for (const Settings& settings : source.runSettings()) {
        if (source.sweep)
            Sweep(experiment, settings, *source.sweep).runs();
        else
            experiment.check(settings);
    }
}

PanelResult computePanel(const PanelSource& source, const Experiment& experiment,
                         const std::string& animate, const Context& context) {
    checkPanel(source, experiment);
    const std::vector<Settings> runs = source.runSettings();
    const std::vector<Text> labels = runLabels(runs, experiment.parameters);
    PanelResult panel;
    for (std::size_t run = 0; run < runs.size(); ++run) {
        Result result =
            source.sweep
                ? resultOfSweep(source, Sweep(experiment, runs[run], *source.sweep), context)
                : runRecorded(experiment, runs[run], context);
        std::erase_if(result.figures,
                      [&](const Figure& figure) { return figure.id != source.figure; });
        if (result.figures.empty())
            throw InputError(
                Text::tr("With these settings there is no figure “%1”.").arg(source.figure));
        if (!animate.empty()) {
            result.figures[0].film.clear();
            const Variation variation = animatedValues(animate, runs[run]);
            if (!source.sweep && contains(experiment.parameters, variation.key)) {
                checkAnimatedRuns(runs, variation.key);
                icl::animate(result.figures, experiment, runs[run], variation, context);
            }
        }
        const std::optional<std::string> label =
            source.runs.empty() ? std::nullopt : source.runs[run].label;
        panel.layers.push_back({result.figures[0], label ? authorsText(*label) : labels[run]});
        panel.hashes.merge(result.inputHashes);
        panel.notices.insert(panel.notices.end(), result.notices.begin(), result.notices.end());
    }
    return panel;
}

void inPanel(std::size_t index, const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        throw InputError(Text::tr("Panel (%1): %2").arg(panelLetter(index)).arg(error.message()));
    }
}

} // namespace icl
