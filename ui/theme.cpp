#include "ui/theme.h"

#include <QApplication>
#include <QFile>
#include <QIcon>
#include <QProxyStyle>

#include <array>

// A static library's resources are linked only if something names them, outside any namespace.
static void linkResources() {
    Q_INIT_RESOURCE(resources);
}

namespace icl::ui::theme {
namespace {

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

} // namespace

QColor colour(const Look& look) {
    constexpr std::array<QRgb, 9> hues{0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00,
                                       0x56B4E9, 0x1C2126, 0xA6ADB5, 0x9CC9E6};
    return look.colour.value_or(hues.at(static_cast<std::size_t>(look.hue)));
}

QColor heatColour(double share, bool diverging) {
    constexpr std::array<QRgb, 3> rising{0xF3F8FC, 0xA9CDE8, 0x4696CB};
    constexpr std::array<QRgb, 5> signedStops{0xD55E00, 0xF0B083, 0xF1F2F4, 0x7DB5DA, 0x005B91};
    return diverging ? along(signedStops, share) : along(rising, share);
}

QColor shadeColour(double share) {
    constexpr std::array<QRgb, 5> viridis{0x440154, 0x3E4A89, 0x26828E, 0x35B779, 0xCAE11F};
    return along(viridis, share);
}

QColor mix(const QColor& from, const QColor& to, double share) {
    const auto channel = [&](int a, int b) { return qRound(a + (b - a) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()),
            channel(from.blue(), to.blue())};
}

void apply() {
    linkResources();
    QApplication::setStyle(new Style);
    QPalette palette(paper, paper);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, mix(quiet, paper, 0.4));
    }
    palette.setColor(QPalette::PlaceholderText, mix(quiet, paper, 0.25));
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, paper);
    QApplication::setPalette(palette);

    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPixelSize(13);
    QApplication::setFont(font);
    if (QFile sheet(":/style.qss"); sheet.open(QIODevice::ReadOnly))
        qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()));
    QApplication::setWindowIcon(QIcon(":/icl-lab.svg"));
}

QFont printFont(int pixelSize) {
    QFont font(QStringList{"Liberation Sans", "Arial", "Helvetica"});
    font.setPixelSize(pixelSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace icl::ui::theme
