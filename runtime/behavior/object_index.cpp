#include "runtime/behavior/object_index.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace mien::detail {
namespace {

/// A key is an object's cell and then its order.
constexpr std::uint32_t key_bits = 128;

bool is_leaf(std::uint32_t node) {
  return node % 2 == 1;
}
Link link_in(std::uint32_t node) {
  return Link(node / 2 - 1);
}
std::uint32_t fork_node(Link fork) {
  return (fork.index() + 1) * 2;
}
std::uint32_t object_node(Link object) {
  return fork_node(object) + 1;
}

/// Cells are an eighth of a meter, out to 131 km. Beyond that a search is still right, but slower.
std::uint64_t cell_of(const Point& point) {
  constexpr std::uint32_t bits = 21;
  constexpr double middle = 1U << (bits - 1);
  std::uint64_t cell = 0;
  std::uint32_t shift = 0;
  for (const double meters : {point.x, point.y, point.z}) {
    const auto step =
        static_cast<std::uint64_t>(std::clamp(meters * 8 + middle, 0.0, 2 * middle - 1));
    for (std::uint32_t bit = 0; bit < bits; ++bit) cell |= (step >> bit & 1U) << (3 * bit + shift);
    ++shift;
  }
  return cell;
}

std::size_t key_bit(const PlacedObject& object, std::uint32_t bit) {
  return static_cast<std::size_t>((bit < 64 ? object.cell : object.order) >> (63 - bit % 64) & 1U);
}

std::uint8_t first_difference(const PlacedObject& a, const PlacedObject& b) {
  return static_cast<std::uint8_t>(a.cell != b.cell ? std::countl_zero(a.cell ^ b.cell)
                                                    : 64 + std::countl_zero(a.order ^ b.order));
}

}  // namespace

void ObjectIndex::plan(Planner& planner, std::uint32_t kinds, std::uint32_t objects) {
  planner.number(std::uint64_t{objects} * 2 + 3);
  objects_.plan(planner, objects);
  forks_.plan(planner, objects);
  planner.place(roots_, kinds);
}

Link ObjectIndex::add(std::uint32_t kind, std::uint32_t slots, Link name, const Point& point,
                      std::uint64_t order) {
  const Link object = objects_.take();
  if (order == 0) order = placings_ + 1;
  placings_ = std::max(placings_, order);
  objects_[object] = {point, cell_of(point), order, kind, slots, name};
  insert(object);
  return object;
}

void ObjectIndex::remove(Link object) {
  detach(object);
  objects_[object] = {};
  objects_.give_back(object);
}

void ObjectIndex::move(Link object, const Point& point) {
  detach(object);
  objects_[object].point = point;
  objects_[object].cell = cell_of(point);
  insert(object);
}

void ObjectIndex::take_slot(Link object) {
  if (--objects_[object].free_slots == 0) refit(objects_[object].next);
}

void ObjectIndex::give_slot(Link object) {
  if (objects_[object].free_slots++ == 0) refit(objects_[object].next);
}

Link& ObjectIndex::parent_of(Node node) const {
  return is_leaf(node) ? objects_[link_in(node)].next : forks_[link_in(node)].next;
}

auto ObjectIndex::place_of(Node node, std::uint32_t kind) const -> Node& {
  const Link parent = parent_of(node);
  if (!parent) return roots_[kind];
  std::array<Node, 2>& children = forks_[parent].children;
  return children[children[0] == node ? 0 : 1];
}

void ObjectIndex::insert(Link object) {
  PlacedObject& placed = objects_[object];
  placed.next = {};
  if (roots_[placed.kind] == 0) {
    roots_[placed.kind] = object_node(object);
    return;
  }
  const auto descend_to = [&](std::uint32_t bit) {
    Node node = roots_[placed.kind];
    while (!is_leaf(node) && forks_[link_in(node)].bit < bit) {
      node = forks_[link_in(node)].children[key_bit(placed, forks_[link_in(node)].bit)];
    }
    return node;
  };
  const std::uint8_t bit = first_difference(placed, objects_[link_in(descend_to(key_bits))]);
  const Node sibling = descend_to(bit);

  const Link fork = forks_.take();
  forks_[fork] = {.children = {sibling, sibling}, .next = parent_of(sibling), .bit = bit};
  forks_[fork].children[key_bit(placed, bit)] = object_node(object);
  place_of(sibling, placed.kind) = fork_node(fork);
  parent_of(sibling) = fork;
  placed.next = fork;
  refit(fork);
}

void ObjectIndex::detach(Link object) {
  const PlacedObject& placed = objects_[object];
  const Link fork = placed.next;
  if (!fork) {
    roots_[placed.kind] = 0;
    return;
  }
  const std::array<Node, 2>& children = forks_[fork].children;
  const Node sibling = children[children[0] == object_node(object) ? 1 : 0];
  place_of(fork_node(fork), placed.kind) = sibling;
  parent_of(sibling) = forks_[fork].next;
  forks_.give_back(fork);
  refit(parent_of(sibling));
}

