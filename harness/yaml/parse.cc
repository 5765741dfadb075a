#include "harness/yaml/parse.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <array>
#include <istream>
#include <map>
#include <utility>

#include "harness/base/error.h"
#include "harness/base/input.h"
#include "harness/base/text.h"
#include "harness/yaml/feed.h"
#include "harness/yaml/source.h"

namespace tiltcheck::yaml {
namespace {

using Kind = Node::Kind;

constexpr std::size_t kMaxDepth = kMaxNesting;
// A few lines of aliases to aliases can stand for billions of nodes, which a reader would visit.
constexpr std::size_t kMaxAliasNodes = 1'000'000;
// Long text counts as several nodes toward that limit, as each use of it may be copied.
constexpr std::size_t kTextBytesPerNode = 64;
// A list of cases is the root, or the value of the root's `cases`.
constexpr std::size_t kDeepestCaseList = 2;

// Room for a usual case, so that building one seldom reallocates: six keys with their values, and
// boards of four rows of four.
constexpr std::size_t kUsualMapChildren = 12;
constexpr std::size_t kUsualListItems = 4;
constexpr std::size_t kUsualDepth = 4;

// Turns the events of one Document into nodes, and gives them to a Visitor.
class TreeBuilder final : public YAML::EventHandler {
 public:
  TreeBuilder(Document& document, Feed& feed, Visitor& visitor)
      : document_(document), feed_(feed), visitor_(visitor) {
    open_.reserve(kUsualDepth);
  }

