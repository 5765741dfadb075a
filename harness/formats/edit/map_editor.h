#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "harness/formats/cases/case_reader.h"
#include "harness/formats/edit/board_edits.h"

namespace tiltcheck {

// Makes the edits that give the keys of one step their values, in the step's own layout.
class MapEditor {
 public:
  MapEditor(const yaml::Node& map, std::string_view text, std::vector<Edit>& edits)
      : map_(map.value()),
        fields_(map, case_keys()),
        text_(text),
        edits_(edits),
        next_blank_edit_(edits.size()) {}

  bool is_flow() const { return map_.flow; }

  // The value that the map itself states for `key`, not through `<<`. Null if there is none.
  const yaml::Node* own_value(std::string_view key) const;

  // For a key with no own value. Call it in the canonical order of keys.
  void add(std::string_view key, const ValueText& value);
  // Changes a number or a boolean, keeping its quotes and its kind of word.
  void correct(const yaml::Node& scalar, std::string value);
  // Call it last. A bare `side: west` in a list gets braces, if it has been given more keys.
  void finish();

 private:
  const Field* own_field(std::string_view key) const;
  std::size_t end_of_entry(const yaml::Node& key, const yaml::Node& value) const;
  // The key after which `key` belongs, or `key` itself if the map has it.
  const yaml::Node& neighbour_of(std::string_view key) const;
  // `lines` indented as the key at `key_offset` is.
  std::string under_key(std::string_view lines, std::size_t key_offset) const;
  void fill_blank(const Field& field, const ValueText& value);
  void insert(std::size_t offset, std::string text) {
    edits_.push_back({offset, offset, std::move(text)});
  }

  const yaml::Node& map_;
  Fields fields_;
  std::string_view text_;
  std::vector<Edit>& edits_;
  // A blank value and a new key may go at the very same place, and the value must then come first.
  // So the edits that fill blanks are put at this index, before the others of this map.
  std::size_t next_blank_edit_;
  bool has_new_key_ = false;
};

}  // namespace tiltcheck
