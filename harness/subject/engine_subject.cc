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

namespace {

State carry_out(Engine& engine, const Request& request) {
  switch (request.kind) {
    case Request::Kind::kLoad:
      return engine.load(request.scenario->start);
    case Request::Kind::kNewGame:
      return engine.new_game();
    case Request::Kind::kTilt:
      return engine.tilt(request.side());
    case Request::Kind::kSpawn:
      return engine.spawn(request.spawn());
  }
  TILTCHECK_UNREACHABLE();
}

}  // namespace

Reply ask(Engine& engine, const Request& request) {
  try {
    return {.state = carry_out(engine, request)};
  } catch (const Unsupported& refusal) {
    return Reply::unsupported(refusal.what());
  } catch (const ThrownByEngine& error) {
    return {.kind = Reply::Kind::kError,
            .cause = verbatim(error.what()),
            .thrown = std::make_shared<const Thrown>(Thrown{error.kind})};
  } catch (const std::exception& error) {
    return Reply::error(error.what());
  }
}

void EngineSubject::run(std::span<Dialogue* const> dialogues) {
  for (Dialogue* dialogue : dialogues) {
    Requests requests(dialogue->scenarios());
    while (const std::optional<Request> request = requests.next()) {
      Reply reply = ask(*engine_, *request);
      if (is_a_users_) reply.forgive_an_empty_board();
      if (!dialogue->take_reply(*request, reply)) break;
    }
  }
}

}  // namespace tiltcheck
