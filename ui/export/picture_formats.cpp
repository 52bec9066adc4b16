#include "ui/export/picture_formats.h"

#include "core/base/version.h"
#include "core/lab/store/lab_file.h"
#include "ui/base/language.h"
#include "ui/base/theme.h"
#include "ui/figures/rich_text.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <QtEndian>

#include <boost/crc.hpp>
#include <gif_lib.h>

#include <array>
#include <unordered_map>

namespace icl::ui {
namespace {

QString creator() {
    return QString::fromStdString("ICL Lab " + version());
}

std::string carried(const std::string& toml) {
    return toml.empty() ? "" : embeddedLabFile(toml);
}

QByteArray bigEndian(quint32 value) {
    QByteArray bytes(4, 0);
    qToBigEndian(value, bytes.data());
    return bytes;
}

/// Returns the commonest colours, one from each neighbourhood. A figure's flat colours so stay
/// exact, where Qt's own palette and giflib's would tint the paper.
QList<QRgb> paletteOf(const QImage& image) {
    std::unordered_map<QRgb, Count> counts;
    for (int y = 0; y < image.height(); ++y) {
        const auto* const line = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0, start = 0; x < image.width(); ++x) {
            if (x + 1 == image.width() || line[x + 1] != line[x])
                counts[line[x]] += x + 1 - std::exchange(start, x + 1);
        }
    }
    std::vector<std::pair<QRgb, Count>> ranked(counts.begin(), counts.end());
    std::sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) {
        return std::tie(b.second, a.first) < std::tie(a.second, b.first);
    });
    QList<QRgb> palette;
    QSet<QRgb> neighbourhoods;
    for (const auto& [colour, count] : ranked) {
        if (palette.size() < 256 && !neighbourhoods.contains(colour & 0xF8F8F8U)) {
            palette << colour;
            neighbourhoods << (colour & 0xF8F8F8U);
        }
    }
    return palette;
}

/// Writing to memory fails only for want of it.
void requireGif(int status) {
    if (status != GIF_OK)
        throw std::bad_alloc();
}

void beginGif(GifFileType* file, QSize size) {
    EGifSetGifVersion(file, true);
    requireGif(EGifPutScreenDesc(file, size.width(), size.height(), 8, 0, nullptr));
    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> endlessly{1, 0, 0};
    requireGif(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE));
    requireGif(EGifPutExtensionBlock(file, application.size(), application.data()));
    requireGif(EGifPutExtensionBlock(file, endlessly.size(), endlessly.data()));
    requireGif(EGifPutExtensionTrailer(file));
}

void addGifFrame(GifFileType* file, const QImage& image, int hundredths) {
    const QList<QRgb> palette = paletteOf(image);
    QImage indexed = image.convertToFormat(QImage::Format_Indexed8, palette);
    std::array<GifColorType, 256> colours{};
    std::transform(palette.begin(), palette.end(), colours.begin(), [](QRgb colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)),
                            static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    const ColorMapObject map{colours.size(), 8, false, colours.data()};
    const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, hundredths, NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&timing, extension.data());
    requireGif(EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    requireGif(EGifPutImageDesc(file, 0, 0, image.width(), image.height(), false, &map));
    for (int y = 0; y < image.height(); ++y)
        requireGif(EGifPutLine(file, indexed.scanLine(y), image.width()));
}

} // namespace

