#include "compiler/presence/channels.hpp"

#include "compiler/behavior/keys.hpp"
#include "compiler/core/model.hpp"
#include "compiler/presence/keys.hpp"
#include "runtime/catalog/presence_content.hpp"

namespace mien::compiler::catalog {
namespace {

/// A catalog may list a built-in one again.
void declare_channel(const Channel& channel, Model& model, Report& report) {
  if (!model.names.declare(NameKind::channel, channel.name, report)) return;
  model.channels.resize(model.names.all(NameKind::channel).size());
  model.channels[*model.names.find(NameKind::channel, channel.name.value)] = channel;
}

}  // namespace

void declare_built_in_channels(Model& model, Report& report) {
  for (const std::string_view name : detail::built_in_channels) {
    declare_channel({.name = {name}}, model, report);
  }
}

void read_channels(const Slot& section, Model& model) {
  const Slot form = section.alternative();
  if (form.shape().type == Type::list) {
    for (const Slot& item : form.items()) declare_channel({item.id()}, model, form.report());
    return;
  }
  for (const SlotEntry& entry : form.entries()) {
    const Channel channel{entry.key.id(), entry.value.record()[note_field].text()};
    declare_channel(channel, model, form.report());
  }
}

std::vector<ActionIntent> read_intents(const Slot& slot) {
  std::vector<ActionIntent> intents;
  for (const SlotEntry& entry : slot.entries()) {
    const Record record = entry.value.record();
    intents.push_back({.channel = entry.key.id(),
                       .clip = record[intent_keys::clip].text(),
                       .priority = record[intent_keys::priority].number()});
  }
  return intents;
}

void check_intents(Model& model, Report& report) {
  for (Signature& action : model.behavior.actions) {
    for (ActionIntent& intent : action.intents) {
      intent.channel_number =
          model.names.resolve(NameKind::channel, intent.channel, model.unread, report);
    }
  }
}

std::optional<ObjectLook> read_object_look(const Slot& slot) {
  const Record record = slot.record();
  if (record.node() == nullptr) return std::nullopt;
  return ObjectLook{record[object_look_keys::priority].number(),
                    record[object_look_keys::within].number()};
}

}  // namespace mien::compiler::catalog
