#include "app/slurm.h"

#include "core/lab/spelling.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>

namespace icl::app {
namespace {

struct Reply {
    bool succeeded = false;
    QString output;
    QString error;
};

/// Runs a Slurm client directly, with no shell between.
Reply ask(const QString& program, const QStringList& arguments, const Path& folder = {}) {
    if (QStandardPaths::findExecutable(program).isEmpty())
        throw Failure(
            Text::tr("%1 was not found. Run this on a machine that can submit to Slurm, or "
                     "split the sweep yourself with --shard I/N.")
                .arg(program.toStdString()));
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(toText(folder)));
    process.start(program, arguments);
    process.closeWriteChannel();
    const bool finished = process.waitForFinished(-1); // Slurm's clients have their own time-outs.
    return {finished && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0,
            QString::fromLocal8Bit(process.readAllStandardOutput()).trimmed(),
            QString::fromLocal8Bit(process.readAllStandardError()).simplified()};
}

/// No user's text stands in an #SBATCH line, where no quoting is safe.
std::string jobScript(const SweepFolder& folder, Count count) {
    const auto quoted = [](const Path& path) {
        return shellQuoted(toText(std::filesystem::absolute(path)));
    };
    return "#!/bin/sh\n"
           "# One shard of an ICL Lab sweep. Set SBATCH_PARTITION, SBATCH_TIMELIMIT and the like\n"
           "# in the environment before submitting.\n"
           "exec >>" +
           quoted(folder.path() / "slurm") +
           "/\"shard-$SLURM_ARRAY_TASK_ID.log\" 2>&1\n"
           "exec " +
           quoted(toPath(QCoreApplication::applicationFilePath().toStdString())) +
           " sweep \\\n"
           "    --config " +
           quoted(folder.definition()) +
           " \\\n"
           "    --out " +
           quoted(folder.path()) +
           " \\\n"
           "    --shard \"$SLURM_ARRAY_TASK_ID/" +
           std::to_string(count) + "\" --threads \"${SLURM_CPUS_PER_TASK:-1}\"\n";
}

Path recordFile(const SweepFolder& folder) {
    return folder.path() / "shards.txt";
}

} // namespace

Sharding Sharding::of(const SweepFolder& folder) {
    if (!std::filesystem::exists(recordFile(folder)))
        return {};
    const std::string text = readFile(recordFile(folder), 1024);
    const std::vector<std::string_view> words = split(trimmed(text), ' ');
    return {std::clamp<Count>(parseInteger(words[0]).value_or(0), 0, Sweep::mostRuns),
            std::string(words.size() > 1 && parseInteger(words[1]) ? words[1] : "")};
}

void Sharding::record(const SweepFolder& folder) const {
    writeFile(recordFile(folder), std::to_string(count) + " " + job + "\n");
}

std::vector<Count> Sharding::missing(const Outcomes& outcomes) const {
    std::vector<Count> shards;
    for (Count index = 0; index < count; ++index) {
        if (!missingRuns(outcomes, {index, count}).empty())
            shards.push_back(index);
    }
    return shards;
}

std::string indexRanges(const std::vector<Count>& indices) {
    Keys ranges;
    for (auto first = indices.begin(); first != indices.end();) {
        auto last =
            std::adjacent_find(first, indices.end(), [](Count a, Count b) { return b != a + 1; });
        last = last == indices.end() ? last - 1 : last;
        ranges.push_back(std::to_string(*first) +
                         (last == first ? "" : "-" + std::to_string(*last)));
        first = last + 1;
    }
    return join(ranges, ",");
}

std::string submitShards(const SweepFolder& folder, Count count, const std::vector<Count>& shards,
                         std::optional<int> threads) {
    const Path logs = folder.path() / "slurm";
    prepareFolder(logs);
    writeFile(logs / "job.sh", jobScript(folder, count));
    // Slurm expands % in a log's whole path, and drops backslashes, so the script opens its own.
    QStringList arguments{"--parsable", "--job-name=icl-lab", "--output=/dev/null",
                          "--array=" + QString::fromStdString(indexRanges(shards))};
    if (threads)
        arguments << QString("--cpus-per-task=%1").arg(*threads);
    const Reply reply = ask("sbatch", arguments << "job.sh", logs);
    if (!reply.succeeded)
        throw Failure(Text::tr("Slurm did not take the job: %1").arg(reply.error.toStdString()));
    return reply.output.section('\n', -1).section(';', 0, 0).toStdString();
}

bool isQueued(const std::string& job) {
    const Reply reply =
        ask("squeue", {"--noheader", "--format=%i", "--jobs=" + QString::fromStdString(job)});
    // For a job that it has forgotten, squeue fails. Any other failure must not start it twice.
    if (!reply.succeeded && !reply.error.contains("Invalid job id"))
        throw Failure(Text::tr("Slurm did not say whether job %1 has ended: %2")
                          .arg(job)
                          .arg(reply.error.toStdString()));
    return reply.succeeded && !reply.output.isEmpty();
}

} // namespace icl::app
