#include "harness/diagnose/observe/sites.h"

#include <algorithm>
#include <array>
#include <utility>

#include "harness/base/error.h"
#include "harness/base/escape.h"
#include "harness/base/text.h"

namespace tiltcheck {
namespace {

Site::Kind kind_called(std::string_view name) {
  // In the order of the enum.
  constexpr std::array<std::string_view, 11> kNames = {"field",    "method", "statement", "if",
                                                       "loop",     "return", "jump",      "test",
                                                       "equality", "write",  "reading"};
  const auto* const found = std::find(kNames.data(), kNames.data() + kNames.size(), name);
  if (found == kNames.data() + kNames.size()) throw BadInput(cited(name) + " is no kind of site");
  return static_cast<Site::Kind>(found - kNames.data());
}

Names names_in(std::string_view list) {
  return transformed(split(list, ','), [](std::string_view name) { return std::string(name); });
}

// From "move:col;row,gap;tile".
Site::Call call_in(std::string_view text) {
  const std::string method(take_until(text, ':'));
  return {method, transformed(split(text, ';'), names_in)};
}

}  // namespace

int observed_number(std::string_view text) {
  const std::optional<std::int64_t> number = parse_integer(text);
  if (!number || !std::in_range<int>(*number)) throw BadInput(cited(text) + " is not a number");
  return static_cast<int>(*number);
}

bool Site::reads_name(std::string_view variable) const {
  return std::ranges::count(reads, variable) > 0;
}

const Site::Call* Site::call_of(std::string_view method) const {
  return find_in(calls, method, &Call::method);
}

const Site* Site::enclosing(Kind wanted) const {
  const Site* outer = parent;
  while (outer != nullptr && outer->kind != wanted) outer = outer->parent;
  return outer;
}

SiteTable::SiteTable(std::string_view table,
                     const std::vector<std::shared_ptr<const SourceFile>>& files) {
  sites_.reserve(std::ranges::count(table, '\n') + 1);  // So that no site moves.
  while (!table.empty()) {
    std::string_view row = take_until(table, '\n');
    const auto next = [&] { return take_until(row, '\t'); };
    Site site = {kind_called(next())};
    const std::size_t file = observed_number(next());
    if (file >= files.size()) throw BadInput("a site is in an unknown file");
    site.line = {files[file], observed_number(next())};
    site.last_line = observed_number(next());
    if (const int parent = observed_number(next()); parent >= 0) site.parent = &(*this)[parent];
    site.name = next();
    site.is_a_field = next() == "true";
    site.offset = observed_number(next());
    site.reads = names_in(next());
    site.calls = transformed(split(row, ' '), call_in);
    sites_.push_back(std::move(site));
  }
}

const Site& SiteTable::operator[](std::int64_t id) const {
  if (id < 0 || std::cmp_greater_equal(id, sites_.size())) throw BadInput("a site is unknown");
  return sites_[id];
}

const Site* SiteTable::find(Site::Kind kind, std::string_view name) const {
  const auto found = std::ranges::find_if(
      sites_, [&](const Site& site) { return site.kind == kind && site.name == name; });
  return found == sites_.end() ? nullptr : &*found;
}

}  // namespace tiltcheck
