#include "ui/controls/lines_box.h"

#include <QKeyEvent>
#include <QRegularExpression>

namespace icl::ui {

LinesBox::LinesBox(QWidget* parent) : QPlainTextEdit(parent) {
    setTabChangesFocus(true);
    setLineWrapMode(NoWrap);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    document()->setDocumentMargin(2);
    pause_.setSingleShot(true);
    pause_.setInterval(typingPause);
    connect(&pause_, &QTimer::timeout, this, [this] {
        static const QRegularExpression labelled(R"((=>|⇒|\t)[^\n]*\S\s*$)");
        if (toPlainText().contains(labelled))
            enter();
    });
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
    // A presenter's remote control sends these.
    if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown)
        return event->ignore();
    QPlainTextEdit::keyPressEvent(event);
    pause_.start();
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