  void OnDocumentStart(const YAML::Mark& start) override {
    const Mark mark = feed_.mark(start.pos, start.line);
    // yaml-cpp makes one more document of text that it cannot place. A Document holds no `---`, so
    // a second one is real only after `...`.
    const bool is_first = last_start_ == kNowhere;
    // At a comma it gives empty documents for ever, each starting at the same place.
    const bool at_comma = document_.from(mark.offset).starts_with(',');
    const bool is_stuck = mark.offset == last_start_;
    if (is_stuck || ((!is_first || at_comma) && !follows_end_marker(mark))) throw unexpected(mark);
    last_start_ = mark.offset;
    anchors_.clear();
  }
  void OnDocumentEnd() override {
    // A failure of the feed looks like the end of the text, and what came before it is not whole.
    feed_.throw_if_failed();
    visitor_.take_root(std::exchange(root_, {}));
  }

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add(start(Kind::kNull, mark), anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    Node alias = start(Kind::kAlias, mark);
    const auto found = anchors_.find(anchor);
    // yaml-cpp has refused unknown names, so this one belongs to a value that is still open.
    if (found == anchors_.end()) {
      throw Problem(alias, "this alias is inside the value that it names");
    }
    link(alias, found->second);
    alias_nodes_ += alias.weight;
    if (alias_nodes_ > kMaxAliasNodes) {
      throw Problem(alias, "aliases expand past the limit of 1,000,000 nodes per case");
    }
    if (open_.size() + alias.height > kMaxDepth) throw too_deep(alias.mark);
    add(std::move(alias), YAML::NullAnchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& value) override {
    Node scalar = start(Kind::kScalar, mark);
    if (wrapper_ == Wrapper::kKeyDue) {
      wrapper_ = Wrapper::kValueDue;
      return;
    }
    scalar.text.append(value);
    feed_.restore(scalar.text);
    scalar.weight += value.size() / kTextBytesPerNode;
    if (!is_written_plainly(scalar.text, document_.from(scalar.mark.offset)))
      examine_source(scalar);
    add(std::move(scalar), anchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(Kind::kList, mark, anchor, style);
  }
  void OnSequenceEnd() override { close(); }

  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    if (feed_.wrapped() && wrapper_ == Wrapper::kAbsent) {
      wrapper_ = Wrapper::kKeyDue;
    } else {
      open(Kind::kMap, mark, anchor, style);
    }
  }
  void OnMapEnd() override {
    // The wrapper is the only map that is never put among the open ones.
    if (open_.empty()) {
      wrapper_ = Wrapper::kClosed;
    } else {
      close();
    }
  }

 private:
  // How far the events have come through the map that a Feed may put around the document.
  enum class Wrapper : std::uint8_t { kAbsent, kKeyDue, kValueDue, kEndDue, kClosed };

  Problem unexpected(Mark mark) const { return explain_syntax_error(document_, mark, ""); }

  // Whether the source begins with the very value. Most scalars do, and need no closer look.
  static bool is_written_plainly(std::string_view value, std::string_view source) {
    // A value that is empty, or that starts with a quote, would match quoted source by accident.
    return !value.empty() && !starts_with_quote(value) && source.starts_with(value);
  }

  // Whether the last line before `mark`, comments aside, is the `...` that ends a document.
  bool follows_end_marker(Mark mark) const {
    std::string_view before = document_.text().substr(0, mark.offset - document_.start().offset);
    while (!(before = trim(before)).empty()) {
      const std::size_t start = line_start(before, before.size());
      const std::string_view line = trim(before.substr(start));
      if (!line.starts_with('#')) return line.starts_with("...");
      before = before.substr(0, start);
    }
    return false;
  }

  Node start(Kind kind, const YAML::Mark& mark) {
    feed_.note_progress();
    Node node{.kind = kind, .mark = feed_.mark(mark.pos, mark.line)};
    // Text after the closing bracket would pass for a second key of the wrapper.
    if (wrapper_ == Wrapper::kEndDue) throw unexpected(node.mark);
    return node;
  }

  // For a scalar whose source is not simply its value: quoted, folded or a block.
  void examine_source(Node& scalar) const {
    std::size_t offset = scalar.mark.offset;
    offset += properties_length(document_.from(offset));
    const std::string_view source = document_.from(offset);
    if (source.starts_with('|')) return;  // Such a block keeps its line ends.
    if (starts_with_quote(source)) {
      const std::size_t length = quoted_length(source);
      // yaml-cpp lets a quote run to the end of the text.
      if (length == kNowhere) throw stray_quote(scalar.mark);
      std::string_view later_lines = source.substr(0, length);
      take_until(later_lines, '\n');
      if (later_lines.empty()) return;  // Nothing was folded.
      if (is_wrapped(offset, length)) return;
      // It also lets a quote swallow the keys below it, up to the next apostrophe.
      if (!is_indented_by(later_lines, least_indent(offset))) throw stray_quote(scalar.mark);
    } else if (is_wrapped(offset, scalar_length(scalar.text, source))) {
      return;
    }
    scalar.other = std::make_shared<Node>(
        Node{.kind = Kind::kScalar, .mark = scalar.mark, .text = unfolded(scalar.text, source)});
  }

  // Of the scalar that has `length` bytes at `offset`.
  bool is_wrapped(std::size_t offset, std::size_t length) const {
    const std::string_view source = document_.from(offset).substr(0, length);
    // This comes first: seeking the line's start for each scalar of one long line would be
    // quadratic.
    if (!contains(source, "\n")) return false;
    const std::string_view before = document_.text().substr(0, offset - document_.start().offset);
    return is_wrapped_by_a_program(before.substr(line_start(before, before.size())), source,
                                   static_cast<int>(std::ranges::count(open_, true, &Node::flow)));
  }

  static bool is_indented_by(std::string_view lines, std::size_t least) {
    while (!lines.empty()) {
      const std::string_view line = take_until(lines, '\n');
      if (!trim(line).empty() && line.find_first_not_of(' ') < least) return false;
    }
    return true;
  }

  // The indentation that the later lines of a quoted scalar at `offset` need: one more than its key
  // has, or in a list, one more than its dash has.
  std::size_t least_indent(std::size_t offset) const {
    const bool in_map = !open_.empty() && open_.back().kind == Kind::kMap;
    const bool is_value = in_map && open_.back().children.size() % 2 == 1;
    if (is_value) offset = open_.back().children.back().mark.offset;
    const std::string_view text = document_.text();
    const std::size_t start = line_start(text, offset - document_.start().offset);
    // The first key of a list's item has the dash before it, which counts as its indentation.
    return text.find_first_not_of(in_map ? " -" : " ", start) - start + 1;
  }

  void open(Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor,
            YAML::EmitterStyle::value style) {
    Node node = start(kind, mark);
    if (open_.size() == kMaxDepth) throw too_deep(node.mark);
    node.flow = style == YAML::EmitterStyle::Flow;
    node.children.reserve(kind == Kind::kMap ? kUsualMapChildren : kUsualListItems);
    open_anchors_[open_.size()] = anchor;
    open_.push_back(std::move(node));
  }

  void close() {
    TILTCHECK_ASSERT(!open_.empty());
    Node node = std::move(open_.back());
    open_.pop_back();
    ++node.height;
    add(std::move(node), std::exchange(open_anchors_[open_.size()], YAML::NullAnchor));
  }

  static void link(Node& node, std::shared_ptr<const Node> target) {
    node.weight = target->weight;
    node.height = target->height;
    node.other = std::move(target);
  }

  // Puts a finished node in its parent, unless the visitor takes it.
  void add(Node&& node, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) {
      // The value moves to where its aliases can share it, and a link takes its place.
      Node anchored{.kind = Kind::kAnchor, .mark = node.mark};
      link(anchored, anchors_[anchor] = std::make_shared<const Node>(std::move(node)));
      node = std::move(anchored);
    }
    if (open_.empty()) {
      root_ = std::move(node);
      if (wrapper_ == Wrapper::kValueDue) wrapper_ = Wrapper::kEndDue;
      return;
    }
    Node& parent = open_.back();
    if (parent.kind == Kind::kList && offer(node)) return;
    parent.weight += node.weight;
    parent.height = std::max(parent.height, node.height);
    parent.children.push_back(std::move(node));
  }

