#pragma once

#include "core/base/files.h"
#include "core/base/strings.h"
#include "core/experiments/registry.h"

#include <QTemporaryDir>
#include <QTest>

#include <cmath>

#define ICL_NEAR(actual, expected, tolerance)                                                      \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                       \
             qPrintable(QString("%1 is not within %2 of %3")                                       \
                            .arg(double(actual), 0, 'g', 12)                                       \
                            .arg(double(tolerance))                                                \
                            .arg(double(expected), 0, 'g', 12)))

#define ICL_CONTAINS(text, part)                                                                   \
    QVERIFY2(icl::test::qt(text).contains(part), qPrintable("in: " + icl::test::qt(text).left(800)))

namespace icl::test {

#ifdef _WIN32
inline constexpr bool isWindows = true;
#else
inline constexpr bool isWindows = false;
#endif

inline QString qt(const std::string& text) {
    return QString::fromStdString(text);
}
inline QString qt(const QString& text) {
    return text;
}
inline QString qt(const std::vector<Text>& texts) {
    return qt(Text::joined(texts, " ").plain());
}

/// At these sizes every experiment is quick, even under the sanitizers.
inline const std::string tiny =
    "sequences=40 steps=6 batch_size=4 trials=20 concept_steps=10 "
    "transfer_seeds=2 weight_steps=5 hidden=6 "
    "transformer_steps=3 transformer_batch=4 transformer_width=8 pool_sizes=2,4 pool_seeds=2 "
    "chain_length=12 "
    "width=4 mlp_steps=2 repeats=2 lengths=2,8 states=40 "
    "gpt2_steps=1 gpt2_states=12 gpt2_lengths=1,2,8 test_examples=6 draws=2 k=3 pretrain_steps=1 ";

inline Settings settings(std::string_view words) {
    std::vector<std::string> assignments;
    for (const std::string_view word : split(words, ' ')) {
        if (!word.empty())
            assignments.emplace_back(word);
    }
    return Settings::parse(assignments);
}

inline Result run(std::string_view name, const Settings& chosen, Detail detail = Detail::Summary,
                  int threads = 2) {
    Cache cache;
    return experiment(name).run(chosen, {Workers(threads), cache, detail});
}

/// It throws where there is none, since QCOMPARE takes two NaNs as equal.
inline double number(const Result& result, std::string_view field) {
    const std::optional<double> value = result.summary[field].number();
    if (!value || std::isnan(*value))
        throw std::runtime_error("the summary has no number " + std::string(field));
    return *value;
}

/// Returns the message with which `action` fails, or "accepted".
template <typename Error = InputError>
std::string refusal(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "accepted";
}

class Folder {
public:
    Path path() const {
        return std::filesystem::canonical(toPath(directory_.path().toStdString()));
    }
    Path operator/(std::string_view name) const { return path() / toPath(name); }
    Path write(std::string_view name, std::string_view bytes) const {
        std::filesystem::create_directories((*this / name).parent_path());
        writeFile(*this / name, bytes, FileBatch::Safety::Quick);
        return *this / name;
    }
    std::string read(std::string_view name) const {
        return readFile(*this / name, std::size_t{1} << 28U);
    }

private:
    QTemporaryDir directory_;
};

inline const Path tinyModel = ICL_SOURCE_DIR "/tests/data/gpt2/tiny";

/// No test meets the network or the user's caches: the default model is the tiny one.
inline const class OwnCaches {
public:
    OwnCaches() {
        const Path entry = home_.write("hub/models--openai-community--gpt2/refs/main", "tiny")
                               .parent_path()
                               .parent_path();
        std::filesystem::create_directories(entry / "snapshots");
        std::filesystem::copy(tinyModel, entry / "snapshots/tiny");
        restore();
    }

    void restore() const {
        qputenv("HF_HUB_CACHE", toText(home_ / "hub").c_str());
        qputenv("HF_HUB_OFFLINE", "1");
        qputenv("ICL_LAB_CACHE", toText(home_.path()).c_str());
        qunsetenv("ICL_LAB_CHECKPOINT_SECONDS");
    }
    void forgetRuns() const { std::filesystem::remove_all(home_ / "runs"); }

private:
    Folder home_;
} ownCaches;

inline std::string utf16(const QString& text) {
    return "\xFF\xFE" + std::string(reinterpret_cast<const char*>(text.utf16()), 2 * text.size());
}

} // namespace icl::test
