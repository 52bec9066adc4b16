#include "ui/lessons/lesson_stage.h"

#include "ui/base/language.h"
#include "ui/base/theme.h"
#include "ui/controls/parts.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QTextBrowser>

namespace icl::ui {
namespace {

QString paragraph(const Text& text, const QString& style) {
    return text.empty() ? QString()
                        : "<p style='margin: 0; " + style + "'>" + toHtml(text) + "</p>";
}

QString recapHtml(const AnswerSheet& sheet) {
    const theme::Palette& colours = theme::current();
    const QString space = QString("margin-top: %1px;").arg(theme::pixels(10));
    const bool isPresenting = theme::appearance().isPresenting();
    QString html = paragraph(sheet.lesson.say(sheet.lesson.recap),
                             QString("font-size: %1px").arg(theme::pixels(isPresenting ? 25 : 17)));
    // A class has answered aloud, so a projector needs only the recap's own words.
    if (!isPresenting || sheet.hasAnswers())
        html += paragraph(sheet.score(), space + "font-weight: 700");
    if (isPresenting && !sheet.lesson.recap.empty())
        return html;
    for (const AnswerSheet::Entry& entry : sheet.entries(translator())) {
        const QColor colour = !entry.isRight   ? colours.quiet
                              : *entry.isRight ? colours.good
                                               : colours.bad;
        html += paragraph(Text::tr("Step %1: %2").arg(entry.step).arg(entry.question),
                          space + "font-weight: 600") +
                paragraph(entry.given, "margin-left: 16px") +
                paragraph(entry.verdict, "margin-left: 16px; color: " + colour.name());
    }
    return html;
}

} // namespace

LessonStage::LessonStage(LessonRun& run, AnswerActions& answers, QWidget* pages)
    : run_(run), pages_(pages) {
    cover_ = makeCover();
    recap_ = makeRecap(answers);
    // Like the pages, it must not claim room from a lesson's words.
    setMinimumSize(pages->minimumSize());
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    for (QWidget* part : {pages_, cover_, recap_})
        column->addWidget(part);
    connect(&run, &LessonRun::changed, this, &LessonStage::refresh);
    refresh();
}

QWidget* LessonStage::makeCover() {
    QFrame* const card = makeCard();
    card->setObjectName("lesson-cover");
    QLabel* const words =
        makeLabel(tr("The figures appear once the question is answered."), "cover");
    words->setAlignment(Qt::AlignCenter);
    words->setWordWrap(true);
    (new QVBoxLayout(card))->addWidget(words);
    return card;
}

QWidget* LessonStage::makeRecap(AnswerActions& answers) {
    summary_ = new QTextBrowser;
    summary_->setObjectName("lesson-recap");
    summary_->setProperty("role", "recap");
    summary_->setAccessibleName(tr("Recap"));
    // In a presentation the arrow keys are for stepping.
    summary_->setFocusPolicy(theme::appearance().isPresenting() ? Qt::NoFocus : Qt::StrongFocus);

    name_ = new QLineEdit;
    name_->setObjectName("student-name");
    QLabel* const label = makeLabel(tr("Your name"), "name");
    label->setBuddy(name_);
    QPushButton* const save = makeButton(tr("Save my answers…"), "lesson-save-answers");
    connect(name_, &QLineEdit::textEdited, this,
            [this](const QString& name) { run_.setStudentName(name.simplified().toStdString()); });
    connect(save, &QPushButton::clicked, &answers, &AnswerActions::save);
    handIn_ = new QWidget;
    auto* const row = new QHBoxLayout(handIn_);
    row->setContentsMargins(4, 0, 0, 0);
    row->addWidget(label);
    row->addWidget(name_, 1);
    row->addWidget(save);

    QFrame* const card = makeCard();
    auto* const column = new QVBoxLayout(card);
    column->addWidget(summary_, 1);
    column->addWidget(handIn_);
    return card;
}

void LessonStage::refresh() {
    const bool showsRecap = run_.isAtRecap() && run_.isOnItsPage();
    if (showsRecap) {
        summary_->setHtml(recapHtml(run_.sheet()));
        name_->setText(QString::fromStdString(run_.sheet().name));
        handIn_->setVisible(run_.sheet().hasQuestions() && !theme::appearance().isPresenting());
    }
    pages_->setVisible(!showsRecap && !run_.hidesFigures());
    cover_->setVisible(run_.hidesFigures());
    recap_->setVisible(showsRecap);
}

} // namespace icl::ui
