#include "core/experiments/real_models/induction_heads.h"

#include "core/experiments/common/evidence.h"
#include "core/experiments/common/stages.h"

#include <numeric>

namespace icl::jobs {
namespace {

constexpr Count repeatedTexts = 8;
constexpr std::size_t strongestCount = 5;

std::vector<double> repeatLosses(const std::vector<lm::RepeatedText::Reading>& readings) {
    std::vector<double> losses;
    losses.reserve(readings.size());
    for (const lm::RepeatedText::Reading& reading : readings)
        losses.push_back(reading.repeatLoss());
    return losses;
}

Series lossByPlace(Series line, const std::vector<lm::RepeatedText::Reading>& readings) {
    for (std::size_t place = 0; place < readings[0].losses.size(); ++place) {
        Sample loss;
        for (const lm::RepeatedText::Reading& reading : readings)
            loss.add(reading.losses[place]);
        stages::addWithError(line, static_cast<double>(place + 1), loss.mean(),
                             loss.standardError().value_or(NAN));
    }
    return line;
}

} // namespace

InductionHeads::InductionHeads(ModelJob& job)
    : job_(job), length_(std::min<Count>(25, (job.config().window - 1) / 2)) {}

void InductionHeads::plan() const {
    const auto size = static_cast<double>(2 * length_);
    job_.plan((job_.silence().heads.empty() ? 1 : 3) * repeatedTexts *
              job_.config().operations(size, size / 2, size));
}

InductionHeads::Readings
InductionHeads::readAll(const std::string& key,
                        const std::function<lm::Heads(Count text)>& silenced) {
    const auto size = static_cast<double>(2 * length_);
    const lm::Token vocabulary =
        std::min(job_.tokenizer().size(), static_cast<lm::Token>(job_.config().vocabulary));
    return *job_.context.cache.get<Readings>(
        "repeats " + key + job_.settings.fingerprint({"seed"}), 1e5, job_.context.workers,
        [&](const auto&) {
            Readings all;
            for (Count text = 0; text < repeatedTexts; ++text) {
                const lm::RepeatedText repeated(
                    job_.folder().startToken(), vocabulary, length_,
                    Random(stages::stream(job_.settings, "repeats"), text));
                all.push_back(repeated.read(job_.decoder(), silenced(text)));
                job_.advance(Text::tr("Reading repeated tokens"),
                             job_.config().operations(size, size / 2, size));
            }
            return all;
        });
}

void InductionHeads::measureScores() {
    whole_ = readAll("whole " + job_.folder().identity(), [](Count) { return lm::Heads(); });
    scores_.resize(whole_[0].inductionScores.size());
    for (const lm::RepeatedText::Reading& reading : whole_) {
        for (std::size_t head = 0; head < scores_.size(); ++head)
            scores_[head].add(reading.inductionScores[head]);
    }
}

void InductionHeads::measureSilence() {
    const lm::Heads& heads = job_.silence().heads;
    if (heads.empty())
        return;
    const std::vector<lm::HeadId> spared = strongest();
    silenced_ = readAll("silenced " + job_.identity(), [&](Count) { return heads; });
    control_ = readAll("control " + job_.identity(), [&](Count text) {
        return lm::controlHeads(job_.config(), heads, {spared.begin(), spared.end()},
                                Random(stages::stream(job_.settings, "control heads"), text));
    });
}

std::vector<lm::HeadId> InductionHeads::strongest() const {
    std::vector<Count> order(scores_.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](Count a, Count b) { return scores_[a].mean() > scores_[b].mean(); });
    std::vector<lm::HeadId> heads;
    for (const Count index : std::span(order).first(std::min(strongestCount, order.size())))
        heads.push_back({index / job_.config().heads, index % job_.config().heads});
    return heads;
}

