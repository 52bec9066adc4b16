#include "ui/pages/sweep_table_model.h"

#include "core/lab/sweep_titles.h"
#include "ui/base/language.h"
#include "ui/pages/sweep_wording.h"

#include <algorithm>
#include <numeric>

namespace icl::ui {

SweepTableModel::Column SweepTableModel::describe(const Sweep& sweep, const std::string& name) {
    const auto column = [&](const Text& title, const Text& meaning, const Parameter* row) {
        return Column{row != nullptr ? menuTitle(*row) : toPlain(title),
                      toHtml(meaning.empty() ? Text::verbatim(name)
                                             : Text::formula("%1 (%2)").arg(meaning).arg(name)),
                      row};
    };
    if (name == "seed" || sweep.plan().varies(name)) {
        const Parameter& row = parameter(name);
        return column(row.title(), row.help, &row);
    }
    if (name == "refused")
        return column(Text::tr("Why it did not run"), {}, nullptr);
    if (name == "version")
        return column(Text::tr("Version of the lab"), {}, nullptr);
    // A result that shares its name with a varied parameter has this prefix.
    constexpr std::string_view prefix = "summary.";
    const std::string leaf = name.substr(name.starts_with(prefix) ? prefix.size() : 0);
    const SummaryField* const field = sweep.experiment().fieldOf(leaf);
    return column(leafTitle(sweep.experiment(), leaf), field != nullptr ? field->meaning : Text(),
                  nullptr);
}

void SweepTableModel::setTable(std::shared_ptr<const SweepTable> table, const Sweep& sweep) {
    beginResetModel();
    table_ = std::move(table);
    columns_.clear();
    for (const std::string& name : table_->columns)
        columns_.push_back(describe(sweep, name));
    orderRows();
    endResetModel();
}

void SweepTableModel::clear() {
    beginResetModel();
    table_ = std::make_shared<SweepTable>();
    columns_.clear();
    order_.clear();
    endResetModel();
}

void SweepTableModel::orderRows() {
    order_.resize(table_->rows.size());
    std::iota(order_.begin(), order_.end(), 0);
    if (sortColumn_ >= 0 && sortColumn_ < columnCount()) {
        const auto isLess = [&](std::size_t first, std::size_t second) {
            const Datum& a = table_->rows[first][sortColumn_];
            const Datum& b = table_->rows[second][sortColumn_];
            return a.number() || b.number() ? a.number() < b.number() : a.toText() < b.toText();
        };
        std::stable_sort(order_.begin(), order_.end(), [&](std::size_t a, std::size_t b) {
            return sortOrder_ == Qt::AscendingOrder ? isLess(a, b) : isLess(b, a);
        });
    }
}

int SweepTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int SweepTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_->columns.size());
}

QVariant SweepTableModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole)
        return {Qt::AlignRight | Qt::AlignVCenter};
    if (role != Qt::DisplayRole || !index.isValid())
        return {};
    const Datum& cell = table_->rows[order_[index.row()]][index.column()];
    if (const auto* const real = std::get_if<double>(&cell.storage()))
        return typedNumber(*real, 6);
    if (const auto* const flag = std::get_if<bool>(&cell.storage()))
        return toPlain(*flag ? Text::tr("Yes") : Text::tr("No"));
    if (const Parameter* const row = columns_[index.column()].parameter;
        row != nullptr && row->kind == Parameter::Kind::Choice)
        return toPlain(choiceTitle(*row, cell.toText()));
    return QString::fromStdString(cell.toText());
}

QVariant SweepTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if ((role != Qt::DisplayRole && role != Qt::ToolTipRole) || orientation != Qt::Horizontal ||
        section < 0 || section >= columnCount())
        return {};
    return role == Qt::DisplayRole ? columns_[section].title : columns_[section].toolTip;
}

void SweepTableModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = column;
    sortOrder_ = order;
    beginResetModel();
    orderRows();
    endResetModel();
}

} // namespace icl::ui
