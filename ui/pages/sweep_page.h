#pragma once

#include "ui/export/export_dialog.h"
#include "ui/state/session.h"

#include <QWidget>

class QComboBox;
class QProgressBar;
class QPushButton;
class QTableView;
class QToolButton;

namespace icl::ui {

class FigureCard;
class MessageLabel;
class SweepForm;
class SweepTableModel;

class SweepPage : public QWidget {
    Q_OBJECT

public:
    explicit SweepPage(Session& session, QWidget* parent = nullptr);

    const std::shared_ptr<const SweepJob::Report>& report() const { return report_; }

private:
    void setFolder(const Path& folder);
    void showFolder();
    void startOrCancel();
    /// Returns whether the sweep on show is still the one that the document describes.
    bool isCurrent() const;
    /// Returns where the sweep runs, or where the button would run it.
    const Path& nextFolder() const;
    QWidget* makePlanCard();
    QWidget* makeTable();
    void drawFields(const Keys& fields);
    void offerFurtherFields();
    /// These two need a report. The figure is the chosen one, as it is exported.
    const std::string& drawnField() const;
    std::shared_ptr<const Figure> figure() const;
    Exportable subject() const;
    void refresh();
    void showReport();
    void offerField(const std::string& name);
    void showFigure();
    void load(Count run);

    Session& session_;
    SweepForm* form_;
    QPushButton* start_;
    QProgressBar* progress_;
    QLabel* status_;
    QPushButton* folderButton_;
    MessageLabel* error_;
    MessageLabel* notices_;
    QComboBox* field_;
    QToolButton* further_;
    QComboBox* kind_;
    FigureCard* card_;
    SweepTableModel* model_;
    QTableView* table_;
    std::shared_ptr<const SweepJob::Report> report_;
};

} // namespace icl::ui
