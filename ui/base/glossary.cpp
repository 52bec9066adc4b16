#include "ui/base/glossary.h"

#include "ui/base/language.h"
#include "ui/base/theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QRegularExpression>
#include <QTextBrowser>

namespace icl::ui {
namespace {

struct GlossarySection {
    Text title;
    std::vector<Text> entries; ///< Each starts with its term and a colon.
};

/// The entries are in the order of the pages, so that the glossary can be read from the top.
std::vector<GlossarySection> glossarySections() {
    return {
        {Text::tr("The idea"),
         {Text::tr("In-context learning (ICL): a model picks up what to do from a few solved "
                   "examples in its input, with no further training. Shown “France: Paris, Japan: "
                   "Tokyo, Peru:”, it answers “Lima”."),
          Text::tr("Prompt: all that the model reads at once: some solved examples (the context), "
                   "and then the query."),
          Text::tr(
              "Example, or demonstration: an input together with its right answer, put in the "
              "prompt. Training examples are different: the model learned from those beforehand."),
          Text::tr("Query: the last input of a prompt. Its answer is hidden, and the model must "
                   "give it.")}},
        {Text::tr("The toy language and its model"),
         {Text::tr("Topic and class: the two parts of a toy word. The topic is a kind of thing, "
                   "and the class is a country."),
          Text::tr("Whole word: an answer that has both the topic and the class right."),
          Text::tr("Sequence and corpus: a sequence is a row of words, like a sentence. The corpus "
                   "is all the sequences that the model is trained on."),
          Text::tr("Mask: a hidden word, which the model must guess."),
          Text::tr("Two-hot: a word written as a column of zeros with two ones, one for its topic "
                   "and one for its class."),
          Text::tr("Transformer: a kind of neural network that guesses a word by taking a weighted "
                   "mix of the words that it reads. The lab's own has one layer, and GPT-2 is a "
                   "real one, trained on English text."),
          Text::tr("Attention: how much each word counts when the model adds up what it reads. The "
                   "weight $a_i$ is the share of example $i$."),
          Text::tr(
              "Head and layer: a head is one choice of which earlier words to read. A layer has "
              "several side by side, and reads what the layers before it have written."),
          Text::tr("Markov chain: a random rule for which symbol follows which. An induction head "
                   "continues one by finding what followed the present symbol before."),
          Text::tr("Value matrix: the table $W^V$ of votes, which turns what was seen into a score "
                   "for each answer."),
          Text::tr(
              "Closed form: the value matrix as the paper's formula gives it, with no training."),
          Text::tr("Stacked and linear prompts: a stacked prompt puts all words in one row. A "
                   "linear prompt pairs each input with its answer, and mixes only the answers."),
          Text::tr("Token: a word or a piece of one, as a real model such as GPT-2 reads text.")}},
        {Text::tr("Learning from data"),
         {Text::tr("Training: changing a model's numbers, its weights, in many small steps so that "
                   "it guesses better. Adam is the rule that chooses each step."),
          Text::tr("Pre-training: a model's first and main training, on plenty of data, before it "
                   "sees any prompt."),
          Text::tr("Fine-tuning: a little more training afterwards, on chosen data. It changes the "
                   "weights, which in-context learning never does."),
          Text::tr("Loss: how wrong the guesses are on average, so lower is better. Squared error "
                   "and cross-entropy are two ways to measure it."),
          Text::tr("Training set and dev set: the data that a model learns from, and fresh data "
                   "that is kept back to test it. A low loss on the dev set shows that it did more "
                   "than memorise."),
          Text::tr("Optimum and floor: the best loss that this model could reach, and that of a "
                   "reader who knows how each sequence was made.")}},
        {Text::tr("Why examples help"),
         {Text::tr("Concept: a hidden rule for drawing topics, which favours one of them. The "
                   "target is the concept of the prompt, and the others are its rivals."),
          Text::tr(
              "Task: one kind of problem, with its own data. A toy task mixes the target concept "
              "with one rival, and a real one may be to tell good film reviews from bad."),
          Text::tr("Posterior: how likely each concept is once the evidence is counted, by Bayes' "
                   "rule of probability."),
          Text::tr("Ideal learner: a calculation that weighs all the evidence perfectly. It is the "
                   "exact Bayesian posterior of Theorem 1, not the transformer. Its agreement is "
                   "how often it picks the target."),
          Text::tr(
              "Assumptions 5 to 7: what Theorem 1 needs. The target's favourite topic stands out; "
              "pre-training and the examples both favour the target; and the noise is bounded."),
          Text::tr("Concept tokens: made-up words that are trained to help the model with one "
                   "task. Alike tasks should get tokens that lie close together."),
          Text::tr("KL divergence: how unlike two sets of chances are, such as two tasks' chances "
                   "for each topic. It is 0 when they are the same."),
          Text::tr("t-SNE and PCA: ways to draw points of many dimensions on a plane. t-SNE keeps "
                   "neighbours together, and PCA keeps the largest spread.")}},
        {Text::tr("Long contexts"),
         {Text::tr("Context length: how many of the latest inputs a learner may see, $l$, out of a "
                   "whole history of $L$."),
          Text::tr("Parity and subtask: the parity of two bits says whether they differ. Each "
                   "subtask asks that of its own two bits of the history."),
          Text::tr("Locality: how quickly the past stops mattering. The more local a task, the "
                   "more its answer depends on the latest inputs alone."),
          Text::tr("Bayes risk: the loss of a perfect learner who sees the same context. The "
                   "approximation loss is what a real learner adds to it."),
          Text::tr("Hidden state: the list of numbers that a network makes of an input on the way "
                   "to its answer."),
          Text::tr("Intrinsic entropy: roughly the logarithm of how many clearly different hidden "
                   "states a network has. States nearer than the bandwidth count as one.")}},
        {Text::tr("Reading the numbers"),
         {Text::tr("Accuracy: the share of answers that are right."),
          Text::tr("Nat: a unit of surprise, used for loss and entropy. A toss of a fair coin is "
                   "0.693 nats, or one bit."),
          Text::tr("Seed: the number that fixes all random draws. A result that holds for one seed "
                   "only is luck."),
          Text::tr("Standard error (s.e.): how far a measured average typically lies from the true "
                   "one, by chance alone."),
          Text::tr("95% interval: a range around a measured number, drawn as a band or a bar. "
                   "Ranges made this way hold the true value about 95 times in 100."),
          Text::tr("Within the noise: a difference so small that chance could have made it. It may "
                   "still be real, and more trials can tell."),
          Text::tr("Correlation: how closely two quantities follow a straight line, from −1 (one "
                   "falls as the other rises) through 0 to 1 (they rise together)."),
          Text::tr("Sweep: one experiment run again and again with different settings, to see how "
                   "its result changes.")}}};
}

} // namespace

void showGlossary(QWidget* parent) {
    static const QRegularExpression term("^<span>([^:：]*[:：])");
    QString html;
    for (const GlossarySection& section : glossarySections()) {
        html += "<h3>" + toHtml(section.title) + "</h3>";
        for (const Text& entry : section.entries)
            html += "<p>" + toHtml(entry).replace(term, "<span><b>\\1</b>") + "</p>";
    }

    auto* const dialog = new QDialog(parent);
    dialog->setObjectName("glossary");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(toPlain(Text::tr("Glossary")));
    auto* const text = new QTextBrowser;
    text->setAccessibleName(dialog->windowTitle());
    text->setHtml(html);
    (new QVBoxLayout(dialog))->addWidget(text);
    dialog->resize(theme::pixels(560), theme::pixels(520));
    dialog->show();
}

} // namespace icl::ui
