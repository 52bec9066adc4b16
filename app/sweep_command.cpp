#include "app/application.h"
#include "app/arguments.h"
#include "app/commands.h"
#include "app/console.h"
#include "app/slurm.h"
#include "core/base/strings.h"
#include "core/base/version.h"
#include "core/lab/store/json.h"
#include "core/lab/store/writers.h"
#include "ui/base/language.h"

namespace icl::app {
namespace {

/// Clusters allow 1,001 array tasks by default.
constexpr Range slurmShards{1, 1000};

/// `--vary a=1,2 b=3,4` varies both: lists and ranges that follow a --vary belong to it.
Words withVaryRepeated(const Words& words) {
    Words result;
    bool following = false;
    for (const std::string& word : words) {
        const bool isValue = !result.empty() && result.back() == "--vary";
        const std::size_t equals = word.find('=');
        bool varies = following && !word.starts_with('-') && equals != std::string::npos &&
                      word.find_first_of(",:", equals) != std::string::npos;
        if (varies) {
            const Parameter::Kind kind = parameter(word.substr(0, equals)).kind;
            varies = kind == Parameter::Kind::List ? word.find("],") != std::string::npos
                                                   : kind < Parameter::Kind::List;
        }
        if (varies)
            result.emplace_back("--vary");
        result.push_back(word);
        following = isValue || varies || word.starts_with("--vary=");
    }
    return result;
}

SweepPlan planOf(const Arguments& arguments, const Request& request) {
    SweepPlan plan = request.lab.sweep.value_or(SweepPlan());
    if (plan.experiment != request.experiment->name) {
        plan.fields.clear();
        plan.threshold.reset();
    }
    plan.experiment = request.experiment->name;
    if (arguments.has("vary"))
        plan.variations.clear();
    for (const std::string& text : arguments.values("vary"))
        plan.vary(text);
    plan.seeds = arguments.whole("seeds", {1, Sweep::mostRuns}, plan.seeds);
    if (arguments.has("plot"))
        plan.fields = Keys() + arguments.values("plot");
    if (arguments.has("threshold"))
        plan.threshold = Threshold::parse(arguments.value("threshold"), arguments.has("below"));
    else if (arguments.has("below"))
        throw InputError(Text::tr("--below needs --threshold X."));
    request.files.check(sweepFigureIds(plan));
    return plan;
}

Shard shardOf(const Arguments& arguments) {
    const std::string text = arguments.value("shard", "0/1");
    const std::vector<std::string_view> parts = split(text, '/');
    const Shard shard{parseInteger(parts[0]).value_or(-1),
                      parts.size() == 2 ? parseInteger(parts[1]).value_or(0) : 0};
    if (shard.index < 0 || shard.index >= shard.count || shard.count > Sweep::mostRuns)
        throw InputError(
            Text::tr("--shard must be I/N, with I from 0 to N−1 and N at most %1, not “%2”.")
                .arg(Sweep::mostRuns)
                .arg(excerpt(text)));
    return shard;
}

/// What the varied keys make obsolete is dropped if a lab file gave it, and refused if it was
/// typed.
Settings baseOf(const Arguments& arguments, const Request& request, const SweepPlan& plan) {
    const Settings& typed = arguments.settings();
    Settings base = request.lab.settings;
    for (const Variation& variation : plan.variations) {
        const auto& sizing = parameter(variation.key).sizing;
        const std::string rival =
            sizing && typed.isSet(sizing->count) ? sizing->count : variation.key;
        if (typed.isSet(rival))
            throw InputError(
                Text::tr("%1 is set, but varying %2 would override it. Leave out one of the two.")
                    .arg(parameter(rival).name())
                    .arg(parameter(variation.key).name()));
        if (const Parameter* const list = listSizedBy(variation.key);
            list != nullptr && !typed.isSet(list->key) && !base.list(list->key).empty()) {
            notify(Text::tr("In the lab file, %1 fits only one value of %2, so it is dropped.")
                       .arg(list->name())
                       .arg(parameter(variation.key).name()));
            base.unset(list->key);
        }
    }
    return base;
}

class SweepCommand {
public:
    SweepCommand(const Arguments& arguments, const Request& request, const Sweep& sweep)
        : arguments_(arguments), request_(request), shard_(shardOf(arguments)),
          slurm_(arguments.whole("slurm", slurmShards, 0)),
          workers_(interruptibleWorkers(request.threads)),
          folder_(toPath(arguments.value("out")), sweep, request.lab.exportOptions, workers_,
                  request.overwrites,
                  arguments.has("shard")
                      ? Keys()
                      : ui::figureFiles(sweepFigureIds(sweep.plan()), request.files) +
                            (sweep.plan().threshold ? Keys{"threshold.csv"} : Keys())),
          runs_(folder_.load(workers_)) {}

