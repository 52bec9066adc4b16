#include "core/experiments/context_length/length_stages.h"
#include "core/experiments/real_models/model_job.h"
#include "core/experiments/real_models/probes.h"
#include "core/experiments/real_models/recall_report.h"
#include "core/tasks/retrieval.h"

#include <list>
#include <numeric>

namespace icl::jobs {
namespace {

/// One model reads every list at every length. The locality has no part in this.
class Recalling {
public:
    Recalling(Settings settings, const Context& context)
        : settings_(std::move(settings)), job_(settings_, context) {
        for (Count list = 0; list < settings_.count("gpt2_states"); ++list)
            lists_.emplace_back(settings_.count("facts"),
                                Random(stages::stream(settings_, "retrieval"), list));
    }

    ModelJob& job() { return job_; }

    /// Returns the most tokens that a question has, with so many facts in view.
    Count tokensAt(int length) const {
        const lm::PromptFormat format = job_.plainFormat();
        Count longest = 0;
        for (const lm::FactList& list : lists_) {
            job_.context.workers.checkpoint();
            longest = std::max(longest, list.tokens(format, length));
        }
        return longest;
    }

    /// Returns the memory that it needs.
    double plan(const std::vector<int>& lengths) {
        const lm::PromptFormat format = job_.plainFormat();
        lengths_ = lengths;
        key_ = "recall " + job_.identity() + settings_.fingerprint({"seed", "facts"});
        for (const int length : lengths_) {
            const auto size = static_cast<double>(lists_[0].tokens(format, length) + length);
            listOperations_ += job_.config().operations(size, size / 2, length) +
                               2 * job_.config().readingOperations();
            key_ += " " + std::to_string(length);
        }
        hits_ = job_.store.numbers(key_).value_or(std::vector<double>());
        job_.plan(listOperations_ * static_cast<double>(lists_.size()),
                  listOperations_ * static_cast<double>(finished()));
        return job_.inferenceBytes(tokensAt(lengths_.back()));
    }

    /// `onList` is called now and then, as the lists are finished.
    void measure(const std::function<void()>& onList) {
        const lm::PromptFormat format = job_.plainFormat();
        SavePace pace(5);
        for (Count list = finished(); list < std::ssize(lists_); ++list) {
            for (const int length : lengths_) {
                const std::vector<double> own =
                    lists_[list].recalled(job_.decoder(), format, length);
                hits_.insert(hits_.end(), own.begin(), own.end());
            }
            const auto save = [&] { job_.store.keep(key_, hits_); };
            list + 1 == std::ssize(lists_) ? save() : pace.now(save);
            job_.advance(Text::tr("%1 recalls facts").arg(job_.modelName()), listOperations_);
            onList();
        }
        job_.release();
    }

    Recall::OfModel soFar() const {
        Recall::OfModel made{settings_.text("model"), job_.config().weightBytes()};
        for (Count list = 0; list < finished(); ++list) {
            std::string& marks = made.lists.emplace_back();
            for (const double hit : std::span(hits_).subspan(list * questions(), questions()))
                marks += hit > 0 ? '1' : '0';
        }
        return made;
    }

private:
    Count questions() const { return std::accumulate(lengths_.begin(), lengths_.end(), Count{0}); }
    Count finished() const {
        return std::min<Count>(std::ssize(hits_) / questions(), std::ssize(lists_));
    }

    Settings settings_;
    ModelJob job_;
    std::vector<int> lengths_;
    std::vector<lm::FactList> lists_;
    std::string key_;
    double listOperations_ = 0;
    std::vector<double> hits_;
};

} // namespace

Result probeRetrieval(const Settings& settings, const Context& context) {
    constexpr std::size_t mostModels = 8;
    // A length beyond the list sees all of it.
    Recall recall{stages::lengths(settings, "gpt2_lengths")};
    for (int& length : recall.lengths)
        length = std::min(length, settings.integer("facts"));
    recall.lengths.erase(std::unique(recall.lengths.begin(), recall.lengths.end()),
                         recall.lengths.end());
    const Keys names = Keys{settings.text("model")} + parseItems(settings.text("other_models"));
    if (names.size() > mostModels)
        throw InputError(Text::tr("%1 models can be compared. List fewer in other_models.")
                             .arg(Count{mostModels}));

    std::list<Recalling> models;
    for (const std::string& name : names) {
        Settings own = settings;
        own.set("model", name);
        ModelJob& added = models.emplace_back(own, context).job();
        // A head's number means something in one model only.
        models.size() == 1 ? added.ablate() : added.follow(models.front().job());
    }
    ModelJob& job = models.front().job();
    const auto isTooLong = [&](Recalling& model) {
        return model.tokensAt(recall.lengths.back()) > model.job().config().window;
    };
    std::vector<Text> notices;
    while (std::any_of(models.begin(), models.end(), isTooLong)) {
        const Text reason =
            Text::tr("%1 facts do not fit in the model's window.").arg(recall.lengths.back());
        recall.lengths.pop_back();
        if (recall.lengths.empty())
            throw InputError(Text::tr("%1 Lower gpt2_lengths.").arg(reason));
        notices = {Text::tr("%1 That length and longer ones are left out.").arg(reason)};
    }
    double memory = 0;
    for (Recalling& model : models)
        memory = std::max(memory, model.plan(recall.lengths));
    job.start(memory);
    Pace drawing;
    for (Recalling& model : models) {
        recall.models.emplace_back();
        model.measure([&] {
            recall.models.back() = model.soFar();
            if (recall.models.back().lists.size() > 2 && drawing.due())
                context.show([&] { return recall.report(settings); });
        });
        recall.models.back() = model.soFar();
    }
    job.result = recall.report(settings);
    job.note(notices);
    if (const Text silenced = job.silence().remark(job.config()); !silenced.empty())
        job.result.figures[0].caption =
            Text::joined({job.result.figures[0].caption, silenced}, " ");
    if (context.detail == Detail::Summary)
        job.result.figures.clear();
    return job.finish();
}

} // namespace icl::jobs
