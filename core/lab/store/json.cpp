#include "core/lab/store/json.h"

#include "core/formats/json_tree.h"

#include <nlohmann/json.hpp>

namespace icl {
namespace {

using Json = nlohmann::ordered_json;

struct Encoder {
    Json operator()(std::monostate /*null*/) const { return nullptr; }
    Json operator()(const Datum::List& list) const {
        Json array = Json::array();
        for (const Datum& item : list)
            array.push_back(std::visit(*this, item.storage()));
        return array;
    }
    Json operator()(const Datum::Record& record) const {
        Json object = Json::object();
        for (const Datum::Field& field : record)
            object[field.name] = std::visit(*this, field.value.storage());
        return object;
    }
    template <typename Leaf>
    Json operator()(const Leaf& leaf) const {
        return leaf;
    }
};

Datum decode(const Json& json) {
    if (json.is_object()) {
        Datum::Record record;
        for (const auto& item : json.items())
            record.push_back({item.key(), decode(item.value())});
        return record;
    }
    if (json.is_array()) {
        Datum::List list;
        for (const Json& item : json)
            list.push_back(decode(item));
        return list;
    }
    if (json.is_boolean())
        return json.get<bool>();
    if (json.is_number_integer())
        return json.get<std::int64_t>();
    if (json.is_number())
        return json.get<double>();
    return json.is_string() ? Datum(json.get<std::string>()) : Datum();
}

} // namespace

std::string toJson(const Datum& datum, JsonLayout layout) {
    return std::visit(Encoder(), datum.storage())
               .dump(layout == JsonLayout::Indented ? 2 : -1, ' ', false,
                     Json::error_handler_t::replace) +
           "\n";
}

std::optional<Datum> fromJson(std::string_view text) {
    constexpr int deepest = 16;
    if (jsonNestsDeeper(text, deepest))
        return std::nullopt;
    const Json json = Json::parse(text, nullptr, false);
    if (json.is_discarded())
        return std::nullopt;
    return decode(json);
}

Datum parameterValues(const Settings& settings, const Keys& keys) {
    Datum::Record values;
    for (const Parameter& row : parameterTable()) {
        if (contains(keys, row.key))
            values.push_back({row.key, Datum::of(settings.get(row.key))});
    }
    return values;
}

} // namespace icl
