// What the parts of an account share: the evidence, and what has been drawn from it so far.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/diagnose/observe/board_steps.h"
#include "harness/diagnose/observe/run.h"
#include "harness/diagnose/observe/wrong_run.h"

namespace tiltcheck {

// What a `return` or a write did, as "returned 2" or "set row to 2".
Message action_of(const Event& event);

class Inquiry {
 public:
  Inquiry(const WrongRun& wrong_run, const Run& recorded, const SiteTable& table);

  // States a fact about `event`, which has a site. Only the first statement of an event is kept.
  Fact& state(const Event& event, Message what, bool is_marked = false);
  // States a fact that comes after every event.
  void state_last(Fact fact) { last_facts_.push_back(std::move(fact)); }
  // States each change of the board.
  void state_board_steps();
  void remark(Message sentence, bool names_a_square = false) {
    observation_.remarks.push_back(std::move(sentence));
    observation_.remarks_name_a_square |= names_a_square;
  }

  // Offers a place to look. Earlier offers outrank later ones. Null is ignored. Returns whether the
  // offer was taken.
  bool suggest(const SourceLine& line, Message why);
  bool suggest(const Site* site, Message why);
  bool suggest(const Event* event, Message why);

  // The square as the student's code names it.
  std::string name(Square square) const;

  Observation finish();

  const WrongRun& wrong;
  const Run& run;
  const SiteTable& sites;
  const BoardSteps board;

 private:
  std::map<const Event*, Fact> facts_;
  std::vector<Fact> last_facts_;
  Observation observation_;
};

// One of these applies, by what went wrong.
void inquire_into_board(Inquiry& inquiry);
void inquire_into_changed(Inquiry& inquiry);
void inquire_into_score(Inquiry& inquiry);
// `method` returned a wrong value, and `right` is what it should be.
void inquire_into_answer(Inquiry& inquiry, std::string_view method, const std::string& right);
// The predicate `method` returned false for a board that has what it looks for.
void inquire_into_missed_squares(Inquiry& inquiry, std::string_view method);
void inquire_into_exception(Inquiry& inquiry);
void inquire_into_endless_loop(Inquiry& inquiry);

// For the first step that the rules cannot explain.
void inquire_into_wrong_step(Inquiry& inquiry, const BoardStep& step);

// These apply to any kind of fault. `events` are those of the call that went wrong.
void inquire_into_leaks(Inquiry& inquiry, Events events);
void inquire_into_fixed_size(Inquiry& inquiry, Events events);
// For equal tiles that were not seen to be equal. Returns whether `==` is the cause.
bool inquire_into_identity(Inquiry& inquiry, Events events);

// The facts of `run` that bear on what went wrong, and the places to look that follow from them.
Observation account_of(const WrongRun& wrong, const Run& run, const SiteTable& sites);

}  // namespace tiltcheck
