#include "ui/base/built_in.h"

#include "core/base/strings.h"

#include <QDir>

// A static library's resources are linked only if something names them, outside any namespace.
static void linkResources() {
    Q_INIT_RESOURCE(resources);
}

namespace icl::ui {
namespace {

std::string matchingLesson(const std::string& wanted) {
    for (const std::string& name : builtInLessons()) {
        if (wanted == name || name.starts_with(wanted + "-"))
            return name;
    }
    return {};
}

} // namespace

std::string builtInFile(const std::string& name) {
    linkResources();
    QFile file(":/" + QString::fromStdString(name));
    if (!file.open(QIODevice::ReadOnly))
        throw std::logic_error("no resource " + name);
    return file.readAll().toStdString();
}

Keys builtInLessons() {
    linkResources();
    Keys names;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name))
        names.push_back(file.completeBaseName().toStdString());
    // A name starts with its number, and 10 must follow 9.
    std::stable_sort(names.begin(), names.end(), [](const std::string& a, const std::string& b) {
        return a.find('-') < b.find('-');
    });
    return names;
}

std::string builtInLessonName(const std::string& wanted) {
    if (std::string name = matchingLesson(wanted); !name.empty())
        return name;
    throw InputError(Text::tr("There is no lesson “%1”. %2")
                         .arg(excerpt(wanted))
                         .arg(suggestion(wanted, builtInLessons())));
}

Lesson findLesson(const std::string& wanted) {
    if (std::error_code ignored;
        matchingLesson(wanted).empty() && (wanted.find_first_of("./\\") != std::string::npos ||
                                           std::filesystem::exists(toPath(wanted), ignored)))
        return Lesson::load(toPath(wanted));
    const std::string name = builtInLessonName(wanted);
    Lesson lesson = Lesson::parse(builtInFile("lessons/" + name + ".toml"), name);
    lesson.builtInName = name;
    return lesson;
}

} // namespace icl::ui
