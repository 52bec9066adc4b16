#include "core/experiments/common/stages.h"
#include "core/experiments/context_length/entropy_parts.h"
#include "core/experiments/context_length/length_stages.h"
#include "core/experiments/real_models/model_job.h"
#include "core/experiments/real_models/probes.h"
#include "core/math/power_law.h"
#include "core/tasks/pretraining.h"

namespace icl::jobs {
namespace {

/// At each length, each place has a column: the final state, and below it the loss.
using Readings = std::vector<Eigen::MatrixXd>;

/// This is fitted to the places, or to all but a group of them.
struct TextFit {
    std::vector<Sample> losses;
    std::vector<double> entropies;
    std::optional<PowerLaw> law;
    std::optional<LineFit> line;
};

/// A few of a model's coordinates may be far wider than the rest, and then decide every distance.
/// Scaled states give each coordinate the same variance.
enum class States { Raw, Scaled };

/// Returns the share of the variance that lies in the three widest coordinates.
double topThreeShare(const Eigen::MatrixXd& states) {
    Eigen::VectorXd variances =
        (states.colwise() - states.rowwise().mean()).rowwise().squaredNorm();
    std::sort(variances.begin(), variances.end());
    const double all = variances.sum();
    return all > 0
               ? std::min(1.0,
                          variances.tail(std::min<Eigen::Index>(3, variances.size())).sum() / all)
               : 0;
}

/// Says whether the last character is no white space, by Unicode's list.
bool endsVisibly(std::string_view text) {
    static const Keys spaces = [] {
        Keys all{"\u0085", "\u00A0", "\u1680", "\u180E", "\u2028",
                 "\u2029", "\u202F", "\u205F", "\u3000"};
        for (int last = 0x80; last <= 0x8A; ++last) // These are U+2000 to U+200A.
            all.push_back(std::string("\xE2\x80") + static_cast<char>(last));
        return all;
    }();
    return static_cast<unsigned char>(text.back()) > ' ' &&
           std::none_of(spaces.begin(), spaces.end(),
                        [&](const std::string& space) { return text.ends_with(space); });
}

lm::Tokens tokenise(ModelJob& job, std::string_view text) {
    // No word runs on from a visible character into a space or a line break, so the text can be cut
    // there.
    constexpr std::size_t pieceSize = 1 << 18;

    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        std::size_t end = pieceSize;
        while (end < text.size() &&
               !((text[end] == '\n' || text[end] == ' ') && endsVisibly(text.substr(0, end))))
            ++end;
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(pieces.back().size());
    }
    std::vector<lm::Tokens> parts(pieces.size());
    job.context.workers.forEach(std::ssize(pieces), [&](Count piece) {
        parts[piece] = piece == 0 ? job.tokenizer().encode(pieces[piece])
                                  : job.tokenizer().encodeFollowing(pieces[piece]);
    });
    lm::Tokens tokens;
    for (const lm::Tokens& part : parts)
        tokens.insert(tokens.end(), part.begin(), part.end());
    return tokens;
}

std::vector<double> meansOf(const std::vector<Sample>& samples) {
    std::vector<double> means;
    means.reserve(samples.size());
    for (const Sample& sample : samples)
        means.push_back(sample.mean());
    return means;
}

class TextProbe {
public:
    TextProbe(const Settings& settings, const Context& context)
        : job_(settings, context), lengths_(fittingLengths(job_, job_.config().window)) {
        job_.ablate();
        const std::string text = readText(job_);
        tokens_ = tokenise(job_, text);
        if (std::ssize(tokens_) < lengths_.back() + 2)
            throw InputError(Text::tr("The text has %1 tokens, and a context of %2 needs more. "
                                      "Choose a longer text, or lower gpt2_lengths.")
                                 .arg(std::ssize(tokens_))
                                 .arg(lengths_.back()));
        places_ = drawPlaces(lengths_.back(), std::ssize(tokens_), settings.count("gpt2_states"),
                             Random(stages::stream(settings, "places"), 0));
        if (std::ssize(places_) < settings.count("gpt2_states"))
            job_.note({Text::tr("The text has room for only %1 places.").arg(std::ssize(places_))});
        key_ = "states " + job_.identity() + sha256(text) +
               settings.fingerprint({"seed", "gpt2_states"}) + std::to_string(lengths_.back()) +
               " ";
    }

