#include "ui/controls/lines_box.h"

#include <QKeyEvent>

namespace icl::ui {

LinesBox::LinesBox(QWidget* parent) : QPlainTextEdit(parent) {
    setTabChangesFocus(true);
    setLineWrapMode(NoWrap);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    document()->setDocumentMargin(2);
}

void LinesBox::showValue(const QString& text) {
    if (std::exchange(value_, text) != text && text != toPlainText())
        setPlainText(text);
}

void LinesBox::enter() {
    if (toPlainText() != value_)
        emit entered();
}

void LinesBox::keyPressEvent(QKeyEvent* event) {
    QPlainTextEdit::keyPressEvent(event);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || document()->isEmpty())
        enter();
}

void LinesBox::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    enter();
}

void LinesBox::insertFromMimeData(const QMimeData* source) {
    QPlainTextEdit::insertFromMimeData(source);
    enter();
}

} // namespace icl::ui
