#include "harness/subject/subject.h"

namespace tiltcheck {
namespace {

// Whether the scenario makes this request. Each part of a step is optional.
bool is_made(const Request& request) {
  switch (request.kind) {
    case Request::Kind::kLoad:
      return true;
    case Request::Kind::kNewGame:
      return request.step().new_game;
    case Request::Kind::kTilt:
      return request.step().side.has_value();
    case Request::Kind::kSpawn:
      return request.step().spawn.has_value();
  }
  TILTCHECK_UNREACHABLE();
}

}  // namespace

std::optional<bool> play_request(Game& game, const Request& request) {
  switch (request.kind) {
    case Request::Kind::kLoad:
      game = request.scenario->start.game();
      return {};
    case Request::Kind::kNewGame:
      game.new_game();
      return {};
    case Request::Kind::kTilt:
      return game.tilt(request.side());
    case Request::Kind::kSpawn:
      game.spawn(request.spawn());
      return {};
  }
  TILTCHECK_UNREACHABLE();
}

Reply Reply::unsupported(std::string_view said) {
  constexpr std::size_t kLongestReason = 200;  // It is shown in a note.
  if (said.empty()) return {.kind = Kind::kUnsupported, .cause = {"skip.unsupported"}};
  return {.kind = Kind::kUnsupported, .cause = verbatim(said.substr(0, kLongestReason))};
}

Reply Reply::error(std::string_view said) {
  return {.kind = Kind::kError,
          .cause = verbatim(said),
          .thrown = std::make_shared<const Thrown>(Thrown::read(said))};
}

const Traits& Subject::traits() const {
  static const Traits none;
  return none;
}

std::optional<Request> Requests::next() {
  while (!scenarios_.empty()) {
    const Request request = {kind_, &scenarios_.front(), step_index_};
    advance();
    if (is_made(request)) return request;
  }
  return {};
}

void Requests::advance() {
  if (kind_ == Request::Kind::kSpawn) {
    kind_ = Request::Kind::kNewGame;
    ++step_index_;
  } else {
    kind_ = static_cast<Request::Kind>(static_cast<int>(kind_) + 1);
  }
  if (step_index_ == scenarios_.front().steps.size()) *this = Requests(scenarios_.subspan(1));
}

void Reply::forgive_an_empty_board() {
  const bool says_stuck = state.game_over == true || state.at_least_one_move_exists == false;
  if (!says_stuck || !state.board || state.board->tile_count() > 0) return;
  state.game_over.reset();
  state.at_least_one_move_exists.reset();
}

}  // namespace tiltcheck
