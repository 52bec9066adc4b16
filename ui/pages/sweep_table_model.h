#pragma once

#include "core/lab/sweep_report.h"

#include <QAbstractTableModel>

namespace icl::ui {

/// A sweep's table, sorted by value. The rows stay sorted as more arrive.
class SweepTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// `sweep` gives the columns their titles.
    void setTable(std::shared_ptr<const SweepTable> table, const Sweep& sweep);
    void clear();
    Count runAt(int row) const { return table_->runs[order_[row]]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    struct Column {
        QString title;
        QString toolTip;
        const Parameter* parameter = nullptr; ///< It is null for a result.
    };

    static Column describe(const Sweep& sweep, const std::string& name);
    void orderRows();

    std::vector<Column> columns_;
    std::shared_ptr<const SweepTable> table_ = std::make_shared<SweepTable>();
    std::vector<std::size_t> order_;
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
};

} // namespace icl::ui
