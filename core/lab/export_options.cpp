#include "core/lab/export_options.h"

#include "core/base/strings.h"

#include <cmath>

namespace icl {

const FigureEdits& ExportOptions::editsFor(const std::string& key) const {
    static const FigureEdits none;
    const auto found = figures.find(key);
    return found == figures.end() ? none : found->second;
}

void ExportOptions::keepEditsOf(const std::string& owner, std::span<const Figure> drawn,
                                std::size_t runs) {
    std::erase_if(figures,
                  [&](const auto& edited) { return !edited.first.starts_with(owner + "-"); });
    for (const Figure& figure : drawn) {
        const auto edited = figures.find(figureKey(owner, figure.id));
        if (edited != figures.end())
            edited->second.dropUnused(figure, runs);
    }
}

double parseLength(std::string_view name, std::string_view text) {
    const std::string lowered = lowercase(trimmed(text));
    std::string_view number = lowered;
    double perInch = 1;
    for (const auto& [unit, size] :
         {std::pair{"in", 1.0}, {"cm", 2.54}, {"mm", 25.4}, {"pt", 72.0}}) {
        if (lowered.ends_with(unit)) {
            number.remove_suffix(2);
            perInch = size;
        }
    }
    // Rounded, so that 8.255cm is 3.25 inches again.
    const double inches = std::round(parseReal(number).value_or(0) / perInch * 1e6) / 1e6;
    if (!ExportOptions::inchRange.contains(inches))
        throw InputError(
            Text::tr("%1 must be a length from %2 to %3 inches, such as 3.25in or 8.3cm, not “%4”.")
                .arg(name)
                .arg(Text::number(ExportOptions::inchRange.low))
                .arg(Text::number(ExportOptions::inchRange.high))
                .arg(excerpt(text)));
    return inches;
}

double parseWithin(std::string_view name, std::string_view text, const Range& range,
                   Parameter::Kind kind) {
    const Parameter row{.key = std::string(name), .kind = kind, .range = range};
    return asNumber(row.parse(text)).value_or(0);
}

} // namespace icl