QByteArray svgBytes(const Picture& picture) {
    const QSizeF inches = picture.inches;
    QBuffer buffer;
    {
        QSvgGenerator generator;
        generator.setOutputDevice(&buffer);
        generator.setResolution(unitsPerInch);
        generator.setViewBox(QRectF({}, inches * unitsPerInch));
        generator.setSize((inches * unitsPerInch).toSize());
        QPainter painter(&generator);
        painter.fillRect(generator.viewBoxF(), theme::light().paper);
        picture.paint(painter);
    }
    // Qt does not escape a title, and has no metadata, so the head is written here.
    QString body = QString::fromUtf8(buffer.data());
    body.remove(0, body.indexOf("<defs>"));
    static const QRegularExpression emptyGroup(R"(<g [^<>]*>\s*</g>\s*)");
    static const QRegularExpression family(R"(font-family="[^"<>]*"(?=[^<>]*>))");
    static const QRegularExpression groupFont(R"((<g [^<>]*?)\s*font-family="[^<>]*>)");
    body.remove(emptyGroup).replace(groupFont, "\\1>");
    body.replace(family, R"(font-family="'Liberation Sans', Arial, Helvetica, sans-serif")");
    const auto escaped = [](const Text& text) { return printable(toPlain(text)).toHtmlEscaped(); };
    const QString head =
        QString(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" "
            "xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"%1in\" height=\"%2in\" "
            "viewBox=\"0 0 %3 %4\">\n"
            "<title>%5</title>\n<desc>%6</desc>\n<metadata>%7</metadata>\n")
            .arg(QString::number(inches.width()), QString::number(inches.height()),
                 QString::number(inches.width() * unitsPerInch),
                 QString::number(inches.height() * unitsPerInch), escaped(picture.title),
                 escaped(picture.caption), QString::fromStdString(carried(picture.toml)));
    return (head + body).toUtf8();
}

QByteArray pdfBytes(const Picture& picture) {
    const QSize points = (picture.inches * 72).toSize(); // Qt's pages are whole points.
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&buffer);
        writer.setResolution(unitsPerInch);
        writer.setPageSize(QPageSize(points, {}, QPageSize::ExactMatch));
        writer.setPageMargins({});
        writer.setTitle(toPlain(picture.title));
        writer.setCreator(creator());
        writer.setDocumentXmpMetadata(QByteArray::fromStdString(
            "<x:xmpmeta xmlns:x=\"adobe:ns:meta/\"><rdf:RDF "
            "xmlns:rdf=\"http://www.w3.org/1999/02/22-rdf-syntax-ns#\">"
            "<rdf:Description rdf:about=\"\">" +
            carried(picture.toml) + "</rdf:Description></rdf:RDF></x:xmpmeta>"));
        QPainter painter(&writer);
        picture.paint(painter);
    }
    return buffer.data();
}

QByteArray pngBytes(const QImage& image, const std::string& toml) {
    QBuffer buffer;
    if (!image.save(&buffer, "PNG"))
        throw std::bad_alloc(); // Nothing else stops a write to memory.
    if (toml.empty())
        return buffer.data();
    // Qt would compress a long text. Left plain, it is found just as in an SVG or a PDF.
    const QByteArray chunk =
        QByteArray("tEXticl-lab") + '\0' + QByteArray::fromStdString(embeddedLabFile(toml));
    boost::crc_32_type check;
    check.process_bytes(chunk.data(), chunk.size());
    constexpr qsizetype afterHeader = 33;
    return buffer.buffer().insert(afterHeader, bigEndian(chunk.size() - 4) + chunk +
                                                   bigEndian(check.checksum()));
}

std::string gifBytes(std::size_t frames, int hundredthsEach,
                     const std::function<QImage(std::size_t)>& frameAt) {
    constexpr int restAtTheEnd = 150;
    std::string bytes;
    const auto append = [](GifFileType* file, const GifByteType* data, int length) {
        static_cast<std::string*>(file->UserData)->append(data, data + length);
        return length;
    };
    const auto close = [](GifFileType* file) { EGifCloseFile(file, nullptr); };
    std::unique_ptr<GifFileType, decltype(close)> file(EGifOpen(&bytes, append, nullptr));
    requireGif(file ? GIF_OK : GIF_ERROR);
    for (std::size_t frame = 0; frame < frames; ++frame) {
        const QImage image = frameAt(frame);
        if (frame == 0)
            beginGif(file.get(), image.size());
        addGifFrame(file.get(), image, frame + 1 == frames ? restAtTheEnd : hundredthsEach);
    }
    file.reset();
    return bytes;
}

} // namespace icl::ui
