#pragma once

#include "core/formats/safetensors.h"
#include "core/hub/model_config.h"
#include "core/hub/tokenizer_files.h"
#include "core/transformer/model.h"

namespace icl::hub {

/// Every file in a model's folder that the lab reads, sorted. A damaged folder is no error here.
std::vector<Path> modelFiles(const Path& folder);

/// A model as transformers saves it. Opening checks all but the weights' numbers, and hashes the
/// files, which is quick from the second time on. Every fault is an InputError.
class ModelFolder {
public:
    explicit ModelFolder(Path folder, const Workers& workers = Workers());

    /// Whether it has all the files that opening needs.
    static bool isWhole(const Path& folder);

    const Path& path() const { return folder_; }
    const lm::Config& config() const { return config_.decoder; }
    lm::Token startToken() const { return config_.start; }
    /// A hash of the names and contents of its `modelFiles`, wherever they lie.
    const std::string& identity() const { return identity_; }

    lm::Tokenizer tokenizer() const;
    /// Fills a model that has this config.
    void read(lm::Model& model, const Workers& workers) const;
    /// Refuses files that are no longer those of `identity`.
    void verify(const Workers& workers) const;

    /// All files of a folder `name` but the weights, for this model with `newTokens` added.
    std::vector<NamedFile> companions(const std::string& name,
                                      const std::vector<std::string>& newTokens = {}) const;
    /// Returns the weights of such a model under their family's names. `newTokens` follow the last
    /// embedding that a token has.
    std::vector<Tensor> tensorsOf(const lm::Model& model,
                                  std::span<const float> newTokens = {}) const;
    /// Fills such a model from one file that `tensorsOf` made.
    void readTensors(const TensorFile& file, lm::Model& model, const Workers& workers) const;

private:
    /// A tensor's file, and its name there.
    using Place = std::pair<const TensorFile*, std::string>;

    using Stored = lm::Family::Stored;

    /// Returns the name of the slot's first tensor.
    std::string savedName(const std::string& slot) const {
        return config_.family->tensorNames(slot)[0];
    }
    std::vector<Stored> storedOf(const lm::ParameterLayout& parameters) const;
    std::optional<Place> find(const std::string& name) const;
    Place locate(const Stored& tensor) const;
    /// Whether the files hold both embeddings and a head, and these differ.
    bool hasOwnHead(const Workers& workers) const;

    Path folder_;
    ModelConfig config_;
    std::vector<TensorFile> files_;
    std::string identity_;
};

} // namespace icl::hub
