#pragma once

#include "ui/base/flow.h"
#include "ui/state/document.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QMenu;
class QSlider;

namespace icl::ui {

class LinesBox;
class MessageLabel;
class ValueBox;

/// The control for one parameter. Its object name is the parameter's key.
class ParameterControl : public QWidget {
    Q_OBJECT

public:
    ParameterControl(const Parameter& row, Document& document, QWidget* parent = nullptr);

    const Parameter& row() const { return row_; }
    /// Greys the label when the visible page does not depend on this parameter.
    void setRelevant(bool relevant);
    /// Takes the values that the input offers, for a parameter that takes any text.
    void setOffers(const std::vector<std::string>& offers);
    /// Says how much of this number a run could use. The control shows it if that is less.
    void setUsed(std::optional<double> used);

protected:
    bool eventFilter(QObject* slider, QEvent* event) override;

private:
    void addNumber(QGridLayout& grid);
    void addChoice(QGridLayout& grid);
    void addText(QGridLayout& grid);
    void addBrowsing(QGridLayout& grid);
    void addPicking(QGridLayout& grid);
    void fillPicks(QMenu& menu);
    /// Takes a choice as the value, or adds it to a value that holds several.
    Flow<> pickFile();
    void pick(const QString& choice);
    void commit(const Value& value);
    void stepBy(int steps);
    void refresh();

    const Parameter& row_;
    Document& document_;
    MessageLabel* error_;
    MessageLabel* used_ = nullptr;
    ValueBox* box_ = nullptr;
    LinesBox* lines_ = nullptr;
    QSlider* slider_ = nullptr;
    QComboBox* choices_ = nullptr;
    bool isRelevant_ = true;
    std::vector<double> stops_;
    std::vector<std::string> offers_;
};

QString typedForm(const Parameter& row, const Value& value);
/// Returns what a parameter means, what it allows, and its key.
QString parameterToolTip(const Parameter& row);

} // namespace icl::ui