auto ObjectIndex::box_of(Node node) const -> Box {
  if (!is_leaf(node)) return forks_[link_in(node)].box;
  const Point& point = objects_[link_in(node)].point;
  Box box{};
  std::size_t axis = 0;
  for (const double meters : {point.x, point.y, point.z}) {
    const double margin =
        std::abs(meters) * 0x1p-22 + 0x1p-60;  // more than rounding to float takes
    box.low[axis] = static_cast<float>(meters - margin);
    box.high[axis++] = static_cast<float>(meters + margin);
  }
  return box;
}

bool ObjectIndex::has_free(Node node) const {
  return is_leaf(node) ? objects_[link_in(node)].free_slots > 0 : forks_[link_in(node)].has_free;
}

void ObjectIndex::refit(Link fork) {
  for (; fork; fork = forks_[fork].next) {
    Fork& fitted = forks_[fork];
    Box box = box_of(fitted.children[0]);
    const Box other = box_of(fitted.children[1]);
    for (std::size_t axis = 0; axis < 3; ++axis) {
      box.low[axis] = std::min(box.low[axis], other.low[axis]);
      box.high[axis] = std::max(box.high[axis], other.high[axis]);
    }
    const bool is_free = has_free(fitted.children[0]) || has_free(fitted.children[1]);
    if (is_free == fitted.has_free && box.low == fitted.box.low && box.high == fitted.box.high)
      return;
    fitted.box = box;
    fitted.has_free = is_free;
  }
}

inline double ObjectIndex::squared_distance(Node node, const Point& from) const {
  Point gap;
  if (is_leaf(node)) {
    const Point& point = objects_[link_in(node)].point;
    gap = {point.x - from.x, point.y - from.y, point.z - from.z};
  } else {
    const Box& box = forks_[link_in(node)].box;
    const auto outside = [&](std::size_t axis, double meters) {
      return meters - std::min<double>(std::max<double>(meters, box.low[axis]), box.high[axis]);
    };
    gap = {outside(0, from.x), outside(1, from.y), outside(2, from.z)};
  }
  return gap.x * gap.x + gap.y * gap.y + gap.z * gap.z;
}

Link ObjectIndex::nearest(const Query& query) const {
  struct Branch {
    double distance;
    Node node;
  };
  if (roots_[query.kind] == 0) return {};
  // One branch waits at each level, and the bits of forks rise on the way down.
  std::array<Branch, key_bits + 2> waiting;
  std::size_t count = 0;
  double least = query.reach * query.reach;
  const auto offer = [&](Node node) {
    if (query.must_be_free && !has_free(node)) return;
    waiting[count] = {squared_distance(node, query.from), node};
    count += waiting[count].distance <= least ? 1U : 0U;
  };
  offer(roots_[query.kind]);
  Link best;
  while (count > 0) {
    const Branch branch = waiting[--count];
    if (branch.distance > least) continue;
    if (!is_leaf(branch.node)) {
      const std::size_t before = count;
      for (const Node child : forks_[link_in(branch.node)].children) offer(child);
      // The nearer is taken first.
      if (count == before + 2 && waiting[before].distance < waiting[before + 1].distance)
        std::swap(waiting[before], waiting[before + 1]);
      continue;
    }
    const PlacedObject& object = objects_[link_in(branch.node)];
    if (best && branch.distance == least && objects_[best].order < object.order) continue;
    if (!query.accepts(query.context, object)) continue;
    best = link_in(branch.node);
    least = branch.distance;
  }
  return best;
}

// The oldest node goes first, since its memory has been asked for longest. While many wait, the
// newest does, which adds at most one for each level.
void ObjectIndex::ask_all(const Query& query) const {
  constexpr std::size_t many = 64;
  std::array<Node, 256> waiting;
  static_assert(many + key_bits + 2 <= waiting.size());
  std::size_t first = 0;
  std::size_t end = 0;
  if (roots_[query.kind] != 0) waiting[end++] = roots_[query.kind];
  while (first < end) {
    const Node node = waiting[(end - first < many ? first++ : --end) % waiting.size()];
    if (squared_distance(node, query.from) > query.reach * query.reach) continue;
    if (is_leaf(node)) {
      query.accepts(query.context, objects_[link_in(node)]);
      continue;
    }
    for (const Node child : forks_[link_in(node)].children) {
      if (is_leaf(child)) {
        prefetch(&objects_[link_in(child)], sizeof(PlacedObject));
      } else {
        prefetch(&forks_[link_in(child)], sizeof(Fork));
      }
      waiting[end++ % waiting.size()] = child;
    }
  }
}

}  // namespace mien::detail
