#pragma once

#include <span>
#include <string_view>

#include "harness/yaml/document.h"
#include "harness/yaml/node.h"

namespace tiltcheck::yaml {

// Receives a document's values as they are completed.
class Visitor {
 public:
  virtual ~Visitor() = default;

  // An item of a list. `path` is the open collections from the root down to that list; a map's last
  // child is the key being read. Returning true drops the item, which keeps a long list from
  // filling memory. Items inside an anchored value are not offered.
  virtual bool take_item(std::span<const Node> /*path*/, const Node& /*item*/) { return false; }
  // The root, less the items that were taken. There are several only if `...` separates them.
  virtual void take_root(Node root) = 0;
};

// Builds nodes from yaml-cpp's events. Throws Problem for bad syntax, for the mistakes that
// yaml-cpp lets pass, and past the limits on nesting and aliases; BadFile if the text cannot be
// read.
void parse(Document& document, Visitor& visitor);

// Parses every document of a file that is of no use unless all of it is right. The first Problem,
// which may be the visitor's own, is thrown as a BadFile.
void parse_file(Input& input, Visitor& visitor);

// The likely cause of a syntax error that yaml-cpp noticed at `mark`, in the author's terms and at
// the place to fix, which is often earlier. This only words a refusal; it never decides one.
Problem explain_syntax_error(const Document& document, Mark mark,
                             std::string_view yaml_cpp_message);

// A quote at `mark` whose text runs on over lines that were not meant for it.
Problem stray_quote(Mark mark);

// Whether a scalar inside brackets has several lines only because a program wrapped it, as PyYAML
// does past column 80. Its line ends then part no rows of a board, and its indentation follows the
// brackets and not its key.
//
// `before` is its line up to the scalar, `source` is the scalar as written, and `depth` is the
// number of open brackets.
bool is_wrapped_by_a_program(std::string_view before, std::string_view source, int depth);

}  // namespace tiltcheck::yaml
