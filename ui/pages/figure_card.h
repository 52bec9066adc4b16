#pragma once

#include "ui/export/export_dialog.h"
#include "ui/figures/figure_view.h"
#include "ui/state/document.h"

#include <QFrame>

class QBoxLayout;
class QToolButton;

namespace icl::ui {

/// A figure with its title and its Export menu. Its object name is the figure's key.
class FigureCard : public QFrame {
    Q_OBJECT

public:
    /// `subject` says what an export would hold, if one is possible now.
    FigureCard(Document& document, const std::string& key, std::function<Exportable()> subject,
               QWidget* parent = nullptr);

    FigureView& view() const { return *view_; }
    void setTitle(const Text& title);
    void setExportable(bool exportable);
    /// Adds a control beside Export, or in a narrow card below the title.
    void addToHeading(QWidget* widget);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void placeControls();
    void openDialog();
    /// Returns the last panel of the Figure page on which this figure could be overlaid.
    std::optional<std::size_t> panelToJoin() const;
    void addToFigure(bool asRun);

    Document& document_;
    std::function<Exportable()> subject_;
    QLabel* title_;
    QToolButton* export_ = nullptr;
    QBoxLayout* heading_;
    QBoxLayout* controls_;
    FigureView* view_;
};

} // namespace icl::ui
