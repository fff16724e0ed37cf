#pragma once

#include <cstdint>
#include <utility>

#include "runtime/world/memory.hpp"

namespace mien::detail {

/// Where an element stands in a PairingHeap.
struct HeapLinks {
  Link child;
  Link next;
  /// The sibling before it or, for the first, its parent.
  Link previous;
};

/// A view of a heap whose elements hold their own links, so that many heaps can share one pool.
/// `Order` has `links(Link)` and `is_before(Link, Link)`. The root is the first element. Inserting
/// takes constant time, and erasing the logarithm of the size on average.
template <class Order>
class PairingHeap {
 public:
  PairingHeap(Link& root, Order order) : root_(root), order_(order) {}

  void insert(Link element) const {
    order_.links(element) = {};
    add_tree(element);
  }

  void erase(Link element) const {
    const HeapLinks own = order_.links(element);
    if (element == root_) {
      root_ = {};
    } else {
      HeapLinks& before = order_.links(own.previous);
      (before.child == element ? before.child : before.next) = own.next;
      if (own.next) order_.links(own.next).previous = own.previous;
    }
    if (own.child) add_tree(meld_siblings(own.child));
  }

 private:
  void add_tree(Link tree) const { root_ = root_ ? meld(root_, tree) : tree; }

  /// The `next` and `previous` of a root mean nothing. Which one wins, and whether it has a child,
  /// cannot be predicted, so this is written to compile without such a branch.
  [[nodiscard]] Link meld(Link one, Link other) const {
    const std::uint32_t other_wins = order_.is_before(other, one) ? UINT32_MAX : 0;
    const std::uint32_t swap = (one.index() ^ other.index()) & other_wins;
    const Link winner(one.index() ^ swap);
    const Link loser(other.index() ^ swap);
    const Link sibling = std::exchange(order_.links(winner).child, loser);
    order_.links(sibling ? sibling : loser).previous = loser;
    order_.links(loser).previous = winner;
    order_.links(loser).next = sibling;
    return winner;
  }

  /// In pairs from the left, and then those from the right, which keeps the tree shallow.
  [[nodiscard]] Link meld_siblings(Link first) const {
    Link pairs;
    while (first) {
      Link pair = first;
      const Link second = order_.links(first).next;
      first = second ? order_.links(second).next : Link();
      if (second) pair = meld(pair, second);
      order_.links(pair).next = std::exchange(pairs, pair);
    }
    Link all;
    while (pairs) {
      const Link pair = std::exchange(pairs, order_.links(pairs).next);
      all = all ? meld(pair, all) : pair;
    }
    return all;
  }

  Link& root_;
  Order order_;
};

}  // namespace mien::detail
