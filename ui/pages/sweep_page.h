#pragma once

#include "ui/export/export_dialog.h"
#include "ui/state/session.h"
#include "ui/state/sweep_job.h"

#include <QWidget>

class QComboBox;
class QProgressBar;
class QPushButton;
class QTableView;

namespace icl::ui {

class FigureCard;
class MessageLabel;
class SweepForm;
class SweepTableModel;

class SweepPage : public QWidget {
    Q_OBJECT

public:
    explicit SweepPage(Session& session, QWidget* parent = nullptr);

    /// Runs or resumes the document's sweep in `folder`, or if that is empty in one of the lab's
    /// own.
    void start(const QString& folder);
    /// Carries on with the sweep of a page that is about to be deleted.
    void takeOver(SweepPage& earlier);
    bool isRunning() const { return job_ && job_->isRunning(); }
    /// The sweep on show, if there is one.
    const std::shared_ptr<const SweepJob::Report>& report() const { return report_; }

private:
    void setFolder(const QString& folder);
    QWidget* makePlanCard();
    QWidget* makeTable();
    Exportable subject() const;
    void refresh();
    void showReport();
    void showFigure();
    void load(Count run);

    Session& session_;
    QString folder_;
    SweepForm* form_;
    QPushButton* start_;
    QProgressBar* progress_;
    QLabel* status_;
    QPushButton* folderButton_;
    MessageLabel* error_;
    QComboBox* field_;
    QComboBox* kind_;
    FigureCard* card_;
    SweepTableModel* model_;
    QTableView* table_;
    std::shared_ptr<const SweepJob::Report> report_;
    std::unique_ptr<SweepJob> job_;
};

} // namespace icl::ui
