#include "core/experiments/point_cloud.h"
#include "core/experiments/stages.h"
#include "core/io/delimited.h"
#include "core/io/vectors.h"
#include "core/lab/spelling.h"

#include <numeric>
#include <set>

namespace icl {
namespace {

constexpr std::size_t mostGroups = 200;

std::shared_ptr<const Vectors> load(const Settings& settings, const Context& context,
                                    Result& result) {
    context.progress(Text::tr("Reading the vectors"), 0);
    const std::string vectors = settings.text("vectors");
    const std::string labels = settings.text("labels");
    const std::string column = labels.empty() ? settings.text("label_column") : "";
    // A file counts by its contents, so that an edited one is read again.
    std::string key = "vectors " + column;
    for (const std::string& path : {vectors, labels}) {
        if (!path.empty())
            key +=
                path + (result.inputHashes[path] = sha256OfFile(toPath(path), Vectors::mostBytes));
    }
    const auto bytes = static_cast<double>(std::filesystem::file_size(toPath(vectors)));
    return context.cache.get<Vectors>(
        key, 2 * bytes, context.workers, [&](const Cache::Observer<Vectors>&) {
            Vectors read = readVectors(toPath(vectors), column, context.workers);
            if (!labels.empty())
                readLabels(toPath(labels), read);
            return read;
        });
}

std::size_t distinct(const LabelColumn& column) {
    return std::set(column.values.begin(), column.values.end()).size();
}

/// The named column, or else the first that sorts the points into groups.
const LabelColumn* chooseColumn(const Vectors& vectors, const std::string& wanted) {
    const std::vector<LabelColumn>& columns = vectors.labels;
    const auto chosen =
        std::find_if(columns.begin(), columns.end(), [&](const LabelColumn& column) {
            if (!wanted.empty())
                return namesColumn(wanted, column.name, column.number);
            const std::size_t groups = distinct(column);
            return groups > 1 && groups < column.values.size() && groups <= mostGroups;
        });
    if (chosen != columns.end())
        return &*chosen;
    if (wanted.empty())
        return columns.empty() ? nullptr : columns.data();
    Keys names;
    for (const LabelColumn& column : columns)
        names.push_back(column.name);
    throw InputError(Text::tr("label_column names “%1”, and there is no such column. %2")
                         .arg(excerpt(wanted))
                         .arg(names.empty() ? Text::tr("Give a labels file, or clear it.")
                                            : suggestion(wanted, names)));
}

/// The column as numbers, with gaps; nothing if it holds a word.
std::vector<double> asNumbers(const LabelColumn& column) {
    for (const char mark : {'.', ','}) {
        std::vector<double> numbers;
        for (const std::string& value : column.values) {
            const std::optional<double> number = parseCell(value, mark);
            // "1,234" must not pass for a thousand where the other labels have decimal commas.
            const bool isForeign = mark == '.' && value.find(',') != std::string::npos &&
                                   value.find('.') == std::string::npos;
            if (isForeign || (!number && !trimmed(value).empty() && !isMissingValue(value)))
                break;
            numbers.push_back(number.value_or(NAN));
        }
        if (numbers.size() == column.values.size() &&
            std::any_of(numbers.begin(), numbers.end(),
                        [](double number) { return !std::isnan(number); }))
            return numbers;
    }
    return {};
}

Text groupName(const std::string& label) {
    // White space would leave a blank in the legend.
    return trimmed(label).empty() ? Text::verbatim("“" + label + "”") : excerpt(label);
}

PointCloud makeCloud(const Vectors& vectors, const LabelColumn* column,
                     std::vector<Text>& notices) {
    PointCloud cloud{.points = vectors.points,
                     .groups = {{"points", {}, Look::category(0)}},
                     .groupOfPoint = std::vector<int>(vectors.points.cols())};
    if (column == nullptr)
        return cloud;
    cloud.shade = asNumbers(*column);
    cloud.shadeTitle = parseInteger(column->name) ? Text::tr("Label") : excerpt(column->name);
    cloud.labels = std::max_element(vectors.labels.begin(), vectors.labels.end(),
                                    [](const LabelColumn& a, const LabelColumn& b) {
                                        return distinct(a) < distinct(b);
                                    })
                       ->values;
    const std::size_t groups = distinct(*column);
    if (groups > mostGroups || (!cloud.shade.empty() && 2 * groups > column->values.size())) {
        if (cloud.shade.empty())
            notices.push_back(
                Text::tr(
                    "Column “%1” has more than %2 different labels, too many to colour or compare.")
                    .arg(column->name)
                    .arg(Count{mostGroups}));
        return cloud;
    }
    cloud.groups.clear();
    std::map<std::string, int> groupOfLabel;
    // Groups come in the order of the file, or of their numbers.
    std::vector<std::size_t> order(column->values.size());
    std::iota(order.begin(), order.end(), 0);
    const auto number = [&](std::size_t point) {
        return cloud.shade.empty() || std::isnan(cloud.shade[point])
                   ? std::nullopt
                   : std::optional(cloud.shade[point]);
    };
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t a, std::size_t b) { return number(a) < number(b); });
    for (const std::size_t point : order) {
        const std::optional<double> value = number(point);
        const std::string label = value ? formatReal(*value) : column->values[point];
        const auto [entry, isNew] =
            groupOfLabel.try_emplace(label, static_cast<int>(groupOfLabel.size()));
        if (isNew)
            cloud.groups.push_back({label, groupName(label), Look::category(cloud.groups.size())});
        cloud.groupOfPoint[point] = entry->second;
    }
    return cloud;
}

