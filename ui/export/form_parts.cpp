#include "ui/export/form_parts.h"

#include "ui/base/language.h"
#include "ui/base/theme.h"

#include <QScrollArea>

namespace icl::ui {

QScrollArea* makeFormColumn(std::initializer_list<QWidget*> widgets) {
    auto* const content = new QWidget;
    auto* const column = new QVBoxLayout(content);
    column->setContentsMargins(10, 8, 10, 8);
    for (QWidget* widget : widgets)
        column->addWidget(widget);
    column->addStretch();
    auto* const scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFixedWidth(theme::pixels(350));
    return scroller;
}

QHBoxLayout* sideBySide(std::initializer_list<QWidget*> widgets) {
    auto* const row = new QHBoxLayout;
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    return row;
}

ValueBox* makeLiveBox(const QString& name, const QString& label,
                      const std::function<void()>& onEdit, const QString& placeholder) {
    auto* const box = new ValueBox;
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setPlaceholderText(placeholder);
    QObject::connect(box, &ValueBox::entered, box, [box] { box->showValue(box->text()); });
    QObject::connect(box, &QLineEdit::textEdited, box, onEdit);
    return box;
}

QLineEdit* makeWordsBox(const QString& name, const QString& label) {
    auto* const box = new QLineEdit;
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setToolTip(toHtml(
        Text::tr("Mathematics goes between dollar signs, as in %1.").arg(R"($\hat{p}_{n+1}$)")));
    return box;
}

void showWords(QLineEdit& box, const std::optional<std::string>& edited, const Text& own) {
    const QString words = QString::fromStdString(edited.value_or(toMarkup(own)));
    if (words == box.text())
        return;
    box.setText(words);
    box.setCursorPosition(0);
}

std::optional<std::string> wordsIn(const QLineEdit& box, const Text& own) {
    const std::string words = box.text().toStdString();
    return words == toMarkup(own) ? std::nullopt : std::optional(words);
}

QString boxText(std::optional<double> value) {
    return value ? typedNumber(*value, 8) : QString();
}

} // namespace icl::ui
