#include "app/commands.h"

#include "core/lab/settings.h"

#include <algorithm>
#include <span>

namespace icl::app {

const std::vector<Command>& commands() {
    static const Words drawing{"threads=",   "out=",     "width=",     "height=",     "dpi=",
                               "font-size=", "no-title", "no-caption", "no-metadata", "overwrite"};
    static const Words shared = drawing + Words{"config=", "json", "format=", "figure="};
    static const std::vector<Command> all{
        {"",
         windowCommand,
         {"page=", "screenshot=", "overwrite", "size=", "theme=", "present", "lesson=", "step="}},
        {"run", runCommand, shared + Words{"animate="}},
        {"sweep", sweepCommand,
         shared + Words{"vary=", "seeds=", "shard=", "slurm=", "plot=", "threshold=", "below"}},
        {"figure", figureCommand, drawing + Words{"animate="}},
        {"lesson",
         lessonCommand,
         {"json", "copy=", "handout=", "answer-key=", "paper=", "skip-long", "overwrite"}},
        {"list", listCommand, {"json", "parameters", "fields"}},
        {"describe", describeCommand, {"json"}}};
    return all;
}

Words commandNames() {
    Words names;
    for (const Command& command : std::span(commands()).subspan(1))
        names.push_back(command.name);
    return names;
}

const Words& optionsOf(const std::string& command) {
    const auto found = std::find_if(commands().begin(), commands().end(),
                                    [&](const Command& each) { return each.name == command; });
    return (found == commands().end() ? commands()[0] : *found).options;
}

} // namespace icl::app
