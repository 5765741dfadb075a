#pragma once

#include <memory>
#include <utility>

#include "engine/tilt.h"
#include "harness/subject/engine.h"
#include "harness/subject/subject.h"

namespace tiltcheck {

// The project's own engine.
class BuiltInEngine final : public Engine {
 public:
  State load(const Start& start) override;
  State tilt(Side side) override;
  State spawn(const Spawn& spawn) override;
  State new_game() override;

 private:
  Game game_;
};

// The engine's reply to one request. An exception that it throws becomes the reply.
Reply ask(Engine& engine, const Request& request);

// An engine in this process.
class EngineSubject final : public Subject {
 public:
  explicit EngineSubject(std::unique_ptr<Engine> engine = std::make_unique<BuiltInEngine>(),
                         bool is_a_users = false)
      : engine_(std::move(engine)), is_a_users_(is_a_users) {}

  void run(std::span<Dialogue* const> dialogues) override;

 private:
  std::unique_ptr<Engine> engine_;
  bool is_a_users_;  // Otherwise it is the rules, or one of our wrong engines.
};

}  // namespace tiltcheck
