#include "app/page/description.h"

#include "core/lab/store/json.h"

#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMenu>
#include <QMenuBar>

namespace icl::app {
namespace {

QJsonObject partAt(const QWidget& widget, const QRect& area, const QString& name, QString text) {
    const QPoint corner = widget.mapToGlobal(area.topLeft());
    return {{"name", name},
            {"text", text.remove('&')},
            {"box", QJsonArray{corner.x(), corner.y(), area.width(), area.height()}}};
}

void addParts(QJsonArray& parts, const QWidget& widget) {
    // A widget with no name of its own is known by its parent's and its class.
    QString name = widget.objectName();
    for (const QWidget* outer = &widget; name.isEmpty() && outer != nullptr;
         outer = outer->parentWidget()) {
        if (!outer->objectName().isEmpty())
            name = outer->objectName() + "/" + widget.metaObject()->className();
    }
    const QString text =
        widget.property("text").toString() + widget.property("plainText").toString();
    parts << partAt(widget, widget.visibleRegion().boundingRect(), name, text);
    const auto* const menu = qobject_cast<const QMenu*>(&widget);
    const auto* const bar = qobject_cast<const QMenuBar*>(&widget);
    for (QAction* action : widget.actions()) {
        if (menu != nullptr || bar != nullptr)
            parts << partAt(widget,
                            menu != nullptr ? menu->actionGeometry(action)
                                            : bar->actionGeometry(action),
                            action->objectName(), action->text());
    }
}

} // namespace

QByteArray describe(ui::MainWindow& window) {
    ui::Session& session = window.session();
    const Settings& settings = session.document().settings();
    QJsonObject chosen;
    for (const auto& [key, value] : settings.chosen())
        chosen[QString::fromStdString(key)] = QString::fromStdString(formatValue(value));
    QJsonObject summaries;
    for (const Experiment* shown : session.shown()) {
        if (const Datum* const summary = session.run(*shown).summaryFor(settings))
            summaries[QString::fromStdString(shown->name)] =
                QJsonDocument::fromJson(QByteArray::fromStdString(toJson(*summary))).object();
    }
    QJsonArray parts;
    for (const QWidget* widget : QApplication::allWidgets()) {
        if (widget->isVisible())
            addParts(parts, *widget);
    }
    const ui::LessonRun& lesson = window.lesson();
    return QJsonDocument(
               QJsonObject{{"page", QString::fromStdString(session.tab())},
                           {"settled", window.isSettled()},
                           {"settings", chosen},
                           {"summaries", summaries},
                           {"step", lesson.isOpen() ? static_cast<int>(lesson.index()) + 1 : 0},
                           {"explained",
                            lesson.isOpen() && lesson.phase() == ui::LessonRun::Phase::Explain},
                           {"parts", parts}})
        .toJson(QJsonDocument::Compact);
}

} // namespace icl::app
