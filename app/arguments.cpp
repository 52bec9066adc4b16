#include "app/arguments.h"

#include "app/console.h"
#include "core/base/strings.h"
#include "core/experiments/registry.h"
#include "core/lab/animation.h"
#include "core/platform/platform.h"

#include <QCommandLineParser>

namespace icl::app {

void applyExportOptions(const Arguments& arguments, ExportOptions& options) {
    if (arguments.has("width"))
        options.width = parseLength("--width", arguments.value("width"));
    if (arguments.has("height"))
        options.height = parseLength("--height", arguments.value("height"));
    if (arguments.has("font-size"))
        options.fontSize =
            parseWithin("--font-size", arguments.value("font-size"), ExportOptions::fontRange);
    options.dpi = static_cast<int>(arguments.whole("dpi", ExportOptions::dpiRange, options.dpi));
    options.title = options.title && !arguments.has("no-title");
    options.caption = options.caption && !arguments.has("no-caption");
    options.metadata = options.metadata && !arguments.has("no-metadata");
    if (arguments.has("animate"))
        options.animate = checkedAnimation(arguments.value("animate"));
}

void checkAnimateOption(const Arguments& arguments, const ui::FileChoice& files) {
    if (arguments.has("animate") && !files.isMoving())
        throw InputError(Text::tr("--animate needs the format gif or frames."));
}

int threadsOf(const Arguments& arguments) {
    return static_cast<int>(arguments.whole("threads", {1, 1024}, platform::usableCores()));
}

void finishWriting(OutputFolder& out, const ui::Staged& staged) {
    notify(staged.notices);
    notify(out.commit());
    if (!staged.unwritten.empty())
        throw InputError(
            Text::tr("All else is written, but not: %1.").arg(join(staged.unwritten, ", ")));
}

Arguments::Arguments(const std::vector<std::string>& words, const Keys& known) {
    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    Keys spelled;
    for (const std::string& option : known + Keys{"lang="}) {
        const std::string name = option.substr(0, option.find('='));
        parser.addOption({QString::fromStdString(name), {}, name == option ? "" : "value"});
        spelled.push_back("--" + name);
    }
    QStringList line{"icl-lab"};
    for (const std::string& word : words)
        line << QString::fromStdString(word);
    if (!parser.parse(line)) {
        if (parser.unknownOptionNames().isEmpty())
            throw InputError(Text::verbatim(parser.errorText().toStdString()));
        const std::string typed = "--" + parser.unknownOptionNames()[0].toStdString();
        for (const Parameter& row : parameterTable()) {
            if (typed == "--" + row.key)
                throw InputError(
                    Text::tr("%1 is a parameter, not an option. Write %1=VALUE.").arg(row.key));
        }
        throw InputError(Text::tr("There is no option “%1” here. %2")
                             .arg(excerpt(typed))
                             .arg(suggestion(typed, spelled)));
    }
    for (const std::string& option : spelled) {
        const QString name = QString::fromStdString(option.substr(2));
        if (!parser.isSet(name))
            continue;
        std::vector<std::string>& given = options_[option.substr(2)];
        for (const QString& text : parser.values(name))
            given.push_back(text.toStdString());
    }

    std::vector<std::string> assignments;
    for (const QString& positional : parser.positionalArguments()) {
        const std::string word = positional.toStdString();
        // A file's path may hold "=" too, as in runs/n=4/lab.toml.
        std::error_code ignored;
        const bool isSubject = word.find('=') == std::string::npos ||
                               std::filesystem::is_regular_file(toPath(word), ignored);
        if (isSubject && subject_.empty())
            subject_ = word;
        else
            assignments.push_back(word);
    }
    settings_ = Settings::parse(assignments);
}

std::string Arguments::value(const std::string& option, const std::string& fallback) const {
    return has(option) ? options_.at(option).back() : fallback;
}

std::vector<std::string> Arguments::values(const std::string& option) const {
    return has(option) ? options_.at(option) : Keys();
}

Count Arguments::whole(const std::string& option, const Range& range, Count fallback) const {
    if (!has(option))
        return fallback;
    return static_cast<Count>(
        parseWithin("--" + option, value(option), range, Parameter::Kind::Integer));
}

LabFile loadLabFile(const std::string& path, std::vector<Text>* cautions) {
    LabFile lab = LabFile::load(toPath(path));
    checkNames(lab);
    const std::vector<Text> found = lab.cautions();
    notify(found);
    if (cautions != nullptr)
        *cautions = found;
    return lab;
}

Request::Request(const Arguments& arguments, bool isSweep)
    : lab(arguments.has("config") ? loadLabFile(arguments.value("config")) : LabFile()),
      files{ui::parseFormats(arguments.has("format")    ? join(arguments.values("format"), ",")
                             : arguments.has("animate") ? "gif"
                                                        : "svg,csv")},
      threads(threadsOf(arguments)), overwrites(arguments.has("overwrite")),
      config(toPath(arguments.value("config"))), typed(arguments.settings()) {
    for (const char* option : {"config", "out"}) {
        if (arguments.values(option).size() > 1)
            throw InputError(Text::tr("--%1 is given twice. Keep one.").arg(option));
    }
    for (const std::string& list : arguments.values("figure")) {
        for (const std::string_view id : split(list, ','))
            files.figures = files.figures + Keys{std::string(trimmed(id))};
    }
    std::string name = arguments.subject();
    if (name.empty() && lab.page == "figure" && !lab.figure.panels.empty())
        throw InputError(Text::tr("This file holds a page of panels. Draw it with “icl-lab figure "
                                  "FILE --out FILE.pdf”."));
    if (name.empty())
        name = isSweep && lab.sweep ? lab.sweep->experiment : lab.experiment;
    if (name.empty())
        throw InputError(Text::tr(
            "Name an experiment, as in “icl-lab run shift”. “icl-lab list” shows them all."));
    experiment = &icl::experiment(name);
    if (arguments.has("out") && arguments.value("out").empty())
        throw InputError(Text::tr("--out needs the name of a folder."));
    lab.settings = lab.settings.overlaid(arguments.settings());
    applyExportOptions(arguments, lab.exportOptions);
    for (const auto& given : arguments.settings().chosen()) {
        if (!contains(experiment->parameters, given.first))
            notify(Text::tr("%1 does not read %2, so it has no effect.")
                       .arg(name)
                       .arg(parameter(given.first).name()));
        else if (!isSweep && !contains(experiment->activeParameters(lab.settings), given.first))
            notify(Text::tr("With the other settings as they are, %1 has no effect.")
                       .arg(parameter(given.first).name()));
    }
}

void requireInputs(const LabFile& used, const LabFile& saved, const Path& config) {
    for (const Input& input : used.missingInputs()) {
        if (saved.hashes.contains(input.item))
            throw InputError(Text::tr("“%1” was made from “%2”, which cannot be found. Put that "
                                      "beside it, or say where it is with %3=PATH.")
                                 .arg(toText(config))
                                 .arg(toText(toPath(input.item).filename()))
                                 .arg(input.row->key));
    }
}

void Request::requireUsableEdits(const std::vector<Figure>& figures,
                                 const std::string& owner) const {
    for (const Figure& figure : figures) {
        const std::string key = figureKey(owner, figure.id);
        const std::vector<Text> unused =
            lab.exportOptions.editsFor(key).unused(figure, key, lab.baseline ? 2 : 1);
        if (!unused.empty() && files.wants(figure.id) && typed.chosen().empty())
            throw InputError(unused[0]);
    }
}

} // namespace icl::app
