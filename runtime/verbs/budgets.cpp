#include "runtime/verbs/budgets.hpp"

#include <algorithm>

#include "runtime/catalog/frames.hpp"
#include "runtime/catalog/verify.hpp"
#include "runtime/world/clock.hpp"

namespace mien::detail {
namespace {

/// The link that refers to it, or the empty one at the end of the character's list.
Link& link_to(const World& world, std::uint32_t character, std::uint32_t axis,
              std::string_view toward) {
  const BudgetStorage& storage = budget_storage(world);
  const Names& names = core(world).names;
  Link* link = &storage.firsts[character];
  for (; *link; link = &storage.spendings[*link].next) {
    const Spending& each = storage.spendings[*link];
    if (each.axis == axis && (!each.target || names.text(world.catalog(), each.target) == toward))
      break;
  }
  return *link;
}

void drop_spendings_if(World& world, std::uint32_t character, const auto& is_doomed) {
  BudgetStorage& storage = budget_storage(world);
  for (Link* from = &storage.firsts[character]; *from;) {
    const Link link = *from;
    Spending& each = storage.spendings[link];
    if (!is_doomed(each)) {
      from = &each.next;
      continue;
    }
    *from = each.next;
    if (each.target) core(world).names.release(world.catalog(), each.target);
    each.full_at = {never, never};
    storage.spendings.give_back(link);
  }
}

void drop_refilled(World& world, std::uint32_t character) {
  drop_spendings_if(world, character,
                    [&](const Spending& each) { return each.is_over(now(world)); });
}

void plan_budgets(Planner& planner, const Catalog& /*catalog*/, const WorldOptions& options) {
  BudgetStorage stand_in{};
  BudgetStorage& storage = planner.place(stand_in);
  storage.spendings.plan(planner, options.pairs);
  planner.place(storage.firsts, options.characters);
}

void admit_to_budgets(World& /*world*/, std::uint32_t /*character*/,
                      const SpawnOptions& /*options*/) {}

Status forget_spendings(World& world, std::uint32_t character, Link target) {
  drop_spendings_if(world, character, [&](const Spending& each) { return each.target == target; });
  return Status::ok;
}

}  // namespace

const blob::Budget* budget_of(const Catalog& catalog, std::uint32_t axis) {
  const auto budgets = budgets_in(content(catalog));
  const auto found = std::ranges::find(budgets, axis, &blob::Budget::axis);
  return found != budgets.end() ? &*found : nullptr;
}

Spending& spending_for(World& world, std::uint32_t character, std::uint32_t axis,
                       std::string_view toward) {
  Pool<Spending>& spendings = budget_storage(world).spendings;
  Link& link = link_to(world, character, axis, toward);
  if (!link) {
    link = spendings.take();
    spendings[link] = {
        .axis = axis,
        .target = toward.empty() ? Link() : core(world).names.hold(world.catalog(), toward)};
  }
  return spendings[link];
}

void drop_spendings(World& world, std::uint32_t character) {
  drop_spendings_if(world, character, [](const Spending&) { return true; });
}

bool make_room_for_spending(World& world) {
  const Pool<Spending>& spendings = budget_storage(world).spendings;
  if (spendings.room() > 0) return true;
  for (std::uint32_t each = 0; each < core(world).characters.extent(); ++each)
    drop_refilled(world, each);
  return spendings.room() > 0;
}

Result<double> within_budget(World& world, std::uint32_t character, std::uint32_t axis,
                             std::string_view toward, double move) {
  const blob::Budget* budget = budget_of(world.catalog(), axis);
  if (budget == nullptr) return move;
  const Pool<Spending>& spendings = budget_storage(world).spendings;
  const Link link = link_to(world, character, axis, toward);
  if (!link && !make_room_for_spending(world)) return Status::pairs_full;
  const Time full_at = link ? spendings[link].full_at[move > 0 ? 1 : 0] : now(world);
  const std::int64_t owed =
      std::clamp<std::int64_t>((full_at - now(world)).count(), 0, budget->period());
  const double share =
      static_cast<double>(budget->period() - owed) / static_cast<double>(budget->period());
  return std::clamp(move, -share * budget->amount(), share * budget->amount());
}

void spend(World& world, std::uint32_t character, std::uint32_t axis, std::string_view toward,
           double move) {
  const blob::Budget* budget = budget_of(world.catalog(), axis);
  if (budget == nullptr || move == 0) return;
  drop_refilled(world, character);
  // Rounded up to a microsecond, so that many small moves cost no less than a large one. The
  // thousandth keeps a product that is whole but for its last bit from costing one more.
  const double cost =
      std::min(std::abs(move) / budget->amount(), 1.0) * static_cast<double>(budget->period());
  const Time whole(std::max<std::int64_t>(static_cast<std::int64_t>(cost + 0.999), 1));
  Time& full_at = spending_for(world, character, axis, toward).full_at[move > 0 ? 1 : 0];
  full_at = std::min(after(std::max(full_at, now(world)), whole),
                     after(now(world), Time(budget->period())));
}

bool valid_budgets(const blob::Catalog& catalog) {
  if (catalog.verbs() == nullptr || catalog.verbs()->budgets() == nullptr) return false;
  return each(catalog.verbs()->budgets(), [&](const blob::Budget& budget) {
    return is_finite(budget.amount()) && budget.amount() > 0 && budget.period() > 0 &&
           budget.period() <= max_authored_time && budget.axis() < catalog.state()->axes()->size();
  });
}

constinit const Layer budgets_layer{
    .id = LayerId::budgets,
    .feature = blob::Feature::budgets,
    .plan = plan_budgets,
    .admit = admit_to_budgets,
    .dismiss = drop_spendings,
    .forget = forget_spendings,
};

}  // namespace mien::detail
