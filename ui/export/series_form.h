#pragma once

#include "core/lab/overlay.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QPushButton;

namespace icl::ui {

/// Hides, renames and restyles one part of a figure at a time: a series, a note or a whole run.
class SeriesForm : public QWidget {
    Q_OBJECT

public:
    using Edits = std::map<std::string, SeriesEdits>;

    explicit SeriesForm(const std::vector<Layer>& layers, QWidget* parent = nullptr);

    void showEdits(const Edits& edits);
    const Edits& edits() const { return edits_; }

signals:
    void changed();

private:
    /// Returns a part as it is drawn with the edits so far.
    Series edited(int index) const;
    void edit(const std::function<void(SeriesEdits&, const Series& own)>& change);
    void refresh();
    void chooseColour();

    std::vector<Series> parts_; ///< They have no numbers.
    Edits edits_;
    QComboBox* part_;
    QCheckBox* shown_;
    QLineEdit* name_;
    QPushButton* colour_;
    QComboBox* dash_;
    QComboBox* marker_;
    QDoubleSpinBox* thickness_;
};

} // namespace icl::ui