Figure::Handover InductionHeads::button(const std::string& tab) const {
    if (!job_.silence().heads.empty())
        return {Text::tr("Hear all heads"), {"ablate="}, tab};
    Keys names;
    for (const lm::HeadId head : strongest())
        names.push_back(headKey(head));
    return {
        Text::tr("Silence the top %1").arg(std::ssize(names)), {"ablate=" + join(names, ",")}, tab};
}

Figure InductionHeads::scoresFigure() const {
    const lm::Config& config = job_.config();
    AttentionView heads{.layers = static_cast<int>(config.layers)};
    for (Count index = 0; index < std::ssize(scores_); ++index)
        heads.heads.push_back({.isSilenced = job_.silence().heads.contains(
                                   {index / config.heads, index % config.heads})});
    Figure figure{.id = "induction",
                  .title = Text::tr("Which heads look for the previous copy"),
                  .x = {.title = Text::tr("Layer"),
                        .low = -0.5,
                        .high = static_cast<double>(config.layers) - 0.5,
                        .whole = true},
                  .y = {.title = Text::tr("Head"),
                        .low = -0.5,
                        .high = static_cast<double>(config.heads) - 0.5,
                        .whole = true,
                        .reversed = true},
                  .gradient = Gradient{Text::tr("Induction score")},
                  .clickSets = "ablate"};
    HeatMap heat{.x = std::vector<double>(config.layers), .y = std::vector<double>(config.heads)};
    std::iota(heat.x.begin(), heat.x.end(), 0.0);
    std::iota(heat.y.begin(), heat.y.end(), 0.0);
    Series silenced{"silenced",
                    Text::tr("Silenced"),
                    Series::Kind::Points,
                    {.hue = Hue::Vermilion, .marker = Marker::Saltire, .weight = 1.4}};
    for (Count head = 0; head < config.heads; ++head) {
        for (Count layer = 0; layer < config.layers; ++layer) {
            const Count index = layer * config.heads + head;
            const Interval interval = scores_[index].interval().value_or(Interval());
            heat.values.push_back(scores_[index].mean());
            heat.low.push_back(std::max(0.0, interval.low));
            heat.high.push_back(std::min(1.0, interval.high));
            heat.tags.push_back(std::ssize(figure.clickValues));
            figure.clickValues.push_back(heads.toggled(index));
            if (heads.heads[index].isSilenced) {
                silenced.add(static_cast<double>(layer), static_cast<double>(head));
                silenced.tags.push_back(heat.tags.back());
            }
        }
    }
    figure.heat = heat;
    if (!silenced.x.empty())
        figure.series = {silenced};
    Keys names;
    for (const lm::HeadId head : strongest()) {
        if (scores_[head.layer * config.heads + head.head].mean() >= strongScore)
            names.push_back(headKey(head));
    }
    figure.caption =
        (names.empty()
             ? Text::tr("No head of %1 gives even %3 to the token after the previous copy.")
             : Text::tr("The strongest induction heads of %1 are %2, written as layer.head."))
            .arg(job_.modelName())
            .arg(join(names, ", "))
            .arg(Text::percent(strongScore));
    return figure;
}

