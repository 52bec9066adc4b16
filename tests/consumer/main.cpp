#include <core/experiments/registry.h>

#include <iostream>

int main() {
    try {
        icl::Cache cache;
        const icl::Settings settings = icl::Settings::parse({"T=20", "trials=2000"});
        const icl::Result result =
            icl::experiment("shift").run(settings, {icl::Workers(2), cache, icl::Detail::Summary});
        std::cout << result.summary["topic_accuracy_plain"].toText() << "\n";
    } catch (const std::exception& error) {
        std::cerr << error.what() << "\n";
        return 1;
    }
}
