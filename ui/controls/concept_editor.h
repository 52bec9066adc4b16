#pragma once

#include "core/formats/concept_table.h"
#include "ui/state/document.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace icl::ui {

class MessageLabel;
class ValueBox;

/// Shows the concepts in force, one at a time, as bars. Any edit makes them the user's own table.
class ConceptEditor : public QWidget {
    Q_OBJECT

public:
    explicit ConceptEditor(Document& document, QWidget* parent = nullptr);

    /// Takes the table that a run has read from concept_file, or nothing while none has.
    void setFileTable(const std::string& csv);

private:
    class Bars;

    int row() const;
    QLayout* makeActions();
    void load();
    void refresh();
    /// Stores the table as `edit` leaves it, with this row as the target.
    void change(const std::function<void(ConceptTable&)>& edit, Count target);
    void setPrior(double prior);

    Document& document_;
    std::string fileTable_;
    std::string loaded_; ///< This tells what `table_` was made from.
    ConceptTable table_;
    int target_ = -1;
    bool isKnown_ = false; ///< It is false while the table in force cannot be read.
    QComboBox* concepts_;
    Bars* bars_;
    ValueBox* prior_;
    MessageLabel* error_;
    QToolButton* aim_ = nullptr;
    QToolButton* add_ = nullptr;
    QToolButton* remove_ = nullptr;
};

} // namespace icl::ui