Figure InductionHeads::lossFigure() const {
    const auto nats = [](const std::vector<double>& losses) {
        return Text::fixed(Sample::of(losses).mean(), 2);
    };
    std::vector<double> firstCopy;
    for (const lm::RepeatedText::Reading& reading : whole_)
        firstCopy.push_back(Sample::of(std::span(reading.losses).first(length_)).mean());
    Figure figure{
        .id = "repeat",
        .title = Text::tr("Random tokens, given twice"),
        .x = {.title = Text::tr("Token"), .low = 1, .high = 2 * length_, .whole = true},
        .y = {.title = Text::tr("Loss (nats), ±1 s.e."), .low = 0},
        .series = {lossByPlace(
            {"whole", Text::tr("All heads"), Series::Kind::Line, {.weight = 1.2}}, whole_)},
        .handover = button("gpt2-induction")};
    std::vector<Text> caption{
        Text::tr("The loss is %1 nats on the first copy, and %2 on the second.")
            .arg(nats(firstCopy))
            .arg(nats(repeatLosses(whole_)))};
    if (!silenced_.empty()) {
        figure.series.push_back(lossByPlace({"silenced",
                                             Text::tr("Your heads silenced"),
                                             Series::Kind::Line,
                                             {.hue = Hue::Vermilion, .weight = 1.2}},
                                            silenced_));
        figure.series.push_back(lossByPlace({"control",
                                             Text::tr("As many others silenced"),
                                             Series::Kind::Line,
                                             {.hue = Hue::Grey, .dash = Dash::Dashed}},
                                            control_));
        const int sign =
            evidence::sign(evidence::differences(repeatLosses(silenced_), repeatLosses(control_)));
        caption.push_back(
            (sign > 0
                 ? Text::tr(
                       "With your heads silenced it is %1. Silencing as many others gives only %2.")
             : sign < 0
                 ? Text::tr(
                       "With your heads silenced it is %1. Silencing as many others gives even %2.")
                 : Text::tr("With your heads silenced it is %1. Silencing as many others gives %2: "
                            "within the noise."))
                .arg(nats(repeatLosses(silenced_)))
                .arg(nats(repeatLosses(control_))));
    }
    figure.series.push_back(Series::upright("second", Text::tr("The second copy starts"),
                                            static_cast<double>(length_) + 0.5, Look::guide()));
    figure.caption = evidence::sentences(caption);
    return figure;
}

void InductionHeads::summarise(Datum& summary) const {
    Datum::List means;
    Datum::List errors;
    for (Count layer = 0; layer < job_.config().layers; ++layer) {
        const auto first = scores_.begin() + layer * job_.config().heads;
        Datum own;
        own.addMeans("scores", {first, first + job_.config().heads});
        means.push_back(own["scores"]);
        errors.push_back(own["scores_error"]);
    }
    summary.add("induction_scores", means);
    summary.add("induction_scores_error", errors);
    Keys names;
    for (const lm::HeadId head : strongest())
        names.push_back(headKey(head));
    summary.add("strongest_heads", names);
    const std::vector<double> whole = repeatLosses(whole_);
    const std::vector<double> own = silenced_.empty() ? whole : repeatLosses(silenced_);
    const std::vector<double> control = control_.empty() ? whole : repeatLosses(control_);
    summary.addMean("repeat_loss", Sample::of(own));
    summary.addMean("repeat_loss_whole", Sample::of(whole));
    summary.addMean("repeat_loss_control", Sample::of(control));
    summary.addMean("repeat_loss_excess", evidence::differences(own, control));
}

SummaryFields InductionHeads::fields() {
    return {
        {"induction_scores", Text::tr("Induction score"),
         Text::tr("For each layer, this lists each head's mean attention to the token after the "
                  "previous copy, on random tokens given twice. No head is silenced for it."),
         SummaryField::WithError},
        {"strongest_heads", Text::tr("Strongest heads"),
         Text::tr("This lists the five heads with the highest scores, as ablate takes them.")},
        {"repeat_loss", Text::tr("Loss on the second copy"),
         Text::tr("This is the mean loss on the second copy after its first token, in nats, with "
                  "the heads of ablate silenced."),
         SummaryField::WithError},
        {"repeat_loss_whole", Text::tr("The same, with all heads"),
         Text::tr("This is the same with no head silenced."), SummaryField::WithError},
        {"repeat_loss_control", Text::tr("The same, without other heads"),
         Text::tr("This is the same with as many other heads of the same layers silenced. They are "
                  "drawn anew for each text, and are none of the strongest."),
         SummaryField::WithError},
        {"repeat_loss_excess", Text::tr("Loss over the control"),
         Text::tr("This is repeat_loss less repeat_loss_control, paired by text."),
         SummaryField::WithError}};
}

} // namespace icl::jobs