    Result run() {
        const lm::Config& config = job_.config();
        const auto count = static_cast<double>(places_.size());
        const double stateBytes = sizeof(double) * count * static_cast<double>(config.width + 1) *
                                  static_cast<double>(lengths_.size() + 3);
        requireRoom(job_.inferenceBytes(lengths_.back()) + stateBytes);
        std::vector<std::vector<double>> kept;
        for (const int length : lengths_) {
            job_.context.workers.checkpoint();
            kept.push_back(
                job_.store.numbers(key_ + std::to_string(length)).value_or(std::vector<double>()));
            const double each = config.operations(length, length / 2.0, 1);
            const Count finished = std::ssize(kept.back()) / (config.width + 1);
            job_.plan(each * count, each * static_cast<double>(finished));
        }
        job_.start(job_.inferenceBytes(lengths_.back()) + stateBytes);
        for (std::size_t index = 0; index < lengths_.size(); ++index) {
            read(lengths_[index], std::move(kept[index]));
            job_.context.show(
                [&] { return Result{.figures = {lossFigure(fitLosses(allPlaces()))}}; });
        }
        return conclude();
    }

private:
    static constexpr Count groups = 10;

    void read(int length, std::vector<double> numbers) {
        const Count rows = job_.config().width + 1;
        const auto rest = std::span(places_).subspan(std::ssize(numbers) / rows);
        const auto save = [&] { job_.store.keep(key_ + std::to_string(length), numbers); };
        SavePace pace(5);
        lm::forWindows(tokens_, rest, length, [&](const lm::Batch& batch) {
            const lm::MatrixView states = job_.decoder().states(batch);
            const std::vector<double> scores = job_.decoder().head().score(states, batch.targets());
            for (Count place = 0; place < states.cols(); ++place) {
                numbers.insert(numbers.end(), states.col(place).begin(), states.col(place).end());
                numbers.push_back(-scores[place]);
            }
            pace.now(save);
            job_.advance(Text::tr("Reading with $l$ = %1").arg(length),
                         static_cast<double>(states.cols()) *
                             job_.config().operations(length, length / 2.0, 1));
        });
        if (!rest.empty())
            save();
        readings_.emplace_back(
            Eigen::Map<Eigen::MatrixXd>(numbers.data(), rows, std::ssize(places_)));
    }

    /// With `leftOut`, every tenth place from that one on is left out.
    std::vector<Count> allPlaces(Count leftOut = -1) const {
        std::vector<Count> columns;
        for (Count column = 0; column < std::ssize(places_); ++column) {
            if (column % groups != leftOut)
                columns.push_back(column);
        }
        return columns;
    }

    StateCloud cloudOf(const Eigen::MatrixXd& reading, const std::vector<Count>& columns,
                       States kind) const {
        Eigen::MatrixXd states = reading(Eigen::seqN(0, job_.config().width), columns);
        if (kind == States::Scaled) {
            const Eigen::ArrayXd spreads =
                (states.colwise() - states.rowwise().mean()).rowwise().norm();
            states.array().colwise() /= (spreads > 0).select(spreads, 1);
        }
        return StateCloud(states, job_.context.workers);
    }

    TextFit fitLosses(const std::vector<Count>& columns) const {
        TextFit fit;
        for (const Eigen::MatrixXd& reading : readings_) {
            Sample& loss = fit.losses.emplace_back();
            for (const Count column : columns)
                loss.add(reading(reading.rows() - 1, column));
        }
        fit.law = PowerLaw::fit(
            std::vector<double>(lengths_.begin(), lengths_.begin() + std::ssize(readings_)),
            meansOf(fit.losses));
        return fit;
    }

