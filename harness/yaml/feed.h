#pragma once

#include <array>
#include <exception>
#include <streambuf>

#include "harness/yaml/document.h"

namespace tiltcheck::yaml {

// Hands a document to yaml-cpp, working around how that reads JSON and deep brackets.
//
// yaml-cpp buffers a top-level [...] or {...} whole, at some 60 times its size, but streams the
// same text as a map's value. So such a document is wrapped: fed after a key of our own.
class Feed : public std::streambuf {
 public:
  explicit Feed(Document& document);

  bool wrapped() const { return wrapped_; }
  // The place in the file of a place in what was fed, both counted from 0 by yaml-cpp.
  Mark mark(int offset, int line) const;

  // The parser has produced an event, so it is not lost in brackets.
  void note_progress() { unexplained_depth_ = 0; }
  // yaml-cpp cannot pass on a stream's exception, so it sees the text end and this throws it after.
  void throw_if_failed() const;

 private:
  int_type underflow() override;
  std::size_t next_piece();

  Document& document_;
  Mark origin_;
  std::size_t next_offset_;
  bool wrapped_ = false;
  int unexplained_depth_ = 0;
  std::exception_ptr failure_;
  std::array<char, 2048> piece_;
};

// A problem for a document nested too deeply at `mark`.
Problem too_deep(Mark mark);

}  // namespace tiltcheck::yaml
