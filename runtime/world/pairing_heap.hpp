#pragma once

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
    root_ = meld(root_, element);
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
    root_ = meld(root_, meld_siblings(own.child));
  }

 private:
  /// Either may be nothing. The `next` and `previous` of a root mean nothing.
  [[nodiscard]] Link meld(Link first, Link second) const {
    if (!first || !second) return first ? first : second;
    if (order_.is_before(second, first)) std::swap(first, second);
    HeapLinks& below = order_.links(second);
    below.previous = first;
    below.next = std::exchange(order_.links(first).child, second);
    if (below.next) order_.links(below.next).previous = second;
    return first;
  }

  /// In pairs from the left, and then those from the right, which keeps the tree shallow.
  [[nodiscard]] Link meld_siblings(Link first) const {
    Link pairs;
    while (first) {
      const Link second = order_.links(first).next;
      const Link rest = second ? order_.links(second).next : Link();
      const Link pair = meld(std::exchange(first, rest), second);
      order_.links(pair).next = std::exchange(pairs, pair);
    }
    Link all;
    while (pairs) all = meld(std::exchange(pairs, order_.links(pairs).next), all);
    return all;
  }

  Link& root_;
  Order order_;
};

}  // namespace mien::detail
