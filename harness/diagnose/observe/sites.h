// The places in a student's source at which the observed copy reports what it does.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "harness/findings/finding.h"

namespace tiltcheck {

// The variables, the whole numbers and the calls, as "size()", that an expression is made of.
using Names = std::vector<std::string>;

struct Site {
  enum class Kind : std::uint8_t {
    kField,  // Its declaration.
    kMethod,
    kStatement,  // Any but the next four.
    kIf,
    kLoop,
    kReturn,
    kJump,      // `break` or `continue`.
    kTest,      // A condition, or one side of `&&` or `||` in it.
    kEquality,  // `==` or `!=`.
    kWrite,
    kReading,  // Of a variable.
  };
  struct Call {
    std::string method;
    std::vector<Names> arguments;
  };

  Kind kind = Kind::kStatement;
  SourceLine line;
  int last_line = 0;             // Of a statement.
  const Site* parent = nullptr;  // The `if`, loop or method that holds it.
  std::string name;              // Of the method, the field, or the variable.
  bool is_a_field = false;
  int offset = 0;  // To add to the recorded value: `i++` gives the value from before the write.
  Names reads;     // For a method, its parameters.
  std::vector<Call> calls;

  bool reads_name(std::string_view variable) const;
  // Its first call of a method of that name, or null.
  const Call* call_of(std::string_view method) const;
  // The nearest site of that kind that holds it, or null.
  const Site* enclosing(Kind wanted) const;
};

// Sites point to each other, so a table cannot be copied.
class SiteTable {
 public:
  // `table` has a line per site, as the Java class Site writes it. Throws BadInput.
  SiteTable(std::string_view table, const std::vector<std::shared_ptr<const SourceFile>>& files);
  SiteTable(const SiteTable&) = delete;
  SiteTable& operator=(const SiteTable&) = delete;

  // Throws BadInput for an id that is no site's.
  const Site& operator[](std::int64_t id) const;
  const std::vector<Site>& all() const { return sites_; }
  // The first of that kind and name, or null.
  const Site* find(Site::Kind kind, std::string_view name) const;

 private:
  std::vector<Site> sites_;
};

// For the numbers in what the observed copy writes. Throws BadInput.
int observed_number(std::string_view text);

}  // namespace tiltcheck