    TextFit fitAll(const std::vector<Count>& columns, States kind, double bandwidth,
                   std::vector<double>* errors = nullptr) const {
        TextFit fit = fitLosses(columns);
        for (const Eigen::MatrixXd& reading : readings_) {
            const EntropyEstimate found =
                cloudOf(reading, columns, kind).estimate({&bandwidth, 1}, job_.context.workers)[0];
            fit.entropies.push_back(found.entropy);
            if (errors != nullptr)
                errors->push_back(found.error);
        }
        fit.line = LineFit::of(fit.entropies, meansOf(fit.losses));
        return fit;
    }

    Figure lossFigure(const TextFit& fit) const {
        Series points{"loss",
                      Text::tr("Measured, ±1 s.e."),
                      Series::Kind::Points,
                      {.marker = Marker::Circle, .weight = 1.2}};
        for (std::size_t index = 0; index < fit.losses.size(); ++index)
            stages::addWithError(points, lengths_[index], fit.losses[index].mean(),
                                 fit.losses[index].standardError().value_or(NAN));
        Figure figure{.id = "curve",
                      .title = Text::tr("Cross-entropy against context length"),
                      .caption = Text::tr("At $N$ = %3 places, it goes from %1 to %2 nats.")
                                     .arg(Text::fixed(points.y.front(), 2))
                                     .arg(Text::fixed(points.y.back(), 2))
                                     .arg(std::ssize(places_)),
                      .x = stages::lengthAxis(lengths_),
                      .y = {.title = Text::tr("Loss (nats)")},
                      .series = {points}};
        if (!fit.law)
            return figure;
        Series curve{"law",
                     Text::formula("$C + A l^{−α}$"),
                     Series::Kind::Line,
                     {.hue = Hue::Black, .dash = Dash::Dashed, .weight = 0.6}};
        for (int step = 0; step <= 60; ++step) {
            const double length =
                points.x.front() * std::pow(points.x.back() / points.x.front(), step / 60.0);
            curve.add(length, fit.law->at(length));
        }
        figure.series.push_back(curve);
        const Text law = fit.law->isAtLimit()
                             ? Text::tr("These points do not settle a power law.")
                             : Text::tr("The fit has $C$ = %1, $A$ = %2 and $α$ = %3.")
                                   .arg(Text::number(fit.law->floor))
                                   .arg(Text::number(fit.law->scale))
                                   .arg(Text::number(fit.law->exponent, 2));
        figure.caption = Text::joined({figure.caption, law}, " ");
        return figure;
    }

    Figure entropyFigure(const TextFit& fit, const std::vector<double>& errors, double bandwidth,
                         double ceiling) const {
        Figure figure = entropyOnLengthFigure(lengths_, fit.entropies, errors, ceiling);
        figure.caption = Text::tr("It goes from %1 to %2 nats, at $b$ = %3.")
                             .arg(Text::fixed(fit.entropies.front(), 2))
                             .arg(Text::fixed(fit.entropies.back(), 2))
                             .arg(Text::number(bandwidth, 2));
        return figure;
    }

    /// Adds the fits' numbers, with standard errors by the jackknife over groups of places.
    void addFits(const TextFit& fit, States kind, double bandwidth) {
        std::vector<TextFit> partial;
        for (Count group = 0; std::ssize(places_) >= groups && group < groups; ++group) {
            job_.context.progress(Text::tr("Measuring entropy"),
                                  static_cast<double>(group) / groups);
            partial.push_back(fitAll(allPlaces(group), kind, bandwidth));
        }
        const auto add = [&](const std::string& name,
                             const std::function<double(const TextFit&)>& part) {
            Sample spread;
            for (const TextFit& each : partial)
                spread.add(part(each));
            job_.result.summary.add(name, part(fit));
            job_.result.summary.add(name + "_error",
                                    (groups - 1) * spread.standardError().value_or(NAN));
        };
        const std::string prefix = kind == States::Scaled ? "scaled_" : "";
        add(prefix + "slope",
            [](const TextFit& each) { return each.line ? each.line->slope : NAN; });
        add(prefix + "correlation", [](const TextFit& each) {
            return each.line ? each.line->correlation.value_or(NAN) : NAN;
        });
        if (kind == States::Scaled)
            return;
        add("intercept",
            [](const TextFit& each) { return each.line ? each.line->intercept : NAN; });
        add("fit_c", [](const TextFit& each) { return each.law ? each.law->floor : NAN; });
        add("fit_a", [](const TextFit& each) { return each.law ? each.law->scale : NAN; });
        add("fit_alpha", [](const TextFit& each) { return each.law ? each.law->exponent : NAN; });
    }

