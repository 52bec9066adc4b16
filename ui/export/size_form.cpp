#include "ui/export/size_form.h"

#include "ui/controls/parts.h"
#include "ui/export/form_parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace icl::ui {
namespace {

struct PageSize {
    double width = 0;
    double height = 0;
    double fontSize = 0;
};

constexpr std::array<PageSize, 3> presetSizes{{{3.25, 0, 8}, {6.75, 0, 8}, {10, 5.625, 18}}};

} // namespace

SizeForm::SizeForm(QWidget* parent) : QWidget(parent) {
    auto& form = *new QFormLayout(this);
    form.setContentsMargins(0, 0, 0, 0);
    form.setVerticalSpacing(5);
    const auto makeBox = [this](const char* name, const QString& label,
                                const QString& placeholder = {}) {
        return makeLiveBox(
            name, label, [this] { emit changed(); }, placeholder);
    };
    preset_ = makeComboBox("preset", tr("Preset"));
    preset_->addItems({tr("One column"), tr("Two columns"), tr("Slide")});
    preset_->setPlaceholderText(tr("Custom"));
    QComboBox* const unit = makeComboBox("unit", tr("Unit"));
    unit->addItems({tr("inches"), tr("centimetres")});
    width_ = makeBox("width", tr("Width"));
    height_ = makeBox("height", tr("Height"), tr("Automatic"));
    fontSize_ = makeBox("font-size", tr("Font size"));
    dpi_ = makeBox("dpi", tr("PNG resolution"));
    title_ = new QCheckBox(tr("Title"));
    caption_ = new QCheckBox(tr("Caption"));
    form.addRow(tr("Preset"), preset_);
    form.addRow(tr("Width"), sideBySide({width_, unit}));
    form.addRow(tr("Height"), height_);
    form.addRow(tr("Font size, pt"), fontSize_);
    form.addRow(tr("PNG, dpi"), dpi_);
    form.addRow(tr("Show"), sideBySide({title_, caption_}));

    connect(title_, &QCheckBox::toggled, this, &SizeForm::changed);
    connect(caption_, &QCheckBox::toggled, this, &SizeForm::changed);
    for (const ValueBox* box : {width_, height_, fontSize_})
        connect(box, &QLineEdit::textEdited, this, [this] { preset_->setCurrentIndex(-1); });
    connect(preset_, &QComboBox::activated, this, [this](int index) {
        const PageSize& size = presetSizes.at(index);
        showSize(size.width, size.height, size.fontSize);
        emit changed();
    });
    connect(unit, &QComboBox::currentIndexChanged, this, [this](int index) {
        metric_ = index == 1;
        for (ValueBox* box : {width_, height_}) {
            if (const auto length = parseReal(box->numberText(false)))
                box->showValue(boxText(metric_ ? *length * 2.54 : *length / 2.54));
        }
        emit changed();
    });
}

void SizeForm::showSize(double width, double height, double fontSize) {
    const double perInch = metric_ ? 2.54 : 1;
    width_->showValue(boxText(width * perInch));
    height_->showValue(height > 0 ? boxText(height * perInch) : QString());
    fontSize_->showValue(boxText(fontSize));
    const auto match = std::find_if(presetSizes.begin(), presetSizes.end(),
                                    [&](const PageSize& size) {
                                        return size.width == width && size.height == height &&
                                               size.fontSize == fontSize;
                                    }) -
                       presetSizes.begin();
    preset_->setCurrentIndex(match == std::ssize(presetSizes) ? -1 : static_cast<int>(match));
}

void SizeForm::showOptions(const ExportOptions& options) {
    const QSignalBlocker quiet(this);
    showSize(options.width, options.height, options.fontSize);
    dpi_->showValue(QString::number(options.dpi));
    title_->setChecked(options.title);
    caption_->setChecked(options.caption);
}

ExportOptions SizeForm::read(ExportOptions options) const {
    const auto name = [](const ValueBox* box) { return box->accessibleName().toStdString(); };
    const auto length = [&](const ValueBox* box) {
        const std::string text = box->numberText(false);
        return parseLength(name(box), parseReal(text) && metric_ ? text + "cm" : text);
    };
    options.width = length(width_);
    options.height = height_->text().trimmed().isEmpty() ? 0 : length(height_);
    options.fontSize =
        parseWithin(name(fontSize_), fontSize_->numberText(false), ExportOptions::fontRange);
    options.dpi = static_cast<int>(parseWithin(name(dpi_), dpi_->numberText(true),
                                               ExportOptions::dpiRange, Parameter::Kind::Integer));
    options.title = title_->isChecked();
    options.caption = caption_->isChecked();
    return options;
}

} // namespace icl::ui
