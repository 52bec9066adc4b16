#pragma once

#include <QPlainTextEdit>
#include <QTimer>

namespace icl::ui {

/// Typing counts as an edit once it has paused for so many milliseconds.
inline constexpr int typingPause = 150;

/// A box for several lines. They count as entered at the end of a line, at a pause after a label,
/// and when it is left.
class LinesBox : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit LinesBox(QWidget* parent = nullptr);

    /// Shows the value in force, unless the user is typing another.
    void showValue(const QString& text);

signals:
    void entered();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    void enter();

    QString value_;
    QTimer pause_;
};

} // namespace icl::ui
