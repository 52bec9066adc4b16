// Usage: gpt2_driver MODEL_FOLDER. Answers each JSON line of its input with one, so that a script
// can time and check the engine's parts in turn with a peer's.
#include "core/formats/json_tree.h"
#include "core/hub/model_folder.h"
#include "core/math/product.h"
#include "core/platform/platform.h"
#include "core/tasks/tuning.h"

#include <iostream>

using namespace icl;
using namespace icl::lm;

namespace {

std::vector<Completion> completionsIn(const JsonTree& request) {
    std::vector<Completion> completions;
    for (const JsonTree& pair : request["exercises"])
        completions.push_back({pair[0], pair[1]});
    return completions;
}

class Driver {
public:
    explicit Driver(const Path& folder)
        : folder_(folder), tokenizer_(folder_.tokenizer()), model_(folder_.config()) {
        folder_.read(model_, workers_);
    }

    JsonTree answer(const JsonTree& request) {
        const std::string work = request["work"];
        if (work == "tokenise")
            return tokenizer_.encode(request["text"].get<std::string>());
        if (work == "forward") {
            Batch batch;
            batch.addScored(request["tokens"].get<Tokens>());
            return decoder_.score(batch);
        }
        if (work == "next") {
            Batch batch;
            batch.addAnswer(batch.add(request["tokens"].get<Tokens>()), Tokens{0});
            return decoder_.score(batch);
        }
        if (work == "evaluate")
            return evaluate(request);
        if (work == "gradient")
            return gradient(request);
        if (work == "concept step") {
            if (!tokens_)
                tokens_.emplace(startOf(request), request["rate"]);
            return tokens_->step(decoder_, completionsIn(request));
        }
        if (work == "fine-tuning step") {
            if (!trainer_)
                trainer_.emplace(model_, adamW(request["rate"]), workers_);
            return trainer_->step(batchesOf(completionsIn(request)));
        }
        return productKernel();
    }

private:
    Matrix startOf(const JsonTree& request) const {
        return model_.embeddings.in(model_.weights)(Eigen::all, request["start"].get<Tokens>());
    }

    JsonTree evaluate(const JsonTree& request) {
        std::vector<Example> rows;
        for (const JsonTree& row : request["rows"]) {
            const auto options = std::make_shared<const Options>(row["options"].get<Options>());
            const auto answer =
                std::find(options->begin(), options->end(), row["output"].get<std::string>());
            rows.push_back({row["input"], options, static_cast<int>(answer - options->begin())});
        }
        Examples shown;
        Examples tested;
        for (const Example& row : rows)
            (shown.size() < request["k"] ? shown : tested).push_back(&row);
        constexpr Count metaIclLimit = 254;
        const Questions questions(
            {&tokenizer_, folder_.startToken(), model_.config.window, false, false, metaIclLimit},
            tested, Scoring::Mean, workers_);
        Scores scores;
        scoreOptions(decoder_, questions.after(shown), scores);
        return scores;
    }

    /// Saves it as a model's weights, and answers with the loss and the new tokens' gradient.
    JsonTree gradient(const JsonTree& request) {
        const Matrix start = startOf(request);
        Tokens lead;
        while (std::ssize(lead) < start.cols())
            lead.push_back(static_cast<Token>(model_.config.vocabulary + std::ssize(lead)));
        decoder_.setNewTokens(&start);
        Model dWeights(model_.config);
        dWeights.weights.setZero();
        Matrix dTokens = Matrix::Zero(start.rows(), start.cols());
        const double loss =
            decoder_.backward(batchesOf(completionsIn(request), lead), &dWeights.weights, &dTokens);
        decoder_.setNewTokens(nullptr);
        FileBatch batch(FileBatch::Safety::Quick);
        batch.addPieces(toPath(request["file"].get<std::string>()), [&](const ByteSink& sink) {
            writeTensors(folder_.tensorsOf(dWeights), sink);
        });
        batch.commit();
        return {{"loss", loss},
                {"tokens", std::vector(dTokens.data(), dTokens.data() + dTokens.size())}};
    }

    Workers workers_{platform::usableCores()};
    hub::ModelFolder folder_;
    Tokenizer tokenizer_;
    Model model_;
    Decoder decoder_{model_, workers_};
    std::optional<ConceptTokens> tokens_;
    std::optional<Trainer> trainer_;
};

} // namespace

int main(int count, char** words) {
    try {
        Driver driver(toPath(count > 1 ? words[1] : "."));
        for (std::string line; std::getline(std::cin, line);)
            std::cout << driver.answer(parseJsonTree(line)) << std::endl;
    } catch (const std::exception& error) {
        std::cerr << error.what() << "\n";
        return 1;
    }
}
