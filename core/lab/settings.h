#pragma once

#include "core/lab/parameter.h"

#include <map>

namespace icl {

/// The values that a user has chosen. Every other parameter has its default.
class Settings {
public:
    using Values = std::map<std::string, Value, std::less<>>;

    static Settings parse(const std::vector<std::string>& assignments);

    /// Checks the value against the parameter's own range; ties wait for `validate`.
    void set(std::string_view name, const Value& value);
    void unset(const std::string& key) { values_.erase(key); }
    bool isSet(std::string_view key) const { return values_.contains(key); }
    const Values& chosen() const { return values_; }

    Value get(std::string_view key) const;
    std::int64_t count(std::string_view key) const { return as<std::int64_t>(key); }
    int integer(std::string_view key) const { return static_cast<int>(count(key)); }
    double real(std::string_view key) const { return as<double>(key); }
    std::string text(std::string_view key) const { return as<std::string>(key); }
    std::vector<double> list(std::string_view key) const { return as<std::vector<double>>(key); }

    /// Returns the range of a number, given the parameter that it is tied to and the experiment.
    Range range(const Parameter& row) const;
    std::optional<Parameter::Slider> slider(const Parameter& row) const;
    /// Refuses a breach of a rule that ties two of `keys`, and names both.
    void validate(const Keys& keys) const;
    /// Moves every dependent value of a copy to where it fits, as the window needs.
    Settings fitted() const;
    /// Returns a copy with the default for each value that only another experiment takes.
    Settings narrowed() const;
    /// Lays `top`'s choices over a copy, and drops a list or its count that those make obsolete.
    Settings overlaid(const Settings& top) const;

    /// Returns a copy that has this experiment's own defaults.
    Settings forExperiment(const std::string& name) const;
    /// Returns a copy from which reading any other key is a logic error. It keeps an experiment's
    /// list of parameters honest, on which caching and recomputing rely.
    Settings restrictedTo(Keys keys) const;
    /// Two fingerprints are equal exactly when the values of `keys` are.
    std::string fingerprint(const Keys& keys) const;

    /// Settings are equal if the same values were chosen.
    bool operator==(const Settings& other) const { return values_ == other.values_; }

private:
    template <typename Type>
    Type as(std::string_view key) const {
        Value value = get(key);
        if (!std::holds_alternative<Type>(value))
            throw std::logic_error(std::string(key) + " is read as another kind than it is");
        return std::get<Type>(std::move(value));
    }

    Values values_;
    std::string experiment_;
    std::optional<Keys> readable_;
};

} // namespace icl
