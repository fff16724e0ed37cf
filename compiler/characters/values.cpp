
#include <fmt/format.h>

#include "compiler/characters/characters.hpp"
#include "compiler/characters/keys.hpp"
#include "compiler/core/model.hpp"
#include "compiler/diagnostics/suggest.hpp"
#include "compiler/formulas/expressions.hpp"

namespace mien::compiler::catalog {
namespace {

Read<double> read_relation(const yaml::Node* node, std::string_view topic, Report& report) {
  if (node == nullptr) return {.valid = false};
  const Parsed<double> number = parse_number(node->text);
  if (id_length(node->text) == 0 || (number.fault && number.fault->code == Code::not_finite)) {
    return Slot(node, number_shape, report, topic).number();
  }
  const Read<std::size_t> named = Slot(node, relation_name_shape, report, topic).choice();
  return {relation_weights[named.value], named.node, named.valid};
}

TopicValue read_topic_value(const SlotEntry& entry, const Model& model) {
  Report& report = entry.value.report();
  TopicValue value{entry.key.id()};
  const yaml::Node* written = entry.value.node();
  if (written == nullptr && value.topic.node != nullptr) {
    report
        .add(Code::missing_field, yaml::place(*value.topic.node),
             cite(value.topic.value) + " needs a relation")
        .fix(advise_one_of(relation_names));
  }
  if (written != nullptr && written->kind == yaml::Kind::map) {
    const Record record = Slot(written, value_record_shape, report).record();
    value.when = read_expression(record[value_keys::when], read_sample(record, model));
    written = record[value_keys::relation].node();
  }
  value.weight = read_relation(written, value.topic.value, report);
  return value;
}

}  // namespace

std::vector<TopicValue> read_values(const Slot& slot, const Model& model) {
  std::vector<TopicValue> values;
  for (const SlotEntry& entry : slot.entries()) values.push_back(read_topic_value(entry, model));
  return values;
}

void declare_valued_topics(Model& model, Report& report) {
  WordList& topics = model.behavior.topics;
  const std::vector<std::string_view> served = topics.all();
  for (const Character& character : model.characters) {
    for (const TopicValue& value : character.values) {
      const Name& topic = value.topic;
      model.ties.mention(WordKind::topic, topic);
      if (topic.value.empty() || topics.add(topic.value) < served.size()) continue;
      if (!report.may_search(served.size())) continue;
      if (const auto meant = nearest(topic.value, served)) {
        report
            .add(Code::unserved_value, yaml::place(*topic.node),
                 fmt::format("no goal serves {}, but one serves {}", cite(topic.value),
                             cite(*meant)))
            .fix("spell the two alike, if they are one topic");
      }
    }
  }
}

std::vector<HeldValue> check_values(std::uint32_t character, Model& model, Report& report) {
  std::vector<TopicValue>& values = model.characters[character].values;
  std::vector<HeldValue> held;
  for (std::uint32_t place = 0; place < values.size(); ++place) {
    check_truth(values[place].when, {}, model, report);
    const auto topic = model.behavior.topics.find(values[place].topic.value);
    if (topic && values[place].weight.given()) held.push_back({*topic, character, place});
  }
  return held;
}

}  // namespace mien::compiler::catalog
