#include "ui/base/theme.h"

#include "ui/base/built_in.h"

#include <QApplication>
#include <QIcon>
#include <QProxyStyle>
#include <QRegularExpression>

#include <array>

namespace icl::ui::theme {
namespace {

constexpr const char* chineseFamily = "WenQuanYi Micro Hei";

Appearance applied;

QColor along(std::span<const QRgb> stops, double share) {
    const double place = std::clamp(share, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
    const std::size_t left = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return mix(stops[left], stops[left + 1], place - static_cast<double>(left));
}

class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        if (hint == SH_Slider_AbsoluteSetButtons)
            return Qt::LeftButton; // A click on the groove moves the handle there.
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
};

/// Returns style.qss, with its @names made colours and its lengths scaled.
QString styleSheet(const Palette& colours) {
    const QColor amber = colours.of({.hue = Hue::Orange});
    const std::map<QString, QColor> named{{"ink", colours.ink},
                                          {"quiet", colours.quiet},
                                          {"faint", mix(colours.quiet, colours.paper, 0.3)},
                                          {"border", mix(colours.rule, colours.quiet, 0.1)},
                                          {"rule", colours.rule},
                                          {"edge", mix(colours.rule, colours.paper, 0.3)},
                                          {"paper", colours.paper},
                                          {"canvas", colours.canvas},
                                          {"accent", colours.accent},
                                          {"strong", mix(colours.accent, colours.ink, 0.25)},
                                          {"halo", mix(colours.accent, colours.paper, 0.6)},
                                          {"chosen", mix(colours.accent, colours.paper, 0.87)},
                                          {"hover", mix(colours.accent, colours.paper, 0.94)},
                                          {"good", colours.good},
                                          {"bad", colours.bad},
                                          {"amber", amber},
                                          {"note", mix(amber, colours.paper, 0.88)},
                                          {"spot", mix(amber, colours.paper, 0.72)}};
    const QString source = QString::fromStdString(builtInFile("style.qss"));
    static const QRegularExpression token(R"(@([a-z]+)|(\d+)px)");
    QString sheet;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(source)) {
        const int length = match.captured(2).toInt();
        sheet += source.mid(copied, match.capturedStart() - copied);
        sheet += match.hasCaptured(1) ? named.at(match.captured(1)).name()
                                      : QString("%1px").arg(length == 1 ? 1 : pixels(length));
        copied = match.capturedEnd();
    }
    return sheet + source.mid(copied);
}

} // namespace

QColor Palette::of(const Look& look) const {
    constexpr std::array<QRgb, 9> onLight{0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00,
                                          0x56B4E9, 0x1C2126, 0xA6ADB5, 0x9CC9E6};
    constexpr std::array<QRgb, 9> onDark{0x3E9BDC, 0xF07F35, 0x25BD92, 0xD98DB7, 0xF0B429,
                                         0xA3D9F7, 0xE8EBEF, 0x7C8692, 0x3F6B8C};
    return look.colour.value_or((isDark ? onDark : onLight).at(static_cast<std::size_t>(look.hue)));
}

Look Palette::ghostOf(const Look& look) const {
    Look ghost = look;
    ghost.colour = mix(mix(of(look), quiet, 0.6), paper, 0.6).rgb() & 0xFFFFFFU;
    return ghost;
}

QColor Palette::heat(double share, bool diverging) const {
    constexpr std::array<QRgb, 3> rising{0xF3F8FC, 0xA9CDE8, 0x4696CB};
    constexpr std::array<QRgb, 3> risingOnDark{0x242C36, 0x214C70, 0x2674AC};
    constexpr std::array<QRgb, 5> signedStops{0xD55E00, 0xF0B083, 0xF1F2F4, 0x7DB5DA, 0x005B91};
    constexpr std::array<QRgb, 5> signedOnDark{0xF59A5C, 0x94501F, 0x2C333C, 0x2A6A99, 0x7CC2F2};
    return diverging ? along(isDark ? signedOnDark : signedStops, share)
                     : along(isDark ? risingOnDark : rising, share);
}

QColor Palette::shade(double share) const {
    constexpr std::array<QRgb, 5> viridis{0x440154, 0x3E4A89, 0x26828E, 0x35B779, 0xCAE11F};
    return along(viridis, isDark ? 0.25 + 0.75 * share : share);
}

QColor Palette::topic(int index) {
    constexpr std::array<QRgb, topicHues> hues{0x3B76D1, 0x17BECF, 0xF07F12, 0x9355D6, 0x2FA336,
                                               0x7F8791, 0xEE5FB7, 0x6E4630, 0xD9CB00, 0xE0302F};
    return hues.at(index % hues.size());
}

QColor Palette::tint(const QColor& colour) const {
    return mix(colour, paper, isDark ? 0.6 : 0.64);
}

const Palette& light() {
    static const Palette palette{0x1C2126, 0x525B66, 0xD5DAE0, 0xFFFFFF,
                                 0xF3F4F6, 0x0072B2, 0x006B4E, 0xB33A00};
    return palette;
}

const Palette& current() {
    static const Palette dark{0xE8EBEF, 0xAEB6C0, 0x414A55, 0x1E232A, 0x14181D,
                              0x5DB0EA, 0x4FD1A5, 0xFF9A62, true};
    return applied.isDark ? dark : light();
}

QColor mix(const QColor& from, const QColor& to, double share) {
    const auto channel = [&](int a, int b) { return qRound(a + (b - a) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()),
            channel(from.blue(), to.blue())};
}

bool systemIsDark() {
    return QApplication::palette().window().color().lightness() < 128;
}

void apply(const Appearance& appearance) {
    applied = appearance;
    static const QString systemFamily = QApplication::font().family();
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(new Style);

    const Palette& colours = current();
    QPalette palette(colours.paper, colours.paper);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.ink);
        palette.setColor(QPalette::Disabled, role, mix(colours.quiet, colours.paper, 0.4));
    }
    palette.setColor(QPalette::Base, colours.paper);
    palette.setColor(QPalette::AlternateBase, colours.canvas);
    palette.setColor(QPalette::PlaceholderText, mix(colours.quiet, colours.paper, 0.25));
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.paper);
    QApplication::setPalette(palette);

    QFont font = QApplication::font();
    font.setFamilies({"Inter", systemFamily, chineseFamily});
    font.setPixelSize(pixels(13));
    QApplication::setFont(font);
    qApp->setStyleSheet(styleSheet(colours));
    // Windows gives these fonts of their own.
    for (const char* kind : {"QMenuBar", "QMenu", "QMessageBox"})
        QApplication::setFont(font, kind);
    QApplication::setWindowIcon(QIcon(":/icl-lab.svg"));
}

const Appearance& appearance() {
    return applied;
}

int pixels(int length) {
    return qRound(length * applied.scale);
}

QFont printFont(int pixelSize) {
    QFont font(QStringList{"Liberation Sans", "Arial", "Helvetica", chineseFamily});
    font.setPixelSize(pixelSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace icl::ui::theme
