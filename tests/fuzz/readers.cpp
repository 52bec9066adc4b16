// libFuzzer's entry to each parser. ICL_FUZZ names one; with no name the program lists them. A
// parser may refuse its input, but only with a Failure.
#include "core/base/encoding.h"
#include "core/base/lettering.h"
#include "core/base/markup.h"
#include "core/base/strings.h"
#include "core/experiments/real_models/mixes.h"
#include "core/experiments/real_models/playground.h"
#include "core/experiments/stacked_prompts/prompt_edits.h"
#include "core/formats/concept_table.h"
#include "core/formats/safetensors.h"
#include "core/formats/vectors.h"
#include "core/hub/model_config.h"
#include "core/hub/tokenizer_files.h"
#include "core/lab/store/json.h"
#include "core/lab/store/lab_file.h"
#include "core/lab/store/latex.h"
#include "core/lessons/lesson.h"
#include "core/platform/platform.h"
#include "core/tasks/reading/rows.h"

#include <fstream>
#include <iostream>

using namespace icl;

namespace {

const Path tinyModel = ICL_SOURCE_DIR "/tests/data/gpt2/tiny";

void require(bool holds) {
    if (!holds)
        std::abort();
}

Path saved(const char* name, const std::string& bytes) {
    std::ofstream(name, std::ios::binary) << bytes;
    return name;
}

void fuzzLabFile(const std::string& bytes) {
    const LabFile lab = LabFile::load(saved("lab.toml", bytes));
    lab.command();
    try {
        LabFile::parse(lab.toToml("."), "lab.toml");
    } catch (const InputError& error) {
        // What was read must save as something that can be read.
        std::cerr << error.what() << "\n";
        std::abort();
    }
}

void fuzzLesson(const std::string& bytes) {
    const Lesson lesson = Lesson::load(saved("lesson.toml", bytes));
    lesson.toToml();
    for (const std::string& prose : lesson.prose())
        lesson.say(prose, Datum::Record{{"loss", std::vector{0.5}}}, {}, {}).plain();
}

void fuzzVectors(const std::string& bytes) {
    for (const char* labels : {"", "2", "x"}) {
        try {
            require(readVectors(saved("vectors", bytes), labels, Workers()).points.allFinite());
        } catch (const Failure& failure) {
            failure.message().plain();
        }
    }
}

/// The bytes are the JSON beside 24 bytes of raw floats.
void fuzzProjector(const std::string& bytes) {
    saved("projector_config.json", bytes);
    require(readVectors(saved("t.bytes", std::string(24, '\1')), "", Workers()).points.size() == 6);
}

void fuzzConcepts(const std::string& bytes) {
    const ConceptTable table = ConceptTable::parse(bytes, "concepts");
    require(table.shares.minCoeff() > 0 && table.prior.minCoeff() > 0 && table.shares.allFinite());
}

void fuzzLabels(const std::string& bytes) {
    Vectors vectors{Eigen::MatrixXd::Zero(2, 3)};
    readLabels(saved(bytes.size() % 2 == 0 ? "labels" : "labels.csv", bytes), vectors);
    for (const LabelColumn& column : vectors.labels)
        require(distinctNames(column.values).size() == 3);
}

void fuzzTask(const std::string& bytes) {
    constexpr std::array names{"task", "task.csv", "task.tsv", "task.jsonl"};
    require(!TaskRows::parse(bytes, names.at(bytes.size() % names.size())).entries.empty());
}

/// The first line is a vocab.json, and the rest is a merges.txt.
void fuzzMerges(const std::string& bytes) {
    const std::size_t end = std::min(bytes.find('\n'), bytes.size());
    saved("./merges.txt", bytes.substr(end));
    hub::readTokenizer(saved("./vocab.json", bytes.substr(0, end)).parent_path()).encode("abba");
}

void fuzzTensors(const std::string& bytes) {
    const TensorFile file(saved("tensors", bytes));
    for (const auto& [name, entry] : file.entries()) {
        std::vector<float> numbers(entry.bytes / (entry.type == "F32" ? 4 : 2));
        file.read(name, numbers, Workers());
    }
}

void fuzzText(const std::string& bytes) {
    static const lm::Tokenizer tokenizer = hub::readTokenizer(tinyModel);
    std::string back;
    for (const lm::Token token : tokenizer.encode(bytes))
        back += tokenizer.bytes(token);
    require(back == bytes && isUtf8(decodeText(bytes, "text")));
}

void fuzzMarkup(const std::string& bytes) {
    latexText(bytes);
    require(markup::toPlain(markup::closed(bytes)) == markup::toPlain(bytes));
    require(markup::toPlain(markup::escape(bytes)) == bytes);
}

void fuzzWords(const std::string& bytes) {
    require(parseItems(formatItems(parseItems(bytes))) == parseItems(bytes));
    const std::string rest = bytes.substr(bytes.empty() ? 0 : 1);
    switch (bytes[0]) {
    case 'v':
        Variation::parse(rest);
        break;
    case 'e':
        WordEdits::parse(WordEdits::parse(rest).toString());
        break;
    case 'm':
        jobs::TaskMix::parseAll(rest);
        break;
    case 'd':
        jobs::parseDemonstrations(rest, {});
        break;
    case 'c':
        LessonClaim(rest).holds(Datum::Record{{"loss", 0.5}}, {});
        break;
    default:
        Settings::parse({rest}).fitted();
    }
}

using Parser = void (*)(const std::string&);
const std::map<std::string, Parser> parsers{
    {"lab-file", fuzzLabFile},
    {"lesson", fuzzLesson},
    {"vectors", fuzzVectors},
    {"labels", fuzzLabels},
    {"concepts", fuzzConcepts},
    {"projector", fuzzProjector},
    {"task", fuzzTask},
    {"safetensors", fuzzTensors},
    {"model-config",
     [](const std::string& bytes) { hub::ModelConfig::parse(bytes, "model").saved(1); }},
    {"shard-index", [](const std::string& bytes) { hub::shardNames(bytes, "index"); }},
    {"tokenizer",
     [](const std::string& bytes) {
         hub::readTokenizer(saved("./tokenizer.json", bytes).parent_path()).encode("a b");
     }},
    {"merges", fuzzMerges},
    {"text", fuzzText},
    {"summary",
     [](const std::string& bytes) { toJson(fromJson(bytes).value_or(Datum()).flattened()); }},
    {"markup", fuzzMarkup},
    {"words", fuzzWords}};

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const auto chosen = parsers.find(platform::environment("ICL_FUZZ"));
    if (chosen == parsers.end()) {
        for (const auto& parser : parsers)
            std::cout << parser.first << std::endl;
        std::_Exit(0);
    }
    try {
        chosen->second({reinterpret_cast<const char*>(data), size});
    } catch (const Failure& failure) {
        failure.message().plain();
    }
    return 0;
}