    void run() {
        folder_.dropStaleResults(runs_);
        describeStoredRuns();
        if (slurm_ > 0)
            submit();
        else
            compute();
        notify(newNotices());
        const SweepTable table = folder_.table(runs_);
        const bool complete = missingRuns(runs_.outcomes).empty();
        if (complete)
            gather(table);
        if (arguments_.has("json"))
            print(toJson(report(table, complete)));
        else if (complete)
            print(toText(folder_.path() / "sweep.csv") + "\n");
    }

private:
    void describeStoredRuns() const {
        for (const std::string& made : runs_.distinctVersions()) {
            if (made != version())
                notify(Text::tr("Runs that version %1 of the lab made, and that are kept: %2.")
                           .arg(excerpt(made))
                           .arg(Count{
                               std::count(runs_.versions.begin(), runs_.versions.end(), made)}));
        }
        if (runs_.others > 0)
            notify(
                Text::tr("Runs in the folder that are not part of this sweep, and stay unused: %1.")
                    .arg(runs_.others));
    }

    /// Returns the notices that have not been shown yet. Past twenty they would bury all else.
    std::vector<Text> newNotices() {
        constexpr std::size_t mostShown = 20;
        const std::size_t before = shown_.all().size();
        for (const Text& notice : runs_.notices.all()) {
            if (shown_.all().size() > mostShown)
                break;
            shown_.add(notice);
        }
        std::vector<Text> fresh(shown_.all().begin() + static_cast<Count>(before),
                                shown_.all().end());
        if (!fresh.empty() && shown_.all().size() > mostShown)
            fresh.back() = Text::tr("Further notices will be in notices.txt.");
        return fresh;
    }

    void nameMissing(const Sharding& sharding) const {
        const std::vector<Count> shards = sharding.missing(runs_.outcomes);
        const Count runs = std::ssize(missingRuns(runs_.outcomes));
        if (!shards.empty())
            notify(Text::tr("Missing shards, of %1: %2. That is %3 of %4 runs.")
                       .arg(sharding.count)
                       .arg(indexRanges(shards))
                       .arg(runs)
                       .arg(folder_.sweep().runs()));
        else if (runs > 0 && runs < folder_.sweep().runs())
            notify(Text::tr("Resuming: %1 of %2 runs are missing.")
                       .arg(runs)
                       .arg(folder_.sweep().runs()));
    }

    void submit() {
        const Sharding earlier = Sharding::of(folder_);
        nameMissing(earlier);
        if (missingRuns(runs_.outcomes).empty())
            return;
        if (!earlier.job.empty() && isQueued(earlier.job)) {
            job_ = earlier.job;
            return notify(
                Text::tr(
                    "Slurm job %1 is still waiting or running. Run this again when it has ended.")
                    .arg(job_));
        }
        runs_ = folder_.load(workers_); // The job may have ended just now.
        const std::vector<Count> shards = Sharding{slurm_}.missing(runs_.outcomes);
        if (shards.empty())
            return;
        job_ = submitShards(folder_, slurm_, shards,
                            arguments_.has("threads") ? std::optional(request_.threads)
                                                      : std::nullopt);
        Sharding{slurm_, job_}.record(folder_);
        notify(Text::tr("Submitted shards %1 as Slurm job %2. Run this again to gather them. Their "
                        "logs are in “%3”.")
                   .arg(indexRanges(shards))
                   .arg(job_)
                   .arg(toText(folder_.path() / "slurm")));
    }

    void compute() {
        const Sharding earlier = Sharding::of(folder_);
        if (!arguments_.has("shard"))
            nameMissing(earlier);
        else if (earlier.count != shard_.count && !qEnvironmentVariableIsSet("SLURM_ARRAY_JOB_ID"))
            Sharding{shard_.count}.record(folder_);
        {
            ProgressLine progress;
            const Text stage = Text::tr("Sweeping");
            progress.report(stage, 0);
            const auto total = static_cast<double>(missingRuns(runs_.outcomes, shard_).size());
            double finished = 0;
            const JobWatcher watcher{[&](const Text&, double share) {
                                         progress.report(stage, (finished + share) / total);
                                     },
                                     [&](const Cost& cost) {
                                         if (cost.isDownload() || finished == 0)
                                             progress.tell(cost.isDownload()
                                                               ? cost.describe()
                                                               : Text::tr("Runs to do: %1. %2")
                                                                     .arg(Text::number(total, 6))
                                                                     .arg(cost.describe()));
                                     }};
            folder_.complete(
                runs_, shard_, workers_,
                [&](const SweepRuns&, Count, Count) {
                    for (const Text& notice : newNotices())
                        progress.tell(notice);
                    progress.report(stage, ++finished / total);
                },
                watcher);
        }
        if (!arguments_.has("shard"))
            return;
        runs_ = folder_.load(workers_); // Other shards may have finished meanwhile.
        notify(Text::tr("Shard %1 of %2 is done.").arg(shard_.index).arg(shard_.count));
        nameMissing({shard_.count});
    }

