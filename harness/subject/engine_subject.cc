#include "harness/subject/engine_subject.h"

namespace tiltcheck {

State BuiltInEngine::load(const Start& start) {
  game_ = start.game();
  return state_of(game_);
}

State BuiltInEngine::tilt(Side side) {
  const bool changed = game_.tilt(side);
  return state_of(game_, changed);
}

State BuiltInEngine::spawn(const Spawn& spawn) {
  game_.spawn(spawn);
  return state_of(game_);
}

State BuiltInEngine::new_game() {
  game_.new_game();
  return state_of(game_);
}

Reply ask(Engine& engine, const Request& request) {
  using Kind = Request::Kind;
  try {
    if (request.kind == Kind::kLoad) return {.state = engine.load(request.scenario->start)};
    if (request.kind == Kind::kTilt) return {.state = engine.tilt(request.side())};
    if (request.kind == Kind::kSpawn) return {.state = engine.spawn(request.spawn())};
    return {.state = engine.new_game()};
  } catch (const Unsupported& refusal) {
    return {.kind = Reply::Kind::kUnsupported, .cause = refusal.what()};
  } catch (const std::exception& error) {
    return {.kind = Reply::Kind::kError, .cause = error.what()};
  }
}

void EngineSubject::hold(std::span<Dialogue* const> dialogues) {
  for (Dialogue* dialogue : dialogues) {
    Requests requests(dialogue->scenarios());
    while (const std::optional<Request> request = requests.next()) {
      if (!dialogue->hear(*request, ask(*engine_, *request))) break;
    }
  }
}

}  // namespace tiltcheck
