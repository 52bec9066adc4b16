#pragma once

#include "core/lab/store/lab_file.h"
#include "ui/export/figure_files.h"

namespace icl::app {

/// One command's words: options, `key=value` settings, and the rest.
class Arguments {
public:
    /// Names that end in "=" take a value. Throws an InputError for any other option.
    Arguments(const std::vector<std::string>& words, const Keys& known);

    bool has(const std::string& option) const { return options_.contains(option); }
    std::string value(const std::string& option, const std::string& fallback = {}) const;
    std::vector<std::string> values(const std::string& option) const;
    Count whole(const std::string& option, const Range& range, Count fallback) const;

    /// Returns the one word that is neither an option nor a setting, or an empty text.
    const std::string& subject() const { return subject_; }
    const Settings& settings() const { return settings_; }

private:
    std::map<std::string, std::vector<std::string>> options_;
    std::string subject_;
    Settings settings_;
};

/// What `run` and `sweep` have in common.
struct Request {
    /// `key=value` beats `--config`, which beats the defaults.
    Request(const Arguments& arguments, bool isSweep);

    LabFile lab;
    const Experiment* experiment = nullptr;
    ui::FileChoice files;
    int threads = 1;
    bool overwrites = false;

    /// Refuses edits of the lab file that these figures cannot use, unless `key=value` may be why.
    void requireUsableEdits(const std::vector<Figure>& figures, const std::string& owner) const;

    Path config; ///< It is empty without --config.
    Settings typed;
};

void applyExportOptions(const Arguments& arguments, ExportOptions& options);
/// Throws an InputError if --animate is given and none of these formats moves.
void checkAnimateOption(const Arguments& arguments, const ui::FileChoice& files);
int threadsOf(const Arguments& arguments);
/// Throws an InputError that says how to give an input which the `saved` file names and is missing.
void requireInputs(const LabFile& used, const LabFile& saved, const Path& config);
/// Commits the files, and then refuses if a figure that was asked for by name is not among them.
void finishWriting(OutputFolder& out, const ui::Staged& staged);

/// Loads a lab file, and says on standard error which of its inputs have changed.
LabFile loadLabFile(const std::string& path, std::vector<Text>* cautions = nullptr);

} // namespace icl::app
