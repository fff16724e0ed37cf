#include "runtime/verbs/saving.hpp"

#include <optional>

#include "runtime/save_format/saved_names.hpp"
#include "runtime/verbs/budgets.hpp"
#include "runtime/world/clock.hpp"

namespace mien::detail {
namespace {

constexpr auto way_keys = std::array<std::string_view, 2>{"down", "up"};

struct SavedBudget {
  const blob::Budget& budget;
  std::string_view toward;
};

/// Nothing if the catalog has no such budget.
std::optional<SavedBudget> saved_budget(const Catalog& catalog, const Json& json,
                                        JsonStringRoom& room) {
  std::string_view key = json.content(room);
  const std::string_view name(key.data(), std::min(key.find('/'), key.size()));
  key.remove_prefix(std::min(name.size() + 1, key.size()));
  const auto current = catalog.find_axis(name);
  const blob::Budget* budget =
      budget_of(catalog, current ? current->index : find_axis_by_former_name(catalog, name));
  if (budget == nullptr) return std::nullopt;
  const blob::AxisKind kind = all(content(catalog).state()->axes())[budget->axis()].kind();
  if ((kind == blob::AxisKind::relationship) == key.empty()) return std::nullopt;
  return SavedBudget{*budget, current_name(catalog, Named::target, key)};
}

}  // namespace

void write_budgets(const World& world, std::uint32_t character, Purpose /*purpose*/, Writer& out) {
  const Catalog& catalog = world.catalog();
  write_object(budgets_key.name, out, [&](Writer& to) {
    each_spending(world, character, [&](const Spending& each) {
      if (each.is_over(now(world))) return;
      to.next().raw("\"").escaped(catalog.axis({each.axis}).name);
      if (each.target) to.raw("/").escaped(core(world).names.text(catalog, each.target));
      to.raw("\":{").key("period").integer(budget_of(catalog, each.axis)->period());
      for (std::size_t way = 0; way < way_keys.size(); ++way) {
        if (each.full_at[way] > now(world))
          to.key(way_keys[way]).integer((each.full_at[way] - now(world)).count());
      }
      to.raw("}");
    });
    write_kept(world, character, budgets_key, to);
  });
}

void count_needed_by_budgets(const Load& load, KeptWriter& kept, Room& needed) {
  for (const JsonMember& member : load.save[budgets_key]) {
    JsonStringRoom room;
    if (saved_budget(load.catalog, member.key, room)) {
      ++needed.spendings;
    } else {
      kept.add(budgets_key, member);
    }
  }
}

void count_freed_by_budgets(const World& world, std::uint32_t character, Purpose /*purpose*/,
                            bool /*is_removed*/, Room& freed) {
  each_spending(world, character, [&](const Spending& each) {
    freed.spendings += each.is_over(now(world)) ? 0U : 1U;
  });
}

void count_unused_by_budgets(const World& world, Room& unused) {
  if (!core(world).runs(LayerId::budgets)) return;
  const Pool<Spending>& spendings = budget_storage(world).spendings;
  unused.spendings += spendings.room();
  for (std::uint32_t each = 0; each < spendings.extent(); ++each)
    unused.spendings += spendings[each].is_over(now(world)) ? 1U : 0U;
}

void list_names_of_budgets(const Load& load, HeldNames& names) {
  for (const JsonMember& member : load.save[budgets_key]) {
    JsonStringRoom room;
    if (const auto saved = saved_budget(load.catalog, member.key, room)) names.list(saved->toward);
  }
}

void apply_budgets(const Load& load, World& world, std::uint32_t character) {
  if (!core(world).runs(LayerId::budgets)) return;
  drop_spendings(world, character);
  for (const JsonMember& member : load.save[budgets_key]) {
    JsonStringRoom room;
    const auto saved = saved_budget(load.catalog, member.key, room);
    if (!saved || !make_room_for_spending(world)) continue;
    // The same share of it is spent, if its period has changed.
    const Time period(saved->budget.period());
    const Time saved_period = std::max(read_length(member.value["period"], period), Time(1));
    const double scale =
        static_cast<double>(period.count()) / static_cast<double>(saved_period.count());
    Spending& spending = spending_for(world, character, saved->budget.axis(), saved->toward);
    for (std::size_t way = 0; way < way_keys.size(); ++way) {
      const Time left = read_length(member.value[way_keys[way]], Time::zero());
      const double owed = static_cast<double>(std::min(left, saved_period).count()) * scale;
      spending.full_at[way] = after(now(world), Time(static_cast<std::int64_t>(owed)));
    }
  }
}

}  // namespace mien::detail