  // Returns whether the visitor took the item.
  bool offer(const Node& item) {
    // An anchored value must stay whole, as an alias may need it later.
    const bool anchored =
        std::ranges::any_of(std::span(open_anchors_).first(open_.size()),
                            [](auto anchor) { return anchor != YAML::NullAnchor; });
    if (anchored || !visitor_.take_item(open_, item)) return false;
    if (open_.size() <= kDeepestCaseList) alias_nodes_ = 0;  // The limit is for each case.
    return true;
  }

  Document& document_;
  Feed& feed_;
  Visitor& visitor_;
  Wrapper wrapper_ = Wrapper::kAbsent;
  std::size_t last_start_ = kNowhere;  // Of the latest of yaml-cpp's documents.
  std::vector<Node> open_;             // The lists and maps being built, the root first.
  std::array<YAML::anchor_t, kMaxDepth> open_anchors_{};
  std::map<YAML::anchor_t, std::shared_ptr<const Node>> anchors_;
  std::size_t alias_nodes_ = 0;  // Since the last item that was taken from a top-level list.
  Node root_;
};

}  // namespace

void parse(Document& document, Visitor& visitor) {
  Feed feed(document);
  // A failure of the feed always comes first: it cut the text short, which caused any other error.
  try {
    std::istream stream(&feed);
    TreeBuilder builder(document, feed, visitor);
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& error) {
    feed.throw_if_failed();
    throw explain_syntax_error(document, feed.mark(error.mark.pos, error.mark.line), error.msg);
  } catch (const Problem&) {
    feed.throw_if_failed();
    throw;
  }
  feed.throw_if_failed();
}

void parse_file(Input& input, Visitor& visitor) {
  for_each_document(input, [&](Document& document) {
    try {
      parse(document, visitor);
    } catch (const Problem& problem) {
      throw BadFile(document.diagnostic(input.name(), problem));
    }
    return true;
  });
}

}  // namespace tiltcheck::yaml
