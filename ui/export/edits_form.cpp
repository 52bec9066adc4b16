#include "ui/export/edits_form.h"

#include "core/lab/export_options.h"
#include "ui/controls/parts.h"
#include "ui/export/form_parts.h"
#include "ui/export/series_form.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QPushButton>

namespace icl::ui {

EditsForm::EditsForm(const std::vector<Layer>& layers, const FigureEdits& edits, QWidget* parent)
    : QWidget(parent), title_(makeWords("figure-title", tr("Title"))),
      caption_(makeWords("figure-caption", tr("Caption"))) {
    const Figure& first = layers[0].figure;
    figure_ = {.title = first.title,
               .caption = layers.size() == 1 ? first.caption : Text(),
               .x = first.x,
               .y = first.y,
               .gradient = first.gradient};
    auto* const form = new QFormLayout(this);
    form->setContentsMargins(0, 0, 0, 0);
    form->setVerticalSpacing(5);
    form->addRow(makeLabel(tr("Wording"), "subheading"));
    form->addRow(tr("Title"), title_);
    form->addRow(tr("Caption"), caption_);
    if (first.gradient && first.gradient->hasBar)
        form->addRow(tr("Colour bar"), barTitle_ = makeWords("bar-title", tr("Colour bar")));
    if (first.isPlot()) {
        x_ = addAxis(*form, "x", tr("Horizontal axis"), first.x);
        y_ = addAxis(*form, "y", tr("Vertical axis"), first.y);
        auto* const restore = new QPushButton(tr("Restore both axes"));
        form->addRow(QString(), restore);
        connect(restore, &QPushButton::clicked, this, [this] {
            showAxis(x_, figure_.x, {});
            showAxis(y_, figure_.y, {});
            emit changed();
        });
    }
    if (!first.series.empty() || layers.size() > 1) {
        legend_ = new QCheckBox(tr("Legend"));
        legend_->setObjectName("legend");
        series_ = new SeriesForm(layers);
        form->addRow(makeLabel(tr("Series"), "subheading"));
        form->addRow(series_);
        form->addRow(legend_);
        connect(legend_, &QCheckBox::toggled, this, &EditsForm::changed);
        connect(series_, &SeriesForm::changed, this, &EditsForm::changed);
    }
    showEdits(edits);
}

QLineEdit* EditsForm::makeWords(const QString& name, const QString& label) {
    QLineEdit* const box = makeWordsBox(name, label);
    connect(box, &QLineEdit::textEdited, this, &EditsForm::changed);
    return box;
}

EditsForm::AxisFields EditsForm::addAxis(QFormLayout& form, const QString& id,
                                         const QString& heading, const Axis& axis) {
    const auto onEdit = [this] { emit changed(); };
    const AxisFields fields{
        makeWords(id + "-title", heading),
        makeLiveBox(id + "-min", tr("%1 start").arg(heading), onEdit, tr("From")),
        makeLiveBox(id + "-max", tr("%1 end").arg(heading), onEdit, tr("To")),
        new QCheckBox(tr("Log"))};
    fields.log->setObjectName(id + "-log");
    for (QWidget* field : std::initializer_list<QWidget*>{fields.low, fields.high, fields.log})
        field->setEnabled(axis.categories.empty());
    form.addRow(makeLabel(heading, "subheading"));
    form.addRow(tr("Title"), fields.title);
    form.addRow(tr("Range"), sideBySide({fields.low, fields.high, fields.log}));
    connect(fields.log, &QCheckBox::toggled, this, &EditsForm::changed);
    return fields;
}

void EditsForm::showAxis(const AxisFields& fields, const Axis& axis, const AxisEdits& edits) {
    showWords(*fields.title, edits.title, axis.title);
    fields.low->showValue(boxText(edits.low));
    fields.high->showValue(boxText(edits.high));
    fields.log->setChecked(edits.log.value_or(axis.scale != Scale::Linear));
}

void EditsForm::showEdits(const FigureEdits& edits) {
    const QSignalBlocker quiet(this);
    showWords(*title_, edits.title, figure_.title);
    showWords(*caption_, edits.caption, figure_.caption);
    if (barTitle_ != nullptr)
        showWords(*barTitle_, edits.barTitle, figure_.gradient.value_or(Gradient()).title);
    if (x_.title != nullptr) {
        showAxis(x_, figure_.x, edits.x);
        showAxis(y_, figure_.y, edits.y);
    }
    if (series_ != nullptr) {
        legend_->setChecked(edits.legend);
        series_->showEdits(edits.series);
    }
}

AxisEdits EditsForm::read(const AxisFields& fields, const Axis& axis) {
    const auto end = [](const ValueBox* box) -> std::optional<double> {
        if (box->text().trimmed().isEmpty())
            return std::nullopt;
        return parseWithin(box->accessibleName().toStdString(), box->numberText(false),
                           {-1e100, 1e100});
    };
    AxisEdits edits{wordsIn(*fields.title, axis.title), end(fields.low), end(fields.high)};
    if (fields.log->isChecked() != (axis.scale != Scale::Linear))
        edits.log = fields.log->isChecked();
    return edits;
}

FigureEdits EditsForm::read() const {
    FigureEdits edits{wordsIn(*title_, figure_.title), wordsIn(*caption_, figure_.caption)};
    if (barTitle_ != nullptr)
        edits.barTitle = wordsIn(*barTitle_, figure_.gradient.value_or(Gradient()).title);
    if (x_.title != nullptr) {
        edits.x = read(x_, figure_.x);
        edits.y = read(y_, figure_.y);
    }
    if (series_ != nullptr) {
        edits.legend = legend_->isChecked();
        edits.series = series_->edits();
    }
    // What cannot be drawn is refused here, before it is stored.
    edits.applied(figure_);
    for (const auto& part : edits.series)
        authorsText(part.second.name.value_or(""));
    return edits;
}

} // namespace icl::ui
