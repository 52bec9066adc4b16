#include "core/experiments/common/stages.h"

namespace icl::stages {

Stream stream(const Settings& settings, std::string_view purpose) {
    return {static_cast<std::uint64_t>(settings.count("seed")), purpose};
}

Array toArray(const Eigen::MatrixXd& matrix) {
    const auto byRows = matrix.reshaped<Eigen::RowMajor>();
    return {static_cast<std::size_t>(matrix.rows()), static_cast<std::size_t>(matrix.cols()),
            std::vector<double>(byRows.begin(), byRows.end())};
}

void addWithError(Series& series, double x, double mean, double error) {
    series.add(x, mean, {mean - error, mean + error});
}

bool hasErrors(const Series& series) {
    return std::any_of(series.low.begin(), series.low.end(),
                       [](double low) { return std::isfinite(low); });
}

Context partOf(const Context& context, Count part, Count parts) {
    Context inner = context;
    inner.onProgress = [&context, part, parts](const Text& stage, double share) {
        context.progress(stage, (static_cast<double>(part) + share) / static_cast<double>(parts));
    };
    return inner;
}

Text mixInWords(int similar, int different) {
    const Text pattern = similar + different == 0 ? Text::tr("none")
                         : different == 0         ? Text::tr("%1 like")
                         : similar == 0           ? Text::tr("%2 unlike")
                                                  : Text::tr("%1 like + %2 unlike");
    return pattern.arg(similar).arg(different);
}

SummaryFields noted(SummaryFields fields, const Text& sentence) {
    for (SummaryField& field : fields)
        field.meaning = Text::joined({field.meaning, sentence}, " ");
    return fields;
}

SummaryFields onlyWith(std::string_view setting, SummaryFields fields) {
    return noted(std::move(fields), Text::tr("Only %1 gives it.").arg(setting));
}

Parameter::Group filesGroup() {
    return {"files", Text::tr("Reading your files")};
}

} // namespace icl::stages
