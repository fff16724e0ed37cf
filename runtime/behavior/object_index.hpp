#pragma once

#include <array>
#include <cstdint>

#include "mien/value.hpp"
#include "runtime/world/memory.hpp"

namespace mien::detail {

struct PlacedObject {
  Point point;
  /// Its place along a curve that keeps neighbors together.
  std::uint64_t cell;
  /// Rises with each placing, and settles ties.
  std::uint64_t order;
  std::uint32_t kind;
  std::uint32_t free_slots;
  Link name;
  /// A name, if it has one.
  Link owner;
  /// The first of the characters that have claimed it.
  Link users;
  /// Its fork; used by the pool while it is free.
  Link next;
};

/// Placed objects, in one binary trie for each kind. A trie needs no balancing, and each fork knows
/// its box and whether anything below it is free, so a search visits few of them.
class ObjectIndex {
 public:
  struct Query {
    std::uint32_t kind;
    Point from;
    double reach;
    bool must_be_free;
    bool (*accepts)(const void* context, const PlacedObject& object);
    const void* context;
  };

  void plan(Planner& planner, std::uint32_t kinds, std::uint32_t objects);

  PlacedObject& operator[](Link object) const { return objects_[object]; }
  [[nodiscard]] bool full() const { return objects_.room() == 0; }
  [[nodiscard]] const Pool<PlacedObject>& placed() const { return objects_; }
  /// Objects below this index are placed if they have a name.
  [[nodiscard]] std::uint32_t extent() const { return objects_.extent(); }

  /// Needs room. With no `order` it is the latest.
  Link add(std::uint32_t kind, std::uint32_t slots, Link name, const Point& point,
           std::uint64_t order = 0);
  void remove(Link object);
  void move(Link object, const Point& point);
  void take_slot(Link object);
  void give_slot(Link object);

  /// Of those that are equally near, the one placed first.
  [[nodiscard]] Link nearest(const Query& query) const;
  /// Asks about all that are within reach, free or not, in no order.
  void ask_all(const Query& query) const;

 private:
  /// A fork, or with its lowest bit set an object; 0 is nothing.
  using Node = std::uint32_t;
  struct Box {
    std::array<float, 3> low;
    std::array<float, 3> high;
  };
  struct Fork {
    Box box;
    std::array<Node, 2> children;
    /// Its parent; used by the pool while it is free.
    Link next;
    /// The first bit of the keys in which its children differ.
    std::uint8_t bit;
    bool has_free;
  };

  void insert(Link object);
  void detach(Link object);
  void refit(Link fork);
  Link& parent_of(Node node) const;
  Node& place_of(Node node, std::uint32_t kind) const;
  [[nodiscard]] Box box_of(Node node) const;
  [[nodiscard]] bool has_free(Node node) const;
  [[nodiscard]] double squared_distance(Node node, const Point& from) const;

  Pool<PlacedObject> objects_;
  Pool<Fork> forks_;
  Region<Node> roots_;
  std::uint64_t placings_ = 0;
};

}  // namespace mien::detail
