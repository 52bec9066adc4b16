#include "ui/base/language.h"

#include "core/base/markup.h"
#include "core/base/strings.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace icl::ui {

namespace {

QString chosenCode;

/// Returns the first of a locale's languages that the lab has, if any.
QString nearestLanguage(const QLocale& wanted) {
    for (const QString& name : wanted.uiLanguages()) {
        for (const LanguageName& known : languages()) {
            if (QLocale(known.code).language() == QLocale(name).language())
                return known.code;
        }
    }
    return {};
}

} // namespace

const std::vector<LanguageName>& languages() {
    static const std::vector<LanguageName> all{{"en", "English"},
                                               {"es", "Español (traducido por un modelo)"},
                                               {"zh_CN", "简体中文（模型翻译）"}};
    return all;
}

QString chosenLanguage() {
    return chosenCode;
}

void installLanguage(const QString& code) {
    const QString found = nearestLanguage(code.isEmpty() ? QLocale::system() : QLocale(code));
    if (!code.isEmpty() && (found.isEmpty() || QLocale(code).language() == QLocale::C)) {
        std::vector<std::string> known;
        for (const LanguageName& language : languages())
            known.push_back(language.code.toStdString());
        throw InputError(Text::tr("There is no translation for “%1”. %2")
                             .arg(excerpt(code.toStdString()))
                             .arg(suggestion(code.toStdString(), known)));
    }
    chosenCode = code.isEmpty() ? code : found;

    QCoreApplication* const application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>());
    // A program that has Qt built in has Qt's own texts built in too.
    for (const QString& stem :
         {QString(":/translations/icl-lab_"), QString(":/translations/qtbase_"),
          QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_"}) {
        auto* const catalogue = new QTranslator(application);
        if (!found.isEmpty() && catalogue->load(stem + found))
            QCoreApplication::installTranslator(catalogue);
    }
}

const Translator& translator() {
    static const Translator translate = [](const std::string& source) {
        return QCoreApplication::translate("Text", source.c_str()).toStdString();
    };
    return translate;
}

bool writesDecimalCommas() {
    return Separators::of(translator()).decimal == ",";
}

QString typedNumber(double value, int digits) {
    return QString::number(value, 'g', digits).replace('.', writesDecimalCommas() ? ',' : '.');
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
        markup::Span unraised = span;
        unraised.level = markup::Level::Base;
        QString piece = QString::fromStdString(markup::toPlain(std::vector{unraised}))
                            .toHtmlEscaped()
                            .replace('\n', "<br>");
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
