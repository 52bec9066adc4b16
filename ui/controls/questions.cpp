#include "ui/controls/questions.h"

#include "ui/base/language.h"
#include "ui/controls/parts.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

namespace icl::ui {
namespace {

Flow<Answer> askQuestion(QWidget* parent, Text question, Text save, Text goOn) {
    QMessageBox box(QMessageBox::Question, {}, toHtml(question), QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::RichText);
    QPushButton* const losing = box.addButton(toPlain(goOn), QMessageBox::DestructiveRole);
    losing->setAutoDefault(false);
    QPushButton* const saving =
        save.empty() ? nullptr : box.addButton(toPlain(save), QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    if (saving != nullptr)
        box.setDefaultButton(saving);
    co_await host::ask(box);
    co_return box.clickedButton() == losing             ? Answer::GoOn
    : saving != nullptr&& box.clickedButton() == saving ? Answer::Save
                                                        : Answer::Cancel;
}

} // namespace

Flow<Answer> askToSave(QWidget* parent, const Text& question) {
    return askQuestion(parent, question, Text::tr("&Save"), Text::tr("&Discard"));
}

Flow<Answer> askToReplace(QWidget* parent, const Text& loss) {
    return askQuestion(parent, loss, Text::tr("Save &as…"), Text::tr("&Replace"));
}

Flow<bool> confirmStopping(QWidget* parent, Text question) {
    const Answer answer =
        co_await askQuestion(parent, std::move(question), Text(), Text::tr("S&top it"));
    co_return answer == Answer::GoOn;
}

Flow<bool> confirmReplacing(QWidget* parent, Text question) {
    QMessageBox box(QMessageBox::Question, {}, toHtml(question),
                    QMessageBox::Yes | QMessageBox::Cancel, parent);
    box.setDefaultButton(QMessageBox::Cancel);
    const int answer = co_await host::ask(box);
    co_return answer == QMessageBox::Yes;
}

Flow<QString> askSavePath(QWidget* parent, QString title, QString start, QString filter,
                          QString suffixes) {
    const host::FileRequest request{std::move(title), std::move(start), std::move(filter)};
    QString path = co_await host::chooseFileToWrite(parent, request);
    if (path.isEmpty())
        co_return path;
    // The dialog has asked only about the name as it was typed.
    const QStringList allowed = suffixes.split(' ');
    const bool isAsTyped = allowed.contains(QFileInfo(path).suffix().toLower());
    if (!isAsTyped)
        path += "." + allowed[0];
    bool mayWrite = !refuseIfInput(parent, path);
    if (mayWrite && !isAsTyped && QFileInfo::exists(path))
        mayWrite = co_await confirmReplacing(
            parent,
            Text::tr("“%1” exists. Replace it?").arg(QFileInfo(path).fileName().toStdString()));
    co_return mayWrite ? path : QString();
}

Flow<QString> askOpenPath(QWidget* parent, const QString& title, const QString& start,
                          const QString& filter) {
    return host::chooseFile(parent, {title, start, filter});
}

bool refuseIfInput(QWidget* widget, const QString& path) {
    for (QWidget* holder = widget; holder != nullptr; holder = holder->parentWidget()) {
        auto* const reader = dynamic_cast<InputReader*>(holder);
        if (reader != nullptr && reader->readsFile(path)) {
            showError(widget, Text::tr("“%1” is one of your inputs, which the lab never replaces. "
                                       "Choose another name.")
                                  .arg(QFileInfo(path).fileName().toStdString()));
            return true;
        }
    }
    return false;
}

} // namespace icl::ui
