#pragma once

#include "core/experiments/real_models/model_job.h"
#include "core/tasks/attention_probes.h"

namespace icl::jobs {

/// Finds a model's induction heads on random tokens given twice, and measures what silencing does.
class InductionHeads {
public:
    /// A head that gives at least this to the token after the previous copy is called one.
    static constexpr double strongScore = 0.4;

    explicit InductionHeads(ModelJob& job);

    void plan() const;
    /// The scores are those of the whole model, so that they stay put while heads are silenced.
    void measureScores();
    void measureSilence();

    const std::vector<Sample>& scores() const { return scores_; }
    /// Returns the button that silences the strongest heads, or hears all again.
    Figure::Handover button(const std::string& tab) const;
    Figure scoresFigure() const;
    Figure lossFigure() const;
    void summarise(Datum& summary) const;
    static SummaryFields fields();

private:
    using Readings = std::vector<lm::RepeatedText::Reading>;

    Readings readAll(const std::string& key, const std::function<lm::Heads(Count text)>& silenced);
    std::vector<lm::HeadId> strongest() const;

    ModelJob& job_;
    Count length_;
    Readings whole_;
    Readings silenced_; ///< These two are empty while no head is silenced.
    Readings control_;
    std::vector<Sample> scores_;
};

} // namespace icl::jobs
