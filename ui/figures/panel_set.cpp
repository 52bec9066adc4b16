#include "ui/figures/panel_set.h"

#include "ui/figures/legend.h"

#include <map>
#include <set>

namespace icl::ui {
namespace {

AxisMap unionOf(AxisMap map, const AxisMap& other) {
    map.low = std::min(map.low, other.low);
    map.high = std::max(map.high, other.high);
    return map;
}

/// Two axes agree if they measure the same, and one range for both moves no end that was set and
/// leaves each a third of it.
bool canShare(const Figure& figure, const Axis& axis, const AxisMap& own, const Axis& other,
              const AxisMap& both) {
    return axis.labelled && !figure.equalScales &&
           (!axis.title.empty() || !axis.categories.empty()) &&
           axis.title.markup() == other.title.markup() && axis.scale == other.scale &&
           axis.reversed == other.reversed &&
           Text::joined(axis.categories, "\n").markup() ==
               Text::joined(other.categories, "\n").markup() &&
           (both.low == own.low || (!axis.low && !figure.heat)) &&
           (both.high == own.high || (!axis.high && !figure.heat)) &&
           std::abs(both.share(own.high) - both.share(own.low)) >= 1.0 / 3;
}

/// The text is equal for two series whose keys look alike.
std::string lookOf(const Series& series) {
    const Look& look = series.look;
    const auto kind = series.kind == Series::Kind::Level ? Series::Kind::Line : series.kind;
    std::string text;
    for (const int part :
         {static_cast<int>(kind),
          look.colour ? -1 - static_cast<int>(*look.colour) : static_cast<int>(look.hue),
          static_cast<int>(look.dash), static_cast<int>(look.marker), static_cast<int>(look.trim),
          kind == Series::Kind::Bars ? qRound(100 * look.weight) : 0})
        text += std::to_string(part) + " ";
    return text;
}

} // namespace

PanelSet::PanelSet(std::vector<Member> unplaced, const PanelGrid& grid)
    : members(std::move(unplaced)) {
    int spans = 0;
    for (const Member& member : members)
        spans += member.span;
    columns = std::min(grid.columns, spans);
    int row = 0;
    int column = 0;
    for (Member& member : members) {
        member.span = std::min(member.span, columns);
        if (column + member.span > columns) {
            ++row;
            column = 0;
        }
        member.row = row;
        member.column = std::exchange(column, column + member.span);
        if (grid.letters && members.size() > 1)
            member.letter = Text::formula("(%1)").arg(panelLetter(&member - members.data()));
        member.x = AxisMap::fit(member.states.back(), nullptr, Qt::Horizontal);
        member.y = AxisMap::fit(member.states.back(), nullptr, Qt::Vertical);
        for (const Figure& state : member.states) {
            if (state.x.scale != member.x.scale || state.y.scale != member.y.scale)
                continue;
            member.x = unionOf(member.x, AxisMap::fit(state, nullptr, Qt::Horizontal));
            member.y = unionOf(member.y, AxisMap::fit(state, nullptr, Qt::Vertical));
        }
    }
    keys.resize(row + 1);
    // In an animation, names come and go.
    if (!grid.shares || frames() > 1)
        return;
    shareAxis(Qt::Horizontal);
    shareAxis(Qt::Vertical);
    shareKeys(0, row);
    for (int each = 0; each <= row; ++each)
        shareKeys(each, each);
}

std::size_t PanelSet::frames() const {
    std::size_t most = 1;
    for (const Member& member : members)
        most = std::max(most, member.states.size());
    return most;
}

void PanelSet::shareAxis(Qt::Orientation orientation) {
    const bool isX = orientation == Qt::Horizontal;
    const auto map = isX ? &Member::x : &Member::y;
    const auto axis = isX ? &Figure::x : &Figure::y;
    std::vector<std::vector<Member*>> chains;
    for (Member& member : members) {
        if (!member.isPlot())
            continue;
        const auto chain =
            std::find_if(chains.begin(), chains.end(), [&](const std::vector<Member*>& links) {
                const Member& last = *links.back();
                const AxisMap both = unionOf(last.*map, member.*map);
                const auto takes = [&](const Member* one) {
                    const Figure& figure = one->states[0];
                    return canShare(figure, figure.*axis,
                                    AxisMap::fit(figure, nullptr, orientation),
                                    member.states[0].*axis, both);
                };
                const bool adjoins =
                    isX ? last.row + 1 == member.row && last.column == member.column &&
                              last.span == member.span
                        : last.row == member.row && last.column + last.span == member.column;
                return adjoins && takes(&member) && std::all_of(links.begin(), links.end(), takes);
            });
        if (chain == chains.end()) {
            chains.push_back({&member});
            continue;
        }
        (isX ? chain->back()->xLabels : member.yLabels) = false;
        member.*map = unionOf(member.*map, chain->back()->*map);
        for (Member* link : *chain)
            link->*map = member.*map;
        chain->push_back(&member);
    }
    // Where one plot of a track keeps its labels, leaving out the others' would save no room.
    const auto labels = isX ? &Member::xLabels : &Member::yLabels;
    const auto track = isX ? &Member::row : &Member::column;
    std::set<int> labelled;
    for (const Member& member : members) {
        if (member.isPlot() && member.*labels)
            labelled.insert(member.*track);
    }
    for (Member& member : members)
        member.*labels = labelled.contains(member.*track);
}

void PanelSet::shareKeys(int firstRow, int lastRow) {
    struct Use {
        std::size_t panel = 0;
        Series* series = nullptr;
    };
    std::vector<std::string> order;
    std::map<std::string, std::vector<Use>> uses;
    for (Member& member : members) {
        if (member.row < firstRow || member.row > lastRow)
            continue;
        for (Series& series : member.states[0].series) {
            if (!hasKey(series, {{}, member.x, member.y}))
                continue;
            std::vector<Use>& own = uses[lookOf(series)];
            if (own.empty())
                order.push_back(lookOf(series));
            own.push_back({static_cast<std::size_t>(&member - members.data()), &series});
        }
    }
    // A look that means something else in another panel must stay beside its own.
    std::set<std::string> staying;
    for (const auto& [look, own] : uses) {
        const std::string name = own[0].series->name.markup();
        if (own.front().panel == own.back().panel ||
            std::any_of(own.begin(), own.end(),
                        [&](const Use& use) { return use.series->name.markup() != name; }))
            staying.insert(look);
    }
    // Half of a panel's series would read as all of them, so they go or stay together.
    const auto isData = [](const Use& use) {
        return use.series->kind != Series::Kind::Level && use.series->kind != Series::Kind::Upright;
    };
    std::set<std::size_t> keeping;
    for (std::size_t round = 0; round <= members.size(); ++round) {
        for (const auto& [look, own] : uses) {
            for (const Use& use : own) {
                if (isData(use) && staying.contains(look))
                    keeping.insert(use.panel);
                else if (isData(use) && keeping.contains(use.panel))
                    staying.insert(look);
            }
        }
    }
    for (const std::string& look : order) {
        if (staying.contains(look))
            continue;
        const std::vector<Use>& own = uses.at(look);
        const Series& first = *own[0].series;
        Key& key = keys[firstRow];
        key.figure.series.push_back(
            {std::to_string(key.owners.size()), first.name, first.kind, first.look, {0.5}, {0.5}});
        auto& owners = key.owners.emplace_back();
        for (const Use& use : own) {
            use.series->isInLegend = false;
            owners.emplace_back(use.panel, use.series->id);
        }
    }
}

} // namespace icl::ui
