#include "compiler/ids/listing.hpp"

#include <utility>

#include "runtime/catalog/behavior_content.hpp"
#include "runtime/catalog/word_content.hpp"

namespace mien::compiler::ids {
namespace {

using Constants = std::vector<Constant>;

void add_group(Constants& to, std::string_view name, Constants members) {
  if (!members.empty()) to.push_back({.name = name, .members = std::move(members)});
}

Constants constants_for(std::size_t count, const auto& name_at) {
  Constants constants;
  for (std::uint32_t index = 0; index < count; ++index) {
    const std::string_view name = name_at(index);
    if (!name.empty()) constants.push_back({name, name});
  }
  return constants;
}

Constants names_in(const Catalog& catalog, const auto& things) {
  const detail::Texts texts(catalog);
  return constants_for(things.size(), [&](auto index) { return texts[things[index].name()]; });
}

Constants bands_by_axis(const Catalog& catalog) {
  Constants axes;
  for (AxisId axis{0}; axis.index < catalog.axis_count(); ++axis.index) {
    add_group(axes, catalog.axis(axis).name,
              constants_for(catalog.axis(axis).band_count, [&](std::uint32_t position) {
                return catalog.band({axis, position}).name;
              }));
  }
  return axes;
}

Constants choices_by_fact(const Catalog& catalog) {
  Constants facts;
  for (FactId id{0}; id.index < declared_count(catalog, Declared::fact); ++id.index) {
    const FactInfo fact = fact_info(catalog, id);
    add_group(facts, fact.name, constants_for(fact.type.choice_count, [&](std::uint32_t position) {
                return choice_name(catalog, fact.type.first_choice + position);
              }));
  }
  return facts;
}

Constants states_by_machine(const Catalog& catalog) {
  Constants machines;
  const blob::Behavior* behavior = detail::behavior_in(catalog);
  if (behavior == nullptr) return machines;
  for (const blob::Machine& machine : detail::all(behavior->machines())) {
    add_group(machines, detail::Texts(catalog)[machine.name()],
              names_in(catalog, detail::part(detail::all(behavior->states()), machine.states())));
  }
  return machines;
}

Constants lines_by_remark(const Catalog& catalog) {
  Constants remarks;
  const blob::Words* words = detail::words_in(catalog);
  if (words == nullptr) return remarks;
  for (const blob::Remark& remark : detail::all(words->remarks())) {
    Constants lines = names_in(catalog, detail::part(detail::lines_in(catalog), remark.lines()));
    // A line's id is like `greet.sore`.
    for (Constant& line : lines) line.name.remove_prefix(line.name.find('.') + 1);
    add_group(remarks, detail::Texts(catalog)[remark.name()], std::move(lines));
  }
  return remarks;
}

Signature signature_at(const Catalog& catalog, Declared kind, std::uint32_t index) {
  const DeclaredInfo declared = declared_info(catalog, kind, index);
  Signature signature{.name = declared.name};
  for (std::uint32_t place = 0; place < declared.param_count; ++place) {
    const ParamInfo info = param_info(catalog, kind, index, place);
    Parameter& parameter = signature.parameters.emplace_back(Parameter{info.name, info.type.kind});
    for (std::uint32_t position = 0; position < info.type.choice_count; ++position) {
      parameter.choices.push_back(choice_name(catalog, info.type.first_choice + position));
    }
  }
  return signature;
}

}  // namespace

std::vector<Constant> list_constants(const Catalog& catalog) {
  Constants groups;
  const auto add_counted = [&](std::string_view group, std::size_t count, const auto& name_at) {
    add_group(groups, group, constants_for(count, name_at));
  };
  const auto add_declared = [&](std::string_view group, Declared kind) {
    add_counted(group, declared_count(catalog, kind),
                [&](std::uint32_t index) { return declared_info(catalog, kind, index).name; });
  };
  add_counted("axes", catalog.axis_count(),
              [&](std::uint32_t index) { return catalog.axis({index}).name; });
  add_group(groups, "bands", bands_by_axis(catalog));
  add_declared("traits", Declared::trait);
  add_declared("thoughts", Declared::thought);
  add_declared("targets", Declared::target);
  add_declared("characters", Declared::character);
  add_declared("facts", Declared::fact);
  add_group(groups, "choices", choices_by_fact(catalog));
  if (const blob::Verbs* verbs = detail::content(catalog).verbs()) {
    add_group(groups, "verbs", names_in(catalog, detail::all(verbs->verbs())));
  }
  add_declared("remarks", Declared::remark);
  add_group(groups, "lines", lines_by_remark(catalog));
  add_declared("rules", Declared::rule);
  add_declared("scripts", Declared::script);
  add_declared("machines", Declared::machine);
  add_group(groups, "states", states_by_machine(catalog));
  add_declared("objects", Declared::object);
  add_declared("goals", Declared::goal);
  add_counted("emotes", emote_count(catalog),
              [&](std::uint32_t index) { return emote_name(catalog, {index}); });
  add_counted("channels", channel_count(catalog),
              [&](std::uint32_t index) { return channel_name(catalog, {index}); });
  return groups;
}

std::vector<SignatureGroup> list_signatures(const Catalog& catalog) {
  std::vector<SignatureGroup> groups;
  const auto add = [&](std::string_view name, Use use, Declared kind) {
    SignatureGroup group{name, use};
    for (std::uint32_t index = 0; index < declared_count(catalog, kind); ++index) {
      Signature signature = signature_at(catalog, kind, index);
      // The runtime raises that event itself.
      if (use == Use::send && signature.name == "crossing") continue;
      group.members.push_back(std::move(signature));
    }
    if (!group.members.empty()) groups.push_back(std::move(group));
  };
  add("events", Use::send, Declared::event);
  add("invocations", Use::invoke, Declared::script);
  add("actions", Use::read_action, Declared::action);
  add("cues", Use::read_cue, Declared::cue);
  return groups;
}

}  // namespace mien::compiler::ids
