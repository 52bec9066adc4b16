#include "core/experiments/stacked_prompts/lexicon.h"

#include <array>

namespace icl::lexicon {
namespace {

constexpr int tableSize = 10;
using TableRow = std::array<Text, tableSize>;

} // namespace

Text topicName(int topic) {
    static const TableRow names{Text::tr("city"),   Text::tr("river"),  Text::tr("dish"),
                                Text::tr("name"),   Text::tr("drink"),  Text::tr("peak"),
                                Text::tr("music"),  Text::tr("animal"), Text::tr("greeting"),
                                Text::tr("clothes")};
    return topic < tableSize ? names[topic] : Text::formula("t" + std::to_string(topic));
}

std::vector<Text> topicNames(int topics) {
    std::vector<Text> names(topics);
    for (int topic = 0; topic < topics; ++topic)
        names[topic] = topicName(topic);
    return names;
}

Text className(int wordClass) {
    static const TableRow names{Text::tr("Japan"),   Text::tr("France"), Text::tr("Italy"),
                                Text::tr("Germany"), Text::tr("China"),  Text::tr("India"),
                                Text::tr("Egypt"),   Text::tr("Mexico"), Text::tr("Brazil"),
                                Text::tr("Greece")};
    return wordClass < tableSize ? names[wordClass]
                                 : Text::formula("c" + std::to_string(wordClass));
}

Text word(int topic, int wordClass, int variant) {
    static const std::array<TableRow, tableSize> table{
        {{Text::tr("Tokyo"), Text::tr("Paris"), Text::tr("Rome"), Text::tr("Berlin"),
          Text::tr("Beijing"), Text::tr("Delhi"), Text::tr("Cairo"), Text::tr("Cancún"),
          Text::tr("Rio"), Text::tr("Athens")},
         {Text::tr("Shinano"), Text::tr("Seine"), Text::tr("Tiber"), Text::tr("Rhine"),
          Text::tr("Yangtze"), Text::tr("Ganges"), Text::tr("Nile"), Text::tr("Balsas"),
          Text::tr("Amazon"), Text::tr("Evros")},
         {Text::tr("sushi"), Text::tr("crêpe"), Text::tr("pizza"), Text::tr("pretzel"),
          Text::tr("wonton"), Text::tr("curry"), Text::tr("falafel"), Text::tr("taco"),
          Text::tr("açaí"), Text::tr("gyros")},
         {Text::tr("Yuki"), Text::tr("Pierre"), Text::tr("Luca"), Text::tr("Hans"), Text::tr("Wei"),
          Text::tr("Priya"), Text::tr("Omar"), Text::tr("Diego"), Text::tr("João"),
          Text::tr("Nikos")},
         {Text::tr("matcha"), Text::tr("cider"), Text::tr("espresso"), Text::tr("lager"),
          Text::tr("oolong"), Text::tr("lassi"), Text::tr("hibiscus"), Text::tr("tequila"),
          Text::tr("guaraná"), Text::tr("ouzo")},
         {Text::tr("Fuji"), Text::tr("Alps"), Text::tr("Etna"), Text::tr("Brocken"),
          Text::tr("Everest"), Text::tr("Himalaya"), Text::tr("Sinai"), Text::tr("Orizaba"),
          Text::tr("Sugarloaf"), Text::tr("Olympus")},
         {Text::tr("taiko"), Text::tr("accordion"), Text::tr("violin"), Text::tr("zither"),
          Text::tr("gong"), Text::tr("sitar"), Text::tr("oud"), Text::tr("marimba"),
          Text::tr("samba"), Text::tr("lyre")},
         {Text::tr("crane"), Text::tr("rooster"), Text::tr("wolf"), Text::tr("stork"),
          Text::tr("panda"), Text::tr("tiger"), Text::tr("camel"), Text::tr("axolotl"),
          Text::tr("toucan"), Text::tr("dolphin")},
         {Text::tr("ohayo"), Text::tr("salut"), Text::tr("ciao"), Text::tr("hallo"),
          Text::tr("nihao"), Text::tr("namaste"), Text::tr("ahlan"), Text::tr("hola"),
          Text::tr("olá"), Text::tr("yassou")},
         {Text::tr("kimono"), Text::tr("beret"), Text::tr("toga"), Text::tr("dirndl"),
          Text::tr("qipao"), Text::tr("sari"), Text::tr("kaftan"), Text::tr("sombrero"),
          Text::tr("sandals"), Text::tr("tunic")}}};
    const Text stem =
        topic < tableSize && wordClass < tableSize
            ? table[topic][wordClass]
            : Text::formula("t" + std::to_string(topic) + "c" + std::to_string(wordClass));
    return variant == 0 ? stem : Text::formula("%1$_{%2}$").arg(stem).arg(variant + 1);
}

Diagram diagram(int topics, int classes) {
    Diagram named{.topics = topicNames(topics)};
    for (int wordClass = 0; wordClass < classes; ++wordClass)
        named.classes.push_back(className(wordClass));
    return named;
}

std::vector<Text> withMask(std::vector<Text> names) {
    names.insert(names.begin(), Text::tr("mask"));
    return names;
}

} // namespace icl::lexicon