    void gather(const SweepTable& table) const {
        folder_.saveResults(runs_, ui::translator());
        if (contains(table.columns, "refused"))
            notify(Text::tr("Some runs were refused. The column “refused” says why."));
        // A shard may be on a node that has no fonts.
        if (arguments_.has("shard"))
            return;
        // The runs are kept, so mending a name costs nothing.
        const Keys& fields = folder_.sweep().plan().fields;
        checkPlottedFields(fields, table);
        const std::optional<Threshold>& threshold = folder_.sweep().plan().threshold;
        const std::vector<Figure> figures = folder_.figures(runs_, fields, threshold);
        request_.requireUsableEdits(figures, "sweep");
        LabFile lab = folder_.labFile(runs_);
        OutputFolder out(folder_.path(), folder_.rules());
        folder_.addResults(out, runs_, ui::translator());
        if (threshold)
            out.add("threshold.csv", sweepCsv(folder_.thresholds(runs_, fields, *threshold)));
        const ui::Staged staged =
            ui::addFigures(out, figures, "sweep", lab, request_.files, ui::checkedFirst(workers_));
        out.spare(request_.config);
        finishWriting(out, staged);

        // A definition that the user has written or edited stays as it is.
        OutputFolder plan(folder_.path(), folder_.rules("plan"));
        lab.exportOptions.keepEditsOf("sweep", figures);
        if (plan.owns("sweep.toml"))
            plan.add("sweep.toml", lab.toToml(folder_.path()));
        plan.commit(OutputFolder::Stale::Keep);
    }

    Datum report(const SweepTable& table, bool complete) const {
        const Sweep& sweep = folder_.sweep();
        const Keys fixed = sweep.fixedKeys();
        const LabFile lab = folder_.labFile(runs_).withoutFolders();
        Datum varied;
        for (const Variation& variation : lab.sweep.value_or(SweepPlan()).variations) {
            Datum::List values(variation.values.size());
            std::transform(variation.values.begin(), variation.values.end(), values.begin(),
                           Datum::of);
            varied.add(variation.key, values);
        }
        Datum::Record hashes;
        for (const auto& [name, hash] : lab.hashes)
            hashes.push_back({name, hash});
        Datum::List rows;
        for (const std::vector<Datum>& cells : table.rows) {
            Datum& row = rows.emplace_back();
            for (std::size_t column = 0; column < cells.size(); ++column)
                row.add(table.columns[column], cells[column]);
        }
        return Datum::Record{{"experiment", sweep.experiment().name},
                             {"version", lab.otherVersion.empty() ? version() : lab.otherVersion},
                             {"parameters", parameterValues(lab.settings, fixed)},
                             {"inputs", hashes},
                             {"vary", varied},
                             {"seeds", sweep.plan().seeds},
                             {"runs", sweep.runs()},
                             {"complete", complete},
                             {"missing_shards", Sharding::of(folder_).missing(runs_.outcomes)},
                             {"job", job_.empty() ? Datum() : Datum(job_)},
                             {"rows", rows}};
    }

    const Arguments& arguments_;
    const Request& request_;
    Shard shard_;
    Count slurm_;
    Workers workers_;
    SweepFolder folder_;
    SweepRuns runs_;
    NoticeSet shown_;
    std::string job_;
};

} // namespace

void sweepCommand(const Words& words) {
    const Arguments arguments(withVaryRepeated(words), optionsOf("sweep"));
    startApplication(arguments.has("shard") ? Needs::Text : Needs::Painting,
                     arguments.value("lang"));
    const Request request(arguments, true);
    const SweepPlan plan = planOf(arguments, request);
    const Sweep sweep(*request.experiment, baseOf(arguments, request, plan), plan);
    if (!arguments.has("out"))
        throw InputError(Text::tr("A sweep needs --out DIR, a folder in which to keep its runs."));
    if (arguments.has("shard") && arguments.has("slurm"))
        throw InputError(
            Text::tr("Give --shard or --slurm, not both: Slurm runs the shards itself."));
    requireInputs(labFileFor(sweep, {}), request.lab, request.config);
    SweepCommand(arguments, request, sweep).run();
}

} // namespace icl::app
