#include "app/application.h"
#include "app/commands.h"
#include "app/console.h"
#include "core/base/files.h"
#include "core/base/strings.h"
#include "core/base/version.h"
#include "core/experiments/registry.h"
#include "core/platform/platform.h"

#include <filesystem>

namespace icl::app {
namespace {

enum ExitStatus { Success = 0, OtherFailure = 1, BadInput = 2 };

Text usage() {
    return Text::tr(
        "Usage:\n"
        "  icl-lab [FILE] [key=value…] [--page ID] [--screenshot FILE.png] [--size WxH]\n"
        "          [--theme light|dark] [--present] [--lesson NAME|FILE [--step N]]\n"
        "  icl-lab run EXPERIMENT [key=value…] [--out DIR] [--animate KEY] [OPTIONS]\n"
        "  icl-lab sweep EXPERIMENT [key=value…] --vary key=VALUES… [--seeds N] --out DIR\n"
        "                [--shard I/N | --slurm N] [--plot FIELD…] [--threshold X [--below]]\n"
        "                [OPTIONS]\n"
        "  icl-lab figure FILE --out FILE.pdf|svg|png|csv|tex|gif… [--animate KEY] [OPTIONS]\n"
        "  icl-lab lesson [NAME|FILE] [--json | --copy FILE.toml]\n"
        "  icl-lab lesson NAME|FILE [--handout FILE.pdf] [--answer-key FILE.pdf]\n"
        "                 [--paper a4|letter] [--skip-long] [--overwrite]\n"
        "  icl-lab list [--json | --parameters | --fields]\n"
        "  icl-lab describe EXPERIMENT [--json]\n"
        "\n"
        "The first form opens the window; the others need no display. FILE is a lab file,\n"
        "or an SVG, PDF or PNG that the lab exported. VALUES is a,b,c or low:high:count\n"
        "or low:high:count:log. Every form takes --lang en, es or zh_CN.\n"
        "\n"
        "Options of run and sweep, of which figure takes all but the first four:\n"
        "  --config FILE      start from a lab file or an exported figure\n"
        "  --json             print one JSON object\n"
        "  --format LIST      of svg, pdf, png, csv, tex, gif, frames, npy; svg,csv by default\n"
        "  --figure ID        write only this figure; it may be repeated\n"
        "  --threads N        all cores by default; the result is the same\n"
        "  --overwrite        also replace files that the lab did not write\n"
        "  --width LENGTH     3.25in by default; also cm, mm and pt\n"
        "  --height LENGTH    fits the figure by default\n"
        "  --font-size POINTS 8 by default\n"
        "  --dpi N            for png; 300 by default\n"
        "  --no-title, --no-caption, --no-metadata\n");
}

void dispatch(const Words& words) {
    const std::string first = words.empty() ? "" : words[0];
    if (first == "complete")
        return completeCommand({words.begin() + 1, words.end()});
    if (contains(words, "--help") || contains(words, "-h") || first == "help") {
        const auto option = std::find(words.begin(), words.end(), "--lang");
        startApplication(Needs::Text, words.end() - option > 1 ? option[1] : "");
        return print(plain(usage()));
    }
    if (contains(words, "--version"))
        return print("icl-lab " + version() + "\n");
    for (const Command& command : commands()) {
        if (command.name == first && !first.empty())
            return command.run({words.begin() + 1, words.end()});
    }

    std::error_code ignored;
    if (first.empty() || first[0] == '-' || first.find_first_of("=./\\") != std::string::npos ||
        std::filesystem::is_regular_file(toPath(first), ignored))
        return windowCommand(words);
    for (const Experiment& experiment : experiments()) {
        if (experiment.name == first)
            throw InputError(Text::tr("%1 is an experiment. Write “icl-lab run %1”.").arg(first));
    }
    throw InputError(Text::tr("There is no command or file “%1”. %2")
                         .arg(excerpt(first))
                         .arg(suggestion(first, commandNames())));
}

int run(const Words& words) {
    try {
        dispatch(words);
        return Success;
    } catch (const Cancelled&) {
        notify(Text::tr("Interrupted."));
        return interruptedStatus();
    } catch (const InputError& error) {
        notify(error.message());
        return BadInput;
    } catch (const std::exception&) {
        notify(currentErrorMessage());
        return OtherFailure;
    }
}

} // namespace
} // namespace icl::app

int main(int count, char** words) {
    icl::platform::prepareConsole();
    icl::app::nameProgram(words[0]);
    const int status = icl::app::run({words + 1, words + count});
    icl::app::stopApplication();
    return status;
}
