#pragma once

#include "ui/export/saving.h"
#include "ui/state/session.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace icl::ui {

class EditsForm;
class MessageLabel;
class PanelList;
class SheetPreview;
class SizeForm;

/// The Figure page: the document's panels as they will be printed, beside what shapes them.
class PanelsPage : public QWidget {
    Q_OBJECT

public:
    explicit PanelsPage(Session& session, QWidget* parent = nullptr);

private:
    const PanelPage& page() const { return session_.document().state().figure; }
    QPushButton* makeExportButton();
    SheetSource source(const std::string& slid = {}) const;
    Motions motions() const;
    /// Stores what the forms say.
    void commit();
    void finishTyping();
    void act();
    void refresh();
    void refreshForms();
    void redraw();
    /// Says what the panels are waiting for.
    void showObstacle();

    Session& session_;
    SheetPreview* preview_;
    QLabel* size_;
    MessageLabel* error_;
    QPushButton* action_;
    QPushButton* export_;
    PanelList* list_;
    SizeForm* sizeForm_;
    QVBoxLayout* editsHome_;
    EditsForm* editsForm_ = nullptr;
    /// The form of edits is for this panel, and was made from this result.
    std::pair<std::size_t, std::shared_ptr<const PanelResult>> edited_;
    std::optional<PanelPage> inForms_;
    std::optional<PanelPage> drawn_;
    QTimer typing_;
    Text mistake_; ///< It says why the forms could not be read.
};

} // namespace icl::ui
