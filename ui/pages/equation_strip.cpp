#include "ui/pages/equation_strip.h"

#include "ui/base/language.h"
#include "ui/base/theme.h"
#include "ui/controls/parts.h"
#include "ui/figures/formula.h"

#include <QBoxLayout>
#include <QPainter>

namespace icl::ui {

class EquationStrip::FormulaView : public QWidget {
public:
    void setFormula(const Text& text) {
        if (toMarkup(text) == source_)
            return;
        source_ = toMarkup(text);
        formula_ = Formula(text, theme::pixels(18));
        setAccessibleDescription(QString::fromStdString(source_));
        // It only ever widens, so that the words beside it hold still while a slider moves.
        setFixedSize(
            std::max(minimumWidth(), static_cast<int>(formula_.size().width()) + theme::pixels(12)),
            theme::pixels(46));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        formula_.draw(painter, {2, (height() - formula_.size().height()) / 2},
                      theme::current().ink);
    }

private:
    std::string source_;
    Formula formula_;
};

EquationStrip::EquationStrip(QWidget* parent)
    : QFrame(parent), formula_(new FormulaView), reading_(makeLabel({}, "hint")),
      point_(new MessageLabel("prompt")) {
    point_->setObjectName("point");
    setObjectName("equation");
    setProperty("role", "card");
    formula_->setAccessibleName(tr("Equation"));
    reading_->setTextFormat(Qt::RichText);
    reading_->setWordWrap(true);
    reading_->setMinimumWidth(1);
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(12, 5, 10, 0);
    column->setSpacing(0);
    auto* const row = new QHBoxLayout;
    column->addWidget(point_);
    column->addLayout(row);
    row->addWidget(formula_);
    row->addWidget(reading_, 1);
}

void EquationStrip::setEquation(const Equation& equation) {
    point_->setMessage(equation.point);
    formula_->setFormula(equation.formula);
    equation_ = equation;
    refreshReading();
}

void EquationStrip::resizeEvent(QResizeEvent* /*event*/) {
    refreshReading();
}

void EquationStrip::refreshReading() {
    const QString source = QString("<span style='color:%1; white-space:nowrap'>%2</span>")
                               .arg(theme::current().accent.name(), toHtml(equation_.source));
    // On a projector the teacher does the reading, and a narrow column would push the figures down.
    constexpr int narrowest = 300;
    const bool isRead = !theme::appearance().isPresenting() &&
                        (equation_.point.empty() || width() - formula_->width() >= narrowest);
    reading_->setText(isRead ? toHtml(equation_.reading) + " " + source
                             : QString(source).remove("; white-space:nowrap"));
    setToolTip(isRead ? QString() : toHtml(equation_.reading));
}

} // namespace icl::ui
