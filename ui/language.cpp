#include "ui/language.h"

#include "core/lab/markup.h"
#include "core/lab/spelling.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace icl::ui {

void installLanguage(const QString& code) {
    const QString folder = ":/translations";
    const QLocale locale = code.isEmpty() ? QLocale::system() : QLocale(code);
    auto* const own = new QTranslator(QCoreApplication::instance());
    if (!own->load(locale, "icl-lab", "_", folder)) {
        if (code.isEmpty())
            return;
        std::vector<std::string> known;
        for (const QFileInfo& file : QDir(folder).entryInfoList())
            known.push_back(file.completeBaseName().section('_', 1).toStdString());
        throw InputError(Text::tr("There is no translation for “%1”. %2")
                             .arg(excerpt(code.toStdString()))
                             .arg(suggestion(code.toStdString(), known)));
    }
    QCoreApplication::installTranslator(own);
    auto* const qts = new QTranslator(QCoreApplication::instance());
    if (qts->load(QLocale(own->language()), "qtbase", "_",
                  QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qts);
}

const Translator& translator() {
    static const Translator translate = [](const std::string& source) {
        // lupdate files a string under either name, by whether it could resolve the class there.
        const std::string found =
            QCoreApplication::translate("icl::Text", source.c_str()).toStdString();
        return found != source ? found
                               : QCoreApplication::translate("Text", source.c_str()).toStdString();
    };
    return translate;
}

std::string toMarkup(const Text& text) {
    return text.markup(translator());
}

QString toPlain(const Text& text) {
    return QString::fromStdString(text.plain(translator()));
}

QString toHtml(const Text& text) {
    QString html;
    for (const markup::Span& span : markup::parse(toMarkup(text))) {
        QString piece = QString::fromStdString(span.text).toHtmlEscaped().replace('\n', "<br>");
        if (span.italic)
            piece = "<i>" + piece + "</i>";
        if (span.level != markup::Level::Base)
            piece = QString("<%1>%2</%1>")
                        .arg(span.level == markup::Level::Subscript ? "sub" : "sup", piece);
        html += piece;
    }
    return "<span>" + html + "</span>";
}

} // namespace icl::ui
