#pragma once

#include <array>
#include <streambuf>
#include <string>
#include <string_view>

#include "harness/yaml/depth_gauge.h"
#include "harness/yaml/document.h"

namespace tiltcheck::yaml {

// Hands a document to yaml-cpp, working around how that reads JSON, deep brackets and the comma of
// a Chinese keyboard.
//
// yaml-cpp buffers a top-level [...] or {...} whole, at some 60 times its size, but streams the
// same text as a map's value. So such a document is wrapped: fed after a key of our own.
//
// Brackets further in are still buffered until they close, and produce no event until then. The
// limit on nesting is enforced on events, so the feed itself must stop a run of opening brackets.
class Feed : public std::streambuf {
 public:
  explicit Feed(Document& document);

  bool wrapped() const { return wrapped_; }
  // The place in the file of a place in what was fed, both counted from 0 by yaml-cpp.
  Mark mark(int offset, int line) const;

  // Undoes, in the value of a scalar, what was changed in the text that was fed.
  void restore(std::string& value) const;

  // The parser has produced an event, so it is not lost in brackets.
  void note_progress() { bytes_since_progress_ = 0; }
  // yaml-cpp cannot pass on a stream's exception, so it sees the text end and this throws it after.
  void throw_if_failed() const;

 private:
  int_type underflow() override;
  // Fills `piece_`, and returns its size. 0 is the end of the document.
  std::size_t next_piece();
  bool is_comma_after_bracket(std::size_t offset) const;
  void refuse_runaway_brackets(std::string_view piece);

  Document& document_;
  Mark origin_;  // Of the first byte of the document that is fed.
  std::size_t next_offset_;
  bool wrapped_ = false;
  bool has_replaced_a_comma_ = false;
  std::size_t bytes_since_progress_ = 0;
  DepthGauge gauge_;
  std::exception_ptr failure_;
  std::array<char, 2048> piece_;  // As much as yaml-cpp asks for at a time.
};

// A problem for a document nested too deeply at `mark`.
Problem too_deep(Mark mark);

}  // namespace tiltcheck::yaml
