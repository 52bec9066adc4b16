#include "ui/state/link.h"

#include "core/experiments/registry.h"
#include "ui/base/built_in.h"

#include <QUrl>

namespace icl::ui {
namespace {

constexpr std::string_view pinnedPrefix = "pinned.";

/// A bundled task or text is part of the lab, and may be named.
bool reachesOutside(const Parameter& row, const Value& value) {
    bool reaches = false;
    if (namesInputs(row))
        mapInputs(row, formatValue(value), [&](const Input& input) {
            reaches = reaches || row.takesHubNames || !input.looksLikeName();
            return input.item;
        });
    return reaches;
}

bool reachesOutside(const Variation& variation) {
    return std::any_of(variation.values.begin(), variation.values.end(), [&](const Value& value) {
        return reachesOutside(parameter(variation.key), value);
    });
}

[[noreturn]] void refuseInput(const std::string& key) {
    throw InputError(Text::tr("A link cannot name a file or a model, as this one does in %1. Send "
                              "a lab file instead.")
                         .arg(key));
}

void requireFitting(const QString& link) {
    if (link.size() > Link::mostCharacters)
        throw InputError(Text::tr("A link may have %1 characters, and this one has %2. Send a lab "
                                  "file instead.")
                             .arg(Count{Link::mostCharacters})
                             .arg(Count{link.size()}));
}

Settings settingsOf(const Keys& assignments) {
    Settings settings = Settings::parse(assignments);
    for (const auto& [key, value] : settings.chosen()) {
        if (reachesOutside(parameter(key), value))
            refuseInput(key);
    }
    return settings;
}

Count wholeNumber(const std::string& key, const std::string& text, double most) {
    return static_cast<Count>(parseWithin(key, text, {1, most}, Parameter::Kind::Integer));
}

/// Returns false for a key that is not a sweep's.
bool readSweepPart(std::optional<SweepPlan>& sweep, const std::string& key,
                   const std::string& value) {
    if (!key.starts_with("sweep"))
        return false;
    SweepPlan& plan = sweep ? *sweep : sweep.emplace();
    if (key == "sweep") {
        plan.experiment = value;
    } else if (key == "sweep.vary") {
        plan.vary(value);
        if (reachesOutside(plan.variations.back()))
            refuseInput(plan.variations.back().key);
    } else if (key == "sweep.seeds") {
        plan.seeds = wholeNumber(key, value, Sweep::mostRuns);
    } else if (key == "sweep.plot") {
        plan.fields.push_back(value);
    } else if (key == "sweep.above" || key == "sweep.below") {
        plan.threshold = Threshold::parse(value, key == "sweep.below");
    } else {
        return false;
    }
    return true;
}

} // namespace

Link Link::parse(const QString& text) {
    requireFitting(text);
    Link link;
    Keys own;
    Keys pinned;
    std::optional<std::string> step;
    for (const QString& part : text.split('&', Qt::SkipEmptyParts)) {
        const std::string assignment = QUrl::fromPercentEncoding(part.toUtf8()).toStdString();
        const std::string key = assignment.substr(0, assignment.find('='));
        const std::string value = assignment.substr(std::min(key.size() + 1, assignment.size()));
        if (key == "page")
            link.lab.page = value;
        else if (key == "lesson")
            link.lesson = builtInLessonName(value);
        else if (key == "step")
            step = value;
        else if (key == "lang")
            link.language = QString::fromStdString(value);
        else if (key == "pinned")
            link.lab.baseline.emplace();
        else if (key.starts_with(pinnedPrefix))
            pinned.push_back(assignment.substr(pinnedPrefix.size()));
        else if (!readSweepPart(link.lab.sweep, key, value))
            own.push_back(assignment);
    }
    link.lab.settings = settingsOf(own);
    if (!pinned.empty())
        link.lab.baseline = settingsOf(pinned);
    checkNames(link.lab);
    if (step && link.lesson.empty())
        throw InputError(
            Text::tr("A link with a step must also name a lesson, as in lesson=1&step=2."));
    if (step)
        link.step =
            wholeNumber("step", *step, static_cast<double>(findLesson(link.lesson).steps.size()));
    return link;
}

QString Link::toString(Keys& leftOut) const {
    QStringList parts;
    // What is left unescaped survives mail, chat and slides. A final full stop might not.
    const auto add = [&](const std::string& key, const std::string& value) {
        QString part = QString::fromStdString(key) + "=" +
                       QUrl::toPercentEncoding(QString::fromStdString(value), ",:=");
        if (QString(".,:").contains(part.back()))
            part = part.chopped(1) + QString::asprintf("%%%02X", part.back().toLatin1());
        parts << part;
    };
    const auto leaveOut = [&](const std::string& key) {
        if (!contains(leftOut, key))
            leftOut.push_back(key);
    };
    const auto addAll = [&](std::string_view prefix, const Settings& settings) {
        for (const auto& [key, value] : settings.chosen()) {
            if (reachesOutside(parameter(key), value))
                leaveOut(key);
            else
                add(std::string(prefix) + key, formatValue(value));
        }
    };
    if (lesson.empty()) {
        add("page", lab.page);
    } else {
        add("lesson", lesson);
        add("step", std::to_string(step));
    }
    addAll("", lab.settings);
    if (lab.baseline) {
        parts << "pinned";
        addAll(pinnedPrefix, *lab.baseline);
    }
    if (lab.sweep) {
        add("sweep", lab.sweep->experiment);
        for (const Variation& variation : lab.sweep->variations) {
            if (reachesOutside(variation))
                leaveOut(variation.key);
            else
                add("sweep.vary", variation.toString());
        }
        for (const std::string& field : lab.sweep->fields)
            add("sweep.plot", field);
        if (const std::optional<Threshold>& threshold = lab.sweep->threshold)
            add(threshold->isBelow ? "sweep.below" : "sweep.above", formatValue(threshold->level));
        add("sweep.seeds", std::to_string(lab.sweep->seeds));
    }
    QString text = parts.join('&');
    requireFitting(text);
    return text;
}

} // namespace icl::ui
