#include "runtime/words/saving.hpp"

#include <algorithm>

#include "runtime/save_format/saved_names.hpp"
#include "runtime/words/lines.hpp"
#include "runtime/world/clock.hpp"

namespace mien::detail {
namespace {

/// `nothing` if the catalog has no such line.
std::uint32_t saved_line(const Catalog& catalog, const Json& key) {
  JsonStringRoom room;
  std::string_view id = key.content(room);
  const std::size_t dot = id.find('.');
  if (dot == std::string_view::npos) return nothing;
  const std::string_view remark = current_name(catalog, Named::remark, {id.data(), dot});
  id.remove_prefix(dot + 1);
  const std::string_view line = current_name(catalog, Named::line, id, remark);
  JsonStringRoom current_room;
  return find_line(catalog, Writer(current_room).raw(remark).raw(".").raw(line).result().text);
}

void each_said(const World& world, std::uint32_t character, const auto& visit) {
  const auto lines = lines_in(world.catalog());
  if (lines.empty()) return;
  const LineHistory history = history_of(world, character);
  for (std::size_t number = 0; history.count > 0 && number < lines.size(); ++number) {
    if (history.orders[number] != 0) visit(lines[number], history.orders[number], history);
  }
}

}  // namespace

void write_lines(const World& world, std::uint32_t character, Purpose /*purpose*/, Writer& out) {
  write_object(lines_key.name, out, [&](Writer& to) {
    each_said(world, character,
              [&](const blob::Line& line, std::uint32_t order, const LineHistory& history) {
                to.key(texts_of(world)[line.name()]).raw("{").key("order").integer(order);
                if (line.cooldown() != 0 && history.timers[line.timer()] > now(world))
                  to.key("cooldown").integer((history.timers[line.timer()] - now(world)).count());
                to.raw("}");
              });
    write_kept(world, character, lines_key, to);
  });
}

bool has_spent_a_line(const World& world, std::uint32_t character) {
  bool any = false;
  each_said(world, character, [&](const blob::Line& line, std::uint32_t, const LineHistory&) {
    any = any || line.once();
  });
  return any;
}

void count_needed_by_lines(const Load& load, KeptWriter& kept, Room& /*needed*/) {
  for (const JsonMember& member : load.save[lines_key]) {
    if (saved_line(load.catalog, member.key) == nothing) kept.add(lines_key, member);
  }
}

void apply_lines(const Load& load, World& world, std::uint32_t character) {
  forget_lines(world, character);
  for (const JsonMember& member : load.save[lines_key]) {
    const std::uint32_t number = saved_line(load.catalog, member.key);
    if (number == nothing) continue;
    const LineHistory history = history_of(world, character);
    const auto order = static_cast<std::uint32_t>(
        std::clamp<std::int64_t>(member.value["order"].integer_or(1), 1, UINT32_MAX));
    // Of two lines that have become one, the later counts.
    if (order < history.orders[number]) continue;
    history.orders[number] = order;
    history.count = std::max(history.count, order);
    const blob::Line& line = lines_in(load.catalog)[number];
    if (line.cooldown() == 0) continue;
    const Time left = read_length(member.value["cooldown"], Time::zero());
    history.timers[line.timer()] = after(now(world), std::min(left, Time(line.cooldown())));
  }
}

}  // namespace mien::detail
