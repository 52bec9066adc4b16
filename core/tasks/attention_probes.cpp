#include "core/tasks/attention_probes.h"

#include <numeric>

namespace icl::lm {
namespace {

/// Hands a decoder's attention to an observer for as long as it lives.
class Watching {
public:
    Watching(Decoder& decoder, Hooks hooks) : decoder_(decoder), silenced_(hooks.silenced) {
        decoder.setHooks(std::move(hooks));
    }
    Watching(const Watching&) = delete;
    Watching& operator=(const Watching&) = delete;
    ~Watching() { decoder_.setHooks({std::move(silenced_)}); }

private:
    Decoder& decoder_;
    Heads silenced_;
};

} // namespace

std::vector<Matrix> attentionOn(Decoder& decoder, const Tokens& text, const Heads& silenced) {
    std::vector<Matrix> all;
    const Watching watching(
        decoder, {silenced, [&](HeadId /*id*/, const Matrix& weights) { all.push_back(weights); }});
    Batch batch;
    batch.wantEnd(batch.add(text));
    decoder.states(batch);
    return all;
}

std::vector<std::vector<double>> attentionByPart(Decoder& decoder, std::span<const Prompt> prompts,
                                                 const Heads& silenced) {
    // Only the last token's column is wanted, so the rest of one long prompt goes ahead unwatched.
    decoder.setHooks({silenced});
    const std::span<const Token> first = prompts[0].tokens;
    const KvCache ahead = decoder.prefill(first.first(prompts.size() == 1 ? first.size() - 1 : 0));
    Batch batch;
    for (const Prompt& prompt : prompts)
        batch.wantEnd(batch.add(std::span(prompt.tokens).subspan(ahead.size())));
    Eigen::MatrixXd sum = Eigen::MatrixXd::Zero(ahead.size() + batch.size(), std::ssize(prompts));
    double heard = 0;
    const Watching watching(decoder, {silenced, [&](HeadId id, const Matrix& weights) {
                                          if (silenced.contains(id))
                                              return;
                                          sum += weights(Eigen::all, batch.wanted()).cast<double>();
                                          ++heard;
                                      }});
    decoder.states(batch, ahead);
    std::vector<std::vector<double>> all;
    for (Index index = 0; index < std::ssize(prompts); ++index) {
        const Eigen::VectorXd own =
            sum.col(index).tail(sum.rows() - batch.segments()[index].first) / std::max(1.0, heard);
        std::vector<double>& shares = all.emplace_back(1, own(0));
        Count start = 1;
        for (const Count end : prompts[index].ends) {
            shares.push_back(end > start ? own.segment(start, end - start).sum() : 0);
            start = std::max(start, end);
        }
    }
    return all;
}

double RepeatedText::Reading::repeatLoss() const {
    const std::span<const double> second = std::span(losses).subspan(losses.size() / 2 + 1);
    return std::accumulate(second.begin(), second.end(), 0.0) / static_cast<double>(second.size());
}

RepeatedText::RepeatedText(Token start, Token vocabulary, Count length, Random random)
    : tokens_(2 * length + 1, start) {
    for (Count place = 1; place <= length; ++place)
        tokens_[place] = tokens_[place + length] = random.below(vocabulary);
}

RepeatedText::Reading RepeatedText::read(Decoder& decoder, const Heads& silenced) const {
    const Index length = std::ssize(tokens_) / 2;
    Reading reading;
    const Watching watching(
        decoder, {silenced, [&](HeadId /*id*/, const Matrix& weights) {
                      reading.inductionScores.push_back(
                          weights.block(2, length + 1, length, length).diagonal().mean());
                  }});
    Batch batch;
    batch.addScored(tokens_);
    for (const double score : decoder.score(batch))
        reading.losses.push_back(-score);
    return reading;
}

Heads controlHeads(const Config& config, const Heads& silenced, const Heads& spared,
                   Random random) {
    Heads others;
    for (const HeadId like : silenced) {
        std::vector<HeadId> near;
        std::vector<HeadId> far;
        for (Index index = 0; index < config.layers * config.heads; ++index) {
            const HeadId head{index / config.heads, index % config.heads};
            if (!silenced.contains(head) && !spared.contains(head) && !others.contains(head))
                (head.layer == like.layer ? near : far).push_back(head);
        }
        if (const std::vector<HeadId>& free = near.empty() ? far : near; !free.empty())
            others.insert(free[random.below(static_cast<int>(free.size()))]);
    }
    return others;
}

} // namespace icl::lm
