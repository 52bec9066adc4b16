#include "ui/export/series_form.h"

#include "core/lab/export_options.h"
#include "ui/base/language.h"
#include "ui/base/theme.h"
#include "ui/controls/parts.h"
#include "ui/export/form_parts.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QPushButton>

namespace icl::ui {
namespace {

QIcon swatch(const QColor& colour) {
    QPixmap square(14, 14);
    square.fill(colour);
    return square;
}

std::vector<Series> partsOf(const std::vector<Layer>& layers) {
    std::vector<Series> parts;
    Keys ids;
    const auto add = [&](const Series& series) {
        constexpr std::size_t mostListed = 300;
        if (contains(ids, series.id) || ids.size() == mostListed)
            return;
        ids.push_back(series.id);
        parts.push_back({.id = series.id,
                         .name = series.name,
                         .look = series.look,
                         .marksSettings = series.marksSettings});
    };
    for (std::size_t run = 0; layers.size() > 1 && run < layers.size(); ++run)
        add({.id = runId(run), .name = layers[run].label, .look = Look::category(run)});
    for (const Layer& layer : layers) {
        for (const Series& series : layer.figure.series)
            add(series);
        for (const Note& note : layer.figure.notes) {
            add({.id = note.id, .look = {.hue = Hue::Black}});
            for (Series& part : parts)
                part.name = part.id == note.id ? note.text : part.name;
        }
    }
    if (layers.size() > 1) {
        try {
            for (const Series& series : overlaid(layers).series)
                add(series);
        } catch (const InputError&) {
            // The preview says why these runs cannot be overlaid.
        }
    }
    return parts;
}

template <typename Value>
std::optional<Value> unless(const Value& own, const Value& chosen) {
    return own == chosen ? std::nullopt : std::optional(chosen);
}

} // namespace

SeriesForm::SeriesForm(const std::vector<Layer>& layers, QWidget* parent)
    : QWidget(parent), parts_(partsOf(layers)), part_(makeComboBox("series", tr("Series"))),
      shown_(new QCheckBox(tr("Show"))), name_(makeWordsBox("series-name", tr("Name"))),
      colour_(makeButton(tr("Choose colour…"), "colour")),
      dash_(makeComboBox("series-dash", tr("Line"))),
      marker_(makeComboBox("series-marker", tr("Marker"))), thickness_(new QDoubleSpinBox) {
    for (const Series& part : parts_)
        part_->addItem(!part.name.empty()   ? toPlain(part.name)
                       : part.marksSettings ? tr("The present settings")
                                            : QString::fromStdString(part.id));
    for (QComboBox* box : {part_, dash_, marker_})
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    shown_->setObjectName("series-shown");
    dash_->addItems({tr("Solid"), tr("Dashed"), tr("Dotted"), tr("Dash and dot")});
    marker_->addItems({tr("No marker"), tr("Circle"), tr("Square"), tr("Triangle"), tr("Diamond"),
                       tr("Plus"), tr("Inverted triangle"), tr("Cross"), tr("Ring"), tr("Star")});
    thickness_->setAccessibleName(tr("Thickness"));
    thickness_->setRange(ExportOptions::thicknessRange.low, ExportOptions::thicknessRange.high);
    thickness_->setSingleStep(0.1);
    thickness_->setKeyboardTracking(false);
    ignoreStrayWheel(thickness_);
    QPushButton* const restore = makeButton(tr("Default"), "series-default");

    auto* const form = new QFormLayout(this);
    form->setContentsMargins(0, 0, 0, 0);
    form->setVerticalSpacing(5);
    QHBoxLayout* const first = sideBySide({part_, shown_});
    first->setStretch(0, 1);
    form->addRow(first);
    form->addRow(tr("Name"), name_);
    form->addRow(tr("Line"), dash_);
    form->addRow(tr("Marker"), marker_);
    form->addRow(tr("Thickness"), thickness_);
    form->addRow(sideBySide({colour_, restore}));

    using Own = const Series&;
    connect(part_, &QComboBox::currentIndexChanged, this, &SeriesForm::refresh);
    connect(colour_, &QPushButton::clicked, this, &SeriesForm::chooseColour);
    connect(restore, &QPushButton::clicked, this,
            [this] { edit([](SeriesEdits& one, Own) { one = {}; }); });
    connect(shown_, &QCheckBox::clicked, this, [this](bool on) {
        edit([&](SeriesEdits& one, Own own) { one.shown = unless(!own.marksSettings, on); });
    });
    connect(name_, &QLineEdit::textEdited, this, [this] {
        edit([&](SeriesEdits& one, Own own) { one.name = wordsIn(*name_, own.name); });
    });
    connect(dash_, &QComboBox::activated, this, [this](int index) {
        edit([&](SeriesEdits& one, Own) { one.dash = static_cast<Dash>(index); });
    });
    connect(marker_, &QComboBox::activated, this, [this](int index) {
        edit([&](SeriesEdits& one, Own) { one.marker = static_cast<Marker>(index); });
    });
    connect(thickness_, &QDoubleSpinBox::valueChanged, this, [this](double value) {
        edit([&](SeriesEdits& one, Own own) { one.thickness = unless(own.look.weight, value); });
    });
}

void SeriesForm::showEdits(const Edits& edits) {
    edits_ = edits;
    refresh();
}

Series SeriesForm::edited(int index) const {
    Series part = parts_[index];
    if (const auto found = edits_.find(part.id); found != edits_.end()) {
        SeriesEdits style = found->second;
        style.name.reset(); // It may be half typed.
        style.applyTo(part);
    }
    return part;
}

void SeriesForm::edit(const std::function<void(SeriesEdits&, const Series&)>& change) {
    const Series& own = parts_[part_->currentIndex()];
    change(edits_[own.id], own);
    std::erase_if(edits_, [](const auto& one) { return one.second == SeriesEdits(); });
    refresh();
    emit changed();
}

void SeriesForm::refresh() {
    for (int index = 0; index < part_->count(); ++index)
        part_->setItemIcon(index, swatch(theme::light().of(edited(index).look)));
    const Series part = edited(part_->currentIndex());
    const SeriesEdits own = edits_.contains(part.id) ? edits_.at(part.id) : SeriesEdits();
    const QSignalBlocker quiet(thickness_);
    shown_->setChecked(own.shown.value_or(!part.marksSettings));
    showWords(*name_, own.name, part.name);
    dash_->setCurrentIndex(static_cast<int>(part.look.dash));
    marker_->setCurrentIndex(static_cast<int>(part.look.marker));
    thickness_->setValue(part.look.weight);
}

void SeriesForm::chooseColour() {
    auto* const picker =
        new QColorDialog(theme::light().of(edited(part_->currentIndex()).look), this);
    picker->setAttribute(Qt::WA_DeleteOnClose);
    connect(picker, &QColorDialog::colorSelected, this, [this](const QColor& colour) {
        edit([&](SeriesEdits& one, const Series&) { one.colour = colour.rgb() & 0xFFFFFFU; });
    });
    picker->open();
}

} // namespace icl::ui
