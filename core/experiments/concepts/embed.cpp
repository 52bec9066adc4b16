#include "core/experiments/common/stages.h"
#include "core/experiments/concepts/user_vectors.h"

namespace icl {
namespace {

Text embedCaption(const Eigen::MatrixXd& points, const Projection& projection) {
    const Text kept =
        projection.tsne
            ? Text::tr("Only nearness has meaning (KL %1).")
                  .arg(Text::number(projection.tsne->divergence, 2))
            : Text::tr("The plane keeps %1 of their variance.")
                  .arg(Text::percent(std::round(projection.explained.sum() * 1000) / 1000));
    return Text::joined(
        {Text::tr("%1 points in %2 dimensions.").arg(points.cols()).arg(points.rows()), kept}, " ");
}

Result runEmbed(const Settings& settings, const Context& context) {
    Result result;
    const auto [vectors, identity] = loadVectors(settings, context, result);

    const PointCloud cloud = labelledCloud(
        *vectors, chooseLabelColumn(*vectors, settings.text("label_column"), result.notices),
        result.notices);

    Figure heading{.id = "points",
                   .title = settings.text("projection") == "pca"
                                ? Text::tr("Your vectors (PCA)")
                                : Text::tr("Your vectors (t-SNE)")};
    const auto projection = project(cloud, identity, heading, settings, context);
    for (const Text& notice : projectionNotices(*projection, settings))
        result.notices.push_back(notice);
    heading.caption = embedCaption(cloud.points, *projection);
    if (context.detail != Detail::Summary)
        result.figures.push_back(cloudFigure(heading, cloud, *projection));
    context.show([&] { return result; });

    const std::optional<TsneResult>& embedded = projection->tsne;
    result.summary = Datum::Record{
        {"points", cloud.points.cols()},
        {"dimensions", cloud.points.rows()},
        {"kl_divergence", embedded ? Datum(embedded->divergence) : Datum()},
        {"perplexity_used", projection->perplexityUsed()},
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

Equation embedEquation(const Settings& settings) {
    const Text point = Text::tr("Do your own vectors fall into groups? Each point is one of them.");
    if (settings.text("projection") == "pca")
        return {Text::formula(R"(\text{max}_{‖v‖=1} \sum_i (v · (x_i − \bar{x}))^2)"),
                Text::tr("PCA shows the two directions in which the points spread most."),
                Text::tr("Beside Song et al., Fig. 4"), point};
    return {
        Text::formula(
            R"(\text{min}_y \sum_{i≠j} p_{ij} \text{ln} \frac{p_{ij}}{q_{ij}}\quad q_{ij} ∝ \frac{1}{1 + ‖y_i − y_j‖^2})"),
        Text::tr("t-SNE places the points so that each keeps up to about %1 near neighbours.")
            .arg(Text::number(settings.real("perplexity"))),
        Text::tr("Song et al., Fig. 4")};
}

SummaryFields embedFields() {
    return {
        {"points", Text::tr("Points"), Text::tr("Your file has this many points.")},
        {"dimensions", Text::tr("Dimensions"), Text::tr("Each point has this many coordinates.")},
        {"kl_divergence", Text::tr("KL divergence"),
         Text::tr("This is the KL divergence that t-SNE ends with, in nats. It is null with "
                  "projection=pca.")},
        perplexityField(),
        {"explained_variance", Text::tr("Variance kept"),
         Text::tr("The plane keeps this share of the points' variance. It is null unless "
                  "projection=pca."),
         SummaryField::Share},
        {"coordinates", Text::tr("Coordinate"),
         Text::tr("This lists each point's two coordinates in the plane, in the file's order.")},
        {"groups", Text::tr("Groups"),
         Text::tr("This lists the labels of the groups. It is absent with fewer than two groups.")},
        {"distance_table", Text::tr("Distance"),
         Text::tr("This square table holds the least distance between any two groups, by the "
                  "chosen metric. It is absent with fewer than two groups.")}};
}

} // namespace

Experiment embedExperiment() {
    return {.name = "embed",
            .title = Text::tr("Your vectors"),
            .about = Text::tr("Projects your own vectors by t-SNE or PCA, and measures the "
                              "distances between their groups."),
            .page = "concepts",
            .section = Text::tr("When it works"),
            .parameters =
                projectionKeys() + Keys{"metric", "vectors", "labels", "label_column", "encoding"},
            .figures = {"points", "distances"},
            .fields = embedFields(),
            .mainField = "kl_divergence",
            .compute = runEmbed,
            .idle = idleProjectionKeys,
            .input = "vectors",
            .views = {{Text::tr("Your vectors"), embedEquation}},
            .ownGroup = "vectors",
            .mainKeys = {"projection", "perplexity", "metric"},
            .outputs = [](const Settings&) { return Keys{"coordinates.npy"}; }};
}

} // namespace icl
