#include "ui/figures/fonts.h"

#include "core/base/lettering.h"
#include "core/base/strings.h"
#include "ui/base/language.h"
#include "ui/base/theme.h"
#include "ui/platform/browser.h"
#include "ui/platform/host.h"

#include <QFontMetrics>
#include <QGlyphRun>
#include <QPainter>
#include <QTextBoundaryFinder>
#include <QTextLayout>

#include <map>
#include <set>

namespace icl::ui {
namespace {

struct Glyph {
    bool exists = true;
    QString pictureFamily; ///< It is set only for a font of coloured pictures.
};

std::map<char32_t, Glyph>& knownGlyphs() {
    static std::map<char32_t, Glyph> known;
    return known;
}

/// It asks the shaper, which falls back on every installed font just as drawing does.
const Glyph& glyphOf(char32_t character) {
    const auto [entry, isNew] = knownGlyphs().try_emplace(character);
    if (!isNew)
        return entry->second;
    QTextLayout layout(QString::fromUcs4(&character, 1), theme::printFont(16));
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    for (const QGlyphRun& run : layout.glyphRuns()) {
        // Asking a font of pictures for an outline would spoil it for later use, in Qt 6.4.
        const auto has = [&](const char* table) {
            return !run.rawFont().fontTable(table).isEmpty();
        };
        // For a script that needs shaping and has no font, Qt uses one whose glyph 1 is a box.
        // Asking that for its name would crash.
        if (run.glyphIndexes().contains(0) || run.glyphIndexes() == QList<quint32>{1})
            entry->second.exists = false;
        else if (has("CBLC") || has("COLR") || has("sbix"))
            entry->second.pictureFamily = run.rawFont().familyName();
    }
    return entry->second;
}

QImage pictureOf(const QString& emoji) {
    QString family;
    for (const char32_t character : emoji.toUcs4()) {
        if (character > '~' && !glyphOf(character).pictureFamily.isEmpty())
            family = glyphOf(character).pictureFamily;
    }
    if (family.isEmpty())
        return {};
    QFont font(QStringList{family});
    font.setPixelSize(128);
    const QFontMetrics metrics(font);
    QImage picture(std::max(1, metrics.horizontalAdvance(emoji)), metrics.height(),
                   QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setFont(font);
    painter.drawText(0, metrics.ascent(), emoji);
    painter.end();
    return picture;
}

} // namespace

void forgetMissingFonts() {
    knownGlyphs().clear();
}

std::vector<TextPiece> piecesOf(const QString& text) {
    const auto mayBeEmoji = [](QChar letter) {
        return letter.isSurrogate() || (letter.unicode() >= 0x2300 && letter.unicode() < 0x2C00);
    };
    if (std::none_of(text.begin(), text.end(), mayBeEmoji))
        return {{text}};
    static std::map<QString, QImage> pictures;
    std::vector<TextPiece> pieces;
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype start = 0; characters.toNextBoundary() > 0; start = characters.position()) {
        const QString character = text.mid(start, characters.position() - start);
        const auto [entry, isNew] = pictures.try_emplace(character);
        if (isNew)
            entry->second = pictureOf(character);
        if (pieces.empty() || !entry->second.isNull() || !pieces.back().picture.isNull())
            pieces.push_back({character, entry->second});
        else
            pieces.back().text += character;
    }
    return pieces;
}

std::vector<Text> missingFontNotices(const std::vector<Text>& texts) {
    std::map<std::string, std::set<std::string>> familiesOfPackage;
    for (const char32_t character : toPlain(Text::joined(texts, " ")).toUcs4()) {
        if (character <= '~' || glyphOf(character).exists)
            continue;
        const FontAdvice font = fontFor(character);
        if constexpr (host::isBrowser) {
            if (Browser::page().mayGetFont(QString::fromStdString(font.family)))
                continue;
        }
        if (!font.family.empty())
            familiesOfPackage[font.package].insert(font.family);
    }
    std::vector<Text> fonts;
    fonts.reserve(familiesOfPackage.size());
    for (const auto& [package, families] : familiesOfPackage)
        fonts.push_back(Text::formula("%1 (%2)")
                            .arg(excerpt(join({families.begin(), families.end()}, ", "), 120))
                            .arg(package));
    if (fonts.empty())
        return {};
    if (host::isBrowser)
        return {Text::tr(
            "Some characters are drawn as boxes, since this page could not get a font for them.")};
    return {Text::tr("Some characters are drawn as boxes, since no installed font has them. "
                     "Install %1, and start the lab again.")
                .arg(Text::joined(fonts, "; "))};
}

std::vector<Text> missingFontNotices(const Figure& figure) {
    std::vector<Text> texts{figure.title, figure.caption, figure.x.title, figure.y.title};
    const auto add = [&](const std::vector<Text>& more) {
        texts.insert(texts.end(), more.begin(), more.end());
    };
    add(figure.x.categories);
    add(figure.y.categories);
    for (const Series& series : figure.series)
        texts.push_back(series.name);
    for (const Note& note : figure.notes)
        texts.push_back(note.text);
    if (figure.gradient)
        texts.push_back(figure.gradient->title);
    if (figure.table) {
        add(figure.table->columns);
        for (const std::vector<Table::Cell>& row : figure.table->rows) {
            for (const Table::Cell& cell : row)
                texts.push_back(cell.text);
        }
    }
    // A diagram's words are all the lab's own, in the language of its title.
    return missingFontNotices(texts);
}

} // namespace icl::ui
