#include "ui/state/slides.h"

namespace icl::ui::slides {
namespace {

/// Skips the figures that the experiment is known to leave out.
Keys slidesOf(Session& session, const Tab& tab) {
    Keys ids = tab.figures();
    const LiveRun& run = session.run(*tab.experiment);
    if (tab.id == session.tab() && run.state() == LiveRun::State::Done)
        std::erase_if(ids, [&](const std::string& id) { return !run.figure(id); });
    return ids;
}

void showSlide(Session& session, const Tab& tab, const std::string& figure) {
    if (session.tab() != tab.id)
        session.setPage(tab.id);
    if (!figure.empty())
        session.setFocus({{figure}});
}

} // namespace

void start(Session& session, const std::string& figure) {
    const std::vector<Tab> all = tabs(session.document().settings());
    const auto current = std::find_if(all.begin(), all.end(),
                                      [&](const Tab& tab) { return tab.id == session.tab(); });
    if (current == all.end())
        return session.setPage("overview");
    const Tab& tab = *current;
    showSlide(session, tab, contains(tab.figures(), figure) ? figure : tab.figures()[0]);
}

void step(Session& session, int direction) {
    // The Overview, which has no tab, comes first.
    std::vector<std::pair<Tab, std::string>> all{{{"overview"}, ""}};
    std::ptrdiff_t current = 0;
    for (const Tab& tab : tabs(session.document().settings())) {
        current = tab.id == session.tab() ? std::ssize(all) : current;
        for (const std::string& figure : slidesOf(session, tab)) {
            current = tab.id == session.tab() && contains(session.focus().figures, figure)
                          ? std::ssize(all)
                          : current;
            all.emplace_back(tab, figure);
        }
    }
    const auto& [tab, figure] = all[(current + direction + std::ssize(all)) % std::ssize(all)];
    showSlide(session, tab, figure);
}

} // namespace icl::ui::slides
