#include "compiler/yaml/builder.hpp"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <sstream>
#include <unordered_map>
#include <utility>

#include "compiler/diagnostics/suggest.hpp"

namespace mien::compiler::yaml {
namespace {

class NodeBuilder final : public YAML::EventHandler {
 public:
  NodeBuilder(const Source& source, Outline& outline, Arena& arena)
      : source_(source), text_(source.text()), outline_(outline), arena_(arena) {}

  const Node& finish() {
    if (children_.empty()) add_scalar("");
    require(TokenKind::end);
    for (const auto& [name, named] : anchors_) keep_aliases(named);
    return *children_.front();
  }

  void OnDocumentStart(const YAML::Mark&) override {}
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark&, YAML::anchor_t) override { add_scalar(""); }
  void OnScalar(const YAML::Mark&, const std::string&, YAML::anchor_t,
                const std::string& value) override {
    add_scalar(value);
  }
  // Aliases are masked, and come as scalars.
  void OnAlias(const YAML::Mark&, YAML::anchor_t) override { throw not_yaml(next().range.begin); }
  void OnSequenceStart(const YAML::Mark&, const std::string&, YAML::anchor_t,
                       YAML::EmitterStyle::value) override {
    open(Kind::list);
  }
  void OnMapStart(const YAML::Mark&, const std::string&, YAML::anchor_t,
                  YAML::EmitterStyle::value) override {
    open(Kind::map);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  /// A list or map whose end has not come yet.
  struct Frame {
    MeasuredNode* node = nullptr;
    std::size_t first_child = 0;
    /// False for the map in `[a: 1]`, though its style is flow.
    bool has_brackets = false;
  };

  /// A node that has its place in the tree, and no content yet.
  struct Begun {
    MeasuredNode& node;
    std::string_view anchor;
    std::string_view tag;
  };

  /// What an anchor's name stands for at this point of the file.
  struct Named {
    const MeasuredNode* node = nullptr;
    Anchor* anchor = nullptr;
    std::vector<const Node*> aliases;
  };

  [[nodiscard]] const Token& next() const { return outline_.tokens[next_]; }

  bool accept(TokenKind kind) {
    if (next().kind != kind) return false;
    end_ = outline_.tokens[next_++].range.end;
    return true;
  }

  void require(TokenKind kind) {
    if (!accept(kind)) throw not_yaml(next().range.begin);
  }

  // Takes the punctuation that leads to the next child of the innermost list or map.
  void attach(Node& node) {
    const Frame& frame = frames_.back();
    const std::size_t siblings = children_.size() - frame.first_child;
    node.parent = frame.node;
    if (frame.node->kind == Kind::map && siblings % 2 == 1) {
      node.key = children_.back();
      accept(TokenKind::colon);
      return;
    }
    if (frame.has_brackets && siblings > 0) require(TokenKind::comma);
    if (frame.node->kind == Kind::list) {
      node.index = static_cast<std::uint32_t>(siblings);
      if (!frame.has_brackets) require(TokenKind::dash);
      return;
    }
    if (next().kind == TokenKind::colon) {
      throw Slip{next().range, "no key stands before this `:`", "write the key"};
    }
    node.key = &node;
    require(TokenKind::key);
  }

  Begun begin_node() {
    Begun begun{arena_.make_node()};
    if (!frames_.empty()) attach(begun.node);
    const bool is_key = begun.node.key == &begun.node;
    const bool after_dash = next_ > 0 && outline_.tokens[next_ - 1].kind == TokenKind::dash;
    begun.node.start = outline_.tokens[is_key || after_dash ? next_ - 1 : next_].range.begin;
    while (next().kind == TokenKind::anchor || next().kind == TokenKind::tag) {
      std::string_view& property = next().kind == TokenKind::anchor ? begun.anchor : begun.tag;
      if (!property.empty()) {
        throw Slip{next().range, "a value can have only one anchor and one tag", "remove this one"};
      }
      property = text_.slice(next().range);
      accept(next().kind);
    }
    begun.node.lead_end = end_;
    begun.node.span = {&source_, end_, end_};
    children_.push_back(&begun.node);
    return begun;
  }

  void define_anchor(const Begun& begun) {
    if (begun.anchor.empty()) return;
    Anchor& anchor = arena_.make_anchor();
    const auto begin = static_cast<Offset>(begun.anchor.data() - source_.text().data());
    anchor.span = {&source_, begin, begin + static_cast<Offset>(begun.anchor.size())};
    begun.node.anchor = &anchor;
    Named& named = anchors_[begun.anchor.substr(1)];
    if (named.anchor != nullptr) {
      keep_aliases(named);
      named.anchor->is_repeated = anchor.is_repeated = true;
    }
    named = {&begun.node, &anchor, {}};
  }

  void keep_aliases(const Named& named) {
    named.anchor->aliases = arena_.keep<const Node*>(named.aliases);
  }

  void add_scalar(std::string_view parsed) {
    const Begun begun = begin_node();
    MeasuredNode& node = begun.node;
    const Token& token = next();
    if (accept(TokenKind::scalar) || accept(TokenKind::alias) || accept(TokenKind::faulty)) {
      node.span = {&source_, token.range.begin, token.range.end};
    }
    if (token.kind == TokenKind::faulty) {
      node.kind = Kind::faulty;
      outline_.slips[token.slip].path = place(node).path;
    } else if (token.kind == TokenKind::alias) {
      resolve_alias(node);
    } else {
      node.style = scalar_style(node.span.text());
      node.text = scalar_content(node.span.text(), parsed, arena_);
      const bool null =
          node.style == Style::plain && spells_null(node.text) && begun.tag != "!!str";
      node.kind = null ? Kind::null : Kind::scalar;
    }
    if (node.key == &node && node.kind == Kind::null) node.kind = Kind::scalar;
    define_anchor(begun);
  }

  void resolve_alias(MeasuredNode& alias) {
    alias.kind = Kind::faulty;
    const auto found = anchors_.find(alias.span.text().substr(1));
    if (found == anchors_.end()) {
      return add_slip(
          outline_.slips, alias,
          {.message = fmt::format("the alias {} has no anchor of that name above it",
                                  cite(alias.span.text())),
           .advice =
               "set the anchor earlier in this file; a text that starts with `*` needs quotes"});
    }
    const MeasuredNode& target = *found->second.node;
    const auto is_target = [&](const Frame& frame) { return frame.node == &target; };
    if (std::any_of(frames_.begin(), frames_.end(), is_target)) {
      return add_slip(outline_.slips, alias,
                      {.message = fmt::format("the alias {} stands inside the value that it names",
                                              cite(alias.span.text())),
                       .code = Code::cycle,
                       .remark_range = {target.span.begin, target.span.begin},
                       .remark = "that value starts here"});
    }
    check_limits(alias, target);
    found->second.aliases.push_back(&alias);
    alias.kind = target.kind;
    alias.style = target.style;
    alias.text = target.text;
    alias.items = target.items;
    alias.entries = target.entries;
    alias.alias_of = target.alias_of != nullptr ? target.alias_of : &target;
    alias.node_count = target.node_count;
    alias.height = target.height;
  }

  void check_limits(const Node& alias, const MeasuredNode& target) {
    // A merged map's entries join the map around it, and so lie no deeper than those.
    std::size_t depth = frames_.size() + target.height;
    if (is_merge_key(alias.key)) {
      depth -= target.kind == Kind::list ? 2 : 1;
    } else if (alias.parent != nullptr && alias.parent->kind == Kind::list &&
               is_merge_key(alias.parent->key)) {
      depth -= 2;
    }
    if (depth > max_depth) throw too_deep(alias.span.begin);

    aliased_nodes_ += target.node_count;
    if (aliased_nodes_ > max_aliased_nodes) {
      throw Slip{.range = {alias.span.begin, alias.span.end},
                 .message = "the aliases in this file add more than a million values",
                 .code = Code::limit};
    }
  }

  void open(Kind kind) {
    const Begun begun = begin_node();
    MeasuredNode& node = begun.node;
    node.kind = kind;
    node.span.begin = node.span.end = next().range.begin;
    if (frames_.size() == max_depth) throw too_deep(node.span.begin);
    const bool has_brackets = accept(TokenKind::opener);
    const bool in_flow = node.parent != nullptr && node.parent->style == Style::flow;
    node.style = has_brackets || in_flow ? Style::flow : Style::block;
    frames_.push_back({&node, children_.size(), has_brackets});
    define_anchor(begun);
  }

  void close() {
    const Frame frame = frames_.back();
    frames_.pop_back();
    if (frame.has_brackets) {
      accept(TokenKind::comma);
      require(TokenKind::closer);
    }
    MeasuredNode& node = *frame.node;
    node.span.end = end_;
    const auto written = std::span<const Node* const>(children_).subspan(frame.first_child);
    entries_.clear();
    if (node.kind == Kind::list) {
      node.items = arena_.keep(written);
    } else if (resolve_entries(written, entries_, outline_.slips)) {
      node.entries = arena_.keep<Entry>(entries_);
      for (const Node* child : written) {
        if (child->key != child && is_merge_key(child->key)) node.merge = child;
      }
    } else {
      node.kind = Kind::faulty;
    }
    children_.resize(frame.first_child);
    measure(node);
  }

  static void measure(MeasuredNode& node) {
    node.height = 1;
    const auto count = [&](const Node* child) {
      const auto& measured = static_cast<const MeasuredNode&>(*child);
      node.node_count += measured.node_count;
      node.height = std::max(node.height, measured.height + 1);
    };
    for (const Node* item : node.items) count(item);
    for (const Entry& entry : node.entries) {
      count(entry.key);
      count(entry.value);
    }
  }

  const Source& source_;
  RawText text_;
  Outline& outline_;
  Arena& arena_;
  /// The next token, and where the one before it ends.
  std::size_t next_ = 0;
  Offset end_ = 0;
  std::vector<Frame> frames_;
  /// The root, then the children of each frame in turn.
  std::vector<const Node*> children_;
  std::vector<Entry> entries_;
  std::unordered_map<std::string_view, Named> anchors_;
  std::uint64_t aliased_nodes_ = 0;
};

}  // namespace

const Node& build_nodes(const Source& source, Outline& outline, Arena& arena) {
  NodeBuilder builder(source, outline, arena);
  std::istringstream input(std::move(outline.masked));
  try {
    // Only once: asked for further documents, yaml-cpp can find empty ones for ever.
    YAML::Parser(input).HandleNextDocument(builder);
  } catch (const YAML::Exception& error) {
    const RawText text(source.text());
    const Offset at = std::min(static_cast<Offset>(std::max(error.mark.pos, 0)), text.size());
    throw find_tab_indentation(text, at).value_or(not_yaml(at));
  }
  return builder.finish();
}

}  // namespace mien::compiler::yaml