    /// Adds the fit of the scaled states to the summary, and returns its figure.
    Figure fitScaled() {
        const StateCloud longest = cloudOf(readings_.back(), allPlaces(), States::Scaled);
        const double bandwidth = chooseBandwidth({&longest, 1}, job_.context.workers).bandwidth;
        std::vector<double> errors;
        const TextFit fit = fitAll(allPlaces(), States::Scaled, bandwidth, &errors);
        std::vector<double> shares;
        for (const Eigen::MatrixXd& reading : readings_)
            shares.push_back(topThreeShare(reading.topRows(job_.config().width)));
        Datum& summary = job_.result.summary;
        summary.add("top_three_share", shares);
        summary.add("scaled_entropy", fit.entropies);
        summary.add("scaled_entropy_error", errors);
        addFits(fit, States::Scaled, bandwidth);
        Figure figure = lossOnEntropyFigure(lengths_, fit.entropies, fit.losses);
        figure.id = "scaled-fit";
        figure.title = Text::tr("The same, with every coordinate scaled alike");
        figure.caption =
            Text::joined({Text::tr("Unscaled, 3 of the %1 coordinates hold %2 of the variance.")
                              .arg(job_.config().width)
                              .arg(Text::percent(shares.back())),
                          figure.caption},
                         " ");
        return figure;
    }

    Result conclude() {
        const StateCloud longest = cloudOf(readings_.back(), allPlaces(), States::Raw);
        const BandwidthChoice choice = settleBandwidth({&longest, 1}, job_.settings, job_.context);
        std::vector<double> errors;
        const TextFit fit = fitAll(allPlaces(), States::Raw, choice.bandwidth, &errors);
        const std::vector<double> losses = meansOf(fit.losses);
        const double ceiling = std::log(static_cast<double>(places_.size()));
        Result& result = job_.result;
        result.summary = Datum::Record{
            {"lengths", lengths_}, {"entropy", fit.entropies}, {"entropy_error", errors}};
        result.summary.addMeans("loss", fit.losses);
        result.summary.add(
            "best_length",
            lengths_[std::min_element(losses.begin(), losses.end()) - losses.begin()]);
        result.summary.add("bandwidth", choice.bandwidth);
        result.summary.add("ceiling", ceiling);
        addFits(fit, States::Raw, choice.bandwidth);
        const Figure scaled = fitScaled();
        job_.note(entropyNotices(
            choice, *std::max_element(fit.entropies.begin(), fit.entropies.end()), ceiling));
        if (job_.context.detail == Detail::Summary)
            return job_.finish();
        result.figures = {lossFigure(fit), entropyFigure(fit, errors, choice.bandwidth, ceiling),
                          lossOnEntropyFigure(lengths_, fit.entropies, fit.losses), scaled};
        result.arrays = {
            {"states", [states = Eigen::MatrixXd(readings_.back().topRows(job_.config().width))] {
                 return stages::toArray(states.transpose());
             }}};
        std::string csv = "token_index\n";
        for (const Count place : places_)
            csv += std::to_string(place) + "\n";
        result.files = {NamedFile::holding("places.csv", csv)};
        return job_.finish();
    }

    ModelJob job_;
    std::vector<int> lengths_;
    lm::Tokens tokens_;
    std::vector<Count> places_;
    std::string key_;
    Readings readings_;
};

} // namespace

Result probeText(const Settings& settings, const Context& context) {
    return TextProbe(settings, context).run();
}

} // namespace icl::jobs
