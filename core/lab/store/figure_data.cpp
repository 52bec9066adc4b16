#include "core/lab/store/figure_data.h"

#include <cmath>
#include <tuple>

namespace icl {
namespace {

// These name every member, so a member that is added to a figure stops the build here.
auto membersOf(Axis& axis) {
    auto& [title, low, high, scale, whole, labelled, reversed, ticks, categories] = axis;
    return std::tie(title, low, high, scale, whole, labelled, reversed, ticks, categories);
}
auto membersOf(Look& look) {
    auto& [hue, dash, marker, weight, colour, trim] = look;
    return std::tie(hue, dash, marker, weight, colour, trim);
}
auto membersOf(Series& series) {
    auto& [id, name, kind, look, x, y, low, high, shade, labels, tags, marksSettings, isInLegend] =
        series;
    return std::tie(id, name, kind, look, x, y, low, high, shade, labels, tags, marksSettings,
                    isInLegend);
}
auto membersOf(Note& note) {
    auto& [x, y, text, beside, id] = note;
    return std::tie(x, y, text, beside, id);
}
auto membersOf(Gradient& gradient) {
    auto& [title, low, high, diverging, hasBar, scale] = gradient;
    return std::tie(title, low, high, diverging, hasBar, scale);
}
auto membersOf(HeatMap& heat) {
    auto& [x, y, values, low, high, tags, printsValues] = heat;
    return std::tie(x, y, values, low, high, tags, printsValues);
}
auto membersOf(Table::Cell& cell) {
    auto& [text, number, verdict] = cell;
    return std::tie(text, number, verdict);
}
auto membersOf(Table& table) {
    auto& [columns, rows] = table;
    return std::tie(columns, rows);
}
auto membersOf(AttentionView::Token& token) {
    auto& [text, colour, isAnswer, startsGroup] = token;
    return std::tie(text, colour, isAnswer, startsGroup);
}
auto membersOf(AttentionView::Head& head) {
    auto& [name, role, isSilenced, shade, weights] = head;
    return std::tie(name, role, isSilenced, shade, weights);
}
auto membersOf(AttentionView& view) {
    auto& [tokens, layers, heads, predictions, reader, silenceKey] = view;
    return std::tie(tokens, layers, heads, predictions, reader, silenceKey);
}
auto membersOf(Figure::Handover& handover) {
    auto& [label, assignments, page] = handover;
    return std::tie(label, assignments, page);
}
auto membersOf(Figure& figure) {
    auto& [id, title, caption, headline, x, y, equalScales, barsStandAlone, aspect, series, notes,
           gradient, heat, table, diagram, attention, clickSets, clickValues, handover, film] =
        figure;
    if (diagram)
        throw std::logic_error("a diagram cannot be stored");
    return std::tie(id, title, caption, headline, x, y, equalScales, barsStandAlone, aspect, series,
                    notes, gradient, heat, table, attention, clickSets, clickValues, handover);
}

template <typename Type>
concept Optional = requires(Type value) {
    value.has_value();
};
template <typename Type>
concept Listed = requires(Type value) {
    value.emplace_back();
};

constexpr float weightSteps = 1000;

double toFiveDigits(double value) {
    if (!std::isnormal(value) || std::abs(value) < 1e-12)
        return std::isfinite(value) ? 0 : value;
    const double scale = std::pow(10.0, 4 - std::floor(std::log10(std::abs(value))));
    return std::round(value * scale) / scale;
}

template <typename Type>
Datum dataOf(Type& value) {
    if constexpr (std::is_same_v<Type, Text>) {
        return value.packed();
    } else if constexpr (std::is_same_v<Type, std::string>) {
        return value;
    } else if constexpr (std::is_same_v<Type, double>) {
        return toFiveDigits(value);
    } else if constexpr (std::is_same_v<Type, float>) {
        return std::lround(value * weightSteps);
    } else if constexpr (std::is_scalar_v<Type>) {
        return static_cast<std::int64_t>(value);
    } else {
        Datum::List list;
        if constexpr (Optional<Type>) {
            if (value)
                list.push_back(dataOf(*value));
        } else if constexpr (Listed<Type>) {
            for (auto& item : value)
                list.push_back(dataOf(item));
        } else {
            std::apply([&](auto&... member) { list = {dataOf(member)...}; }, membersOf(value));
        }
        return list;
    }
}

template <typename Type>
void readInto(Type& value, const Datum& data) {
    if constexpr (std::is_same_v<Type, Text>) {
        value = Text::unpacked(data.toText());
    } else if constexpr (std::is_same_v<Type, std::string>) {
        value = data.toText();
    } else if constexpr (std::is_same_v<Type, double>) {
        value = data.number().value_or(NAN);
    } else if constexpr (std::is_same_v<Type, float>) {
        value = static_cast<float>(std::get<std::int64_t>(data.storage())) / weightSteps;
    } else if constexpr (std::is_scalar_v<Type>) {
        value = static_cast<Type>(std::get<std::int64_t>(data.storage()));
    } else if constexpr (Optional<Type>) {
        for (const Datum& item : std::get<Datum::List>(data.storage()))
            readInto(value.emplace(typename Type::value_type()), item);
    } else if constexpr (Listed<Type>) {
        for (const Datum& item : std::get<Datum::List>(data.storage()))
            readInto(value.emplace_back(), item);
    } else {
        const auto& list = std::get<Datum::List>(data.storage());
        if (list.size() != std::tuple_size_v<decltype(membersOf(value))>)
            throw std::logic_error("a stored figure has other members");
        auto next = list.begin();
        std::apply([&](auto&... member) { (readInto(member, *next++), ...); }, membersOf(value));
    }
}

} // namespace

Datum figureData(const Figure& figure) {
    Figure copy = figure;
    return dataOf(copy);
}

Figure figureFrom(const Datum& data) {
    Figure figure;
    readInto(figure, data);
    return figure;
}

} // namespace icl