Text caption(const Eigen::MatrixXd& points, const Projection& projection) {
    const Text kept =
        projection.tsne
            ? Text::tr("Only nearness has meaning (KL %1).")
                  .arg(Text::number(projection.tsne->divergence, 2))
            : Text::tr("The plane keeps %1 of their variance.")
                  .arg(Text::percent(std::round(projection.explained.sum() * 1000) / 1000));
    return Text::joined(
        {Text::tr("%1 points in %2 dimensions.").arg(points.cols()).arg(points.rows()), kept}, " ");
}

Result compute(const Settings& settings, const Context& context) {
    Result result;
    const auto vectors = load(settings, context, result);
    result.notices = vectors->notices;
    const PointCloud cloud =
        makeCloud(*vectors, chooseColumn(*vectors, settings.text("label_column")), result.notices);
    for (const LabelColumn& column : vectors->labels)
        result.offers["label_column"].push_back(column.name);

    Figure heading{.id = "points",
                   .title = settings.text("projection") == "pca"
                                ? Text::tr("Your vectors (PCA)")
                                : Text::tr("Your vectors (t-SNE)")};
    const std::string identity = sha256({reinterpret_cast<const char*>(cloud.points.data()),
                                         cloud.points.size() * sizeof(double)}) +
                                 std::to_string(cloud.points.rows());
    const auto projection = project(cloud, identity, heading, settings, context);
    for (const Text& notice : projectionNotices(*projection, settings))
        result.notices.push_back(notice);
    heading.caption = caption(cloud.points, *projection);
    if (context.detail != Detail::Summary)
        result.figures.push_back(cloudFigure(heading, cloud, *projection));
    context.show([&] { return result; });

    const std::optional<TsneResult>& embedded = projection->tsne;
    result.summary = Datum::Record{
        {"points", cloud.points.cols()},
        {"dimensions", cloud.points.rows()},
        {"kl_divergence", embedded ? Datum(embedded->divergence) : Datum()},
        {"perplexity_used", embedded ? Datum(embedded->perplexity) : Datum()},
        {"explained_variance", embedded ? Datum() : Datum(projection->explained.sum())},
        {"coordinates", columnsOf(projection->coordinates)}};
    if (cloud.groups.size() > 1) {
        context.progress(Text::tr("Measuring distances"), 0);
        const Eigen::MatrixXd distances =
            cloudDistances(cloud, *projection, settings, context.workers);
        Keys names;
        for (const PointCloud::Group& group : cloud.groups)
            names.push_back(group.id);
        result.summary.add("groups", names);
        result.summary.add("distance_table", columnsOf(distances));
        if (context.detail == Detail::Full)
            result.figures.push_back(distanceFigure(cloud, distances, settings));
    }
    result.arrays = {{"coordinates", [projection] {
                          return stages::toArray(projection->coordinates.transpose());
                      }}};
    return result;
}

} // namespace

Experiment embedExperiment() {
    return {.name = "embed",
            .title = Text::tr("Your vectors"),
            .about = Text::tr("Projects your own vectors by t-SNE or PCA, and measures the "
                              "distances between their groups."),
            .page = "concepts",
            .section = Text::tr("The theory"),
            .parameters = projectionKeys() + Keys{"metric", "vectors", "labels", "label_column"},
            .figures = {"points", "distances"},
            .mainField = "kl_divergence",
            .compute = compute,
            .idle = idleProjectionKeys,
            .input = "vectors"};
}

} // namespace icl
