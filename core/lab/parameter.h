#pragma once

#include "core/base/count.h"
#include "core/base/files.h"
#include "core/base/strings.h"

#include <map>
#include <optional>
#include <variant>

namespace icl {

class Settings;

using Value = std::variant<std::int64_t, double, std::string, std::vector<double>>;

/// Writes a value as the command line takes it.
std::string formatValue(const Value& value);
std::optional<double> asNumber(const Value& value);

struct Range {
    double low = 0;
    double high = 0;
    bool excludesLow = false;
    bool excludesHigh = false;

    bool contains(double value) const {
        return (excludesLow ? value > low : value >= low) &&
               (excludesHigh ? value < high : value <= high);
    }
};

/// The declaration of a parameter, from which the controls, the command line, lab files and the
/// reference page are all made.
struct Parameter {
    /// A source is a name that the lab knows, or else the path of a file or a folder.
    enum class Kind { Integer, Real, Choice, List, File, Words, Source };

    /// Controls that the window shows together.
    struct Group {
        /// A listed group folds under its title. A main group's controls stay in sight, unless
        /// an experiment names its own. A form stands on the page itself.
        enum class Place { Listed, Main, Form };

        std::string id;
        Text title;
        Place place = Place::Listed;
    };
    struct Choice {
        std::string key;
        Text label;
    };
    struct Slider {
        double low = 0;
        double high = 0;
        double step = 1; ///< With 0, the slider is logarithmic.
    };
    /// A narrower range that depends on another parameter.
    struct Tie {
        std::string anchor;
        Range (*range)(double anchor) = nullptr;
        bool movesAnchor = false; ///< In the window, lowering it below the anchor takes that along.
    };
    /// Only this experiment takes the whole range. All others keep to `usual`.
    struct Wider {
        std::string experiment;
        Slider slider;
        Range usual;
    };
    /// A default that depends on other parameters.
    struct Derived {
        Text formula;
        Value (*value)(const Settings&) = nullptr;
    };

    /// Ties a list's length to a count. While the list is empty, a rule stands in for it.
    struct Sizing {
        std::string count;
        Count extra = 0; ///< The list is this much longer than the count.
        Keys rules;      ///< Setting one of these drops the list. The first names the rule.
        /// Returns the list in force: by the rule, or as given and stretched to fit the count.
        std::vector<double> (*effective)(const Settings&) = nullptr;
        Text misfit; ///< This refusal takes the count, the right length and the length given.
    };

    std::string key;
    std::string alias;  ///< It is accepted wherever the key is.
    std::string symbol; ///< It is markup.
    Text label;
    Text help;
    Group group; ///< `Study::add` fills this in.
    Kind kind = Kind::Integer;
    Value fallback;
    std::optional<Derived> derived;
    std::map<std::string, Value> ownDefaults; ///< These experiments, by name, have other defaults.
    /// It pokes at the model in view, and means nothing for another page's.
    bool isProbe = false;
    std::optional<Value> format1Default; ///< Files of format 1 keep this older default.
    Range range;                         ///< It applies to a number, or to each number in a list.
    std::optional<Tie> tie;
    std::optional<Wider> wider;
    std::optional<Sizing> sizing;
    std::optional<Slider> slider;
    std::vector<Choice> choices;
    std::size_t fewest = 0;
    std::size_t most = 0;
    bool needsNonZero = false; ///< The list may not be all zeros.
    bool wholeNumbers = false;
    bool zeroIsAutomatic = false;
    bool takesOffers = false;   ///< The text is picked from what a result offers.
    std::size_t longest = 4096; ///< A text has at most this many bytes.
    bool holdsItems = false;    ///< The text is a list, as `parseItems` reads it.
    bool holdsLines = false;
    std::vector<std::string> names; ///< A source suggests these names.
    bool takesHubNames = false;
    bool takesFolders = false;
    Text whenEmpty; ///< This says what an empty text stands for.
    /// Returns every file that is read for one item, where that is not just the file itself.
    std::vector<Path> (*files)(const std::string& item) = nullptr;
    Keys resets;           ///< In the window, changing it sets these back to their defaults.
    std::string usedField; ///< This field of a summary says how much of it a run could use.

    /// Reads a value as typed. Throws an InputError that says what is allowed.
    Value parse(std::string_view text) const;
    /// Converts to the parameter's own type, and checks the range in the same way.
    Value checked(const Value& value) const;

    Text allowed() const { return allowed(range); }
    Text allowed(const Range& within) const;
    /// Returns a name such as "topics (T)".
    std::string name() const;
    /// Returns a title such as "Topics, T".
    Text title() const;
};

/// Returns the parameters of all studies. It is defined beside their list, in the registry.
const std::vector<Parameter>& parameterTable();
/// Finds a parameter by key or alias. Throws an InputError with the nearest match.
const Parameter& parameter(std::string_view name);
/// Returns the list whose length is tied to this count, or null.
const Parameter* listSizedBy(std::string_view count);

} // namespace icl
