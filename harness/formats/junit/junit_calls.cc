#include "harness/formats/junit/junit_calls.h"

#include "harness/base/escape.h"
#include "harness/base/lists.h"
#include "harness/formats/junit/junit_edition.h"

namespace tiltcheck {
namespace {

using Type = GameObject::Type;

// Null for any other method.
std::optional<bool> State::* predicate_named(std::string_view method) {
  const JavaPredicate* predicate = find_in(kJavaPredicates, method, &JavaPredicate::method);
  return predicate == nullptr ? nullptr : predicate->fact;
}

bool is_a(const JavaValue& value, Type type) {
  const auto* object = std::get_if<GameObject>(&value);
  return object != nullptr && object->type == type;
}

// The `count` arguments of an assertion that are not its message. JUnit 4 takes that first, and
// JUnit 5 last.
JavaArguments without_message(JavaArguments arguments, std::size_t count) {
  if (arguments.size() == count) return arguments;
  // A game's text may be the message too, but less surely than other text.
  const auto likeness_to_a_message = [](const JavaValue& value) {
    if (std::holds_alternative<JavaText>(value)) return 2;
    return std::holds_alternative<Snapshot>(value) ? 1 : 0;
  };
  const int first = likeness_to_a_message(arguments.front());
  const int last = likeness_to_a_message(arguments.back());
  // The extra argument may be a tolerance, or both ends may be a game's text. A wrong guess would
  // make a case that expects what the test does not.
  if (arguments.size() > count + 1 || first == last) {
    throw BadInput("it is not clear which arguments an assertion compares");
  }
  return last > first ? arguments.first(count) : arguments.last(count);
}

}  // namespace

JavaValue JunitCalls::construct(std::string_view type, JavaArguments arguments) {
  if (type == kCheckedGame) return start_checked_game(games_, arguments);
  const bool is_model = type == "Model";
  if ((!is_model && type != "Board") || arguments.empty()) {
    throw BadInput("it makes a " + cited(type));
  }
  // A Board that is made from a copy of a Model's tiles answers for the Model at that moment.
  if (!is_model && std::holds_alternative<Snapshot>(arguments[0])) return arguments[0];

  JunitGames::Origin origin = {is_model ? Type::kModel : Type::kBoard,
                               {games_.stated_board(arguments[0])}};
  if (is_model && arguments.size() > 1) {
    if (const auto* borrowed = std::get_if<Answer<Score>>(&arguments[1])) {
      origin.borrowed_score = *borrowed;
    } else {
      origin.start.score = count_in(arguments[1]);
    }
  }
  origin.states_max_score = is_model && arguments.size() > 2;
  if (origin.states_max_score) origin.start.max_score = count_in(arguments[2]);
  return games_.add(origin);
}

JavaValue JunitCalls::call(std::string_view name, JavaArguments arguments, JavaValue& model) {
  const std::size_t given = arguments.size();
  const std::string_view method = name.substr(name.rfind('.') + 1);
  if (name == "Tile.create" && given == 3) return spawn_in(arguments);
  if (name == "String.format") return JavaText();
  if (name.starts_with("System.out.print") || name.starts_with("System.err.print")) return {};
  if (method == "assertWithMessage") return TruthMessage();
  if (method == "assertThat" && given == 1) return truth_subject(arguments[0]);
  if ((method == "boardToString" || method == "deepToString") && given == 1 &&
      is_a(arguments[0], Type::kArray)) {
    return games_.snapshot(std::get<GameObject>(arguments[0]));
  }
  if (const auto predicate = predicate_named(method);
      predicate != nullptr && name.starts_with("Model.") && given == 1) {
    if (const auto* copy = std::get_if<Snapshot>(&arguments.front())) {
      return Answer<bool>{copy->game, copy->step, predicate};
    }
    return games_.ask(value_as<GameObject>(arguments[0], "the Board").game, predicate);
  }
  if (name == "GameLogic.tilt" && given == 2) {
    tilt(arguments[0], arguments[1]);
  } else if (name == "GameLogic.tiltUp" && given == 1) {
    tilt(arguments[0], Side::kNorth);
  } else if (!call_test_utils(method, arguments, model) && !call_assertion(method, arguments)) {
    throw BadInput("it calls " + cited(name));
  }
  return {};
}

bool JunitCalls::call_test_utils(std::string_view name, JavaArguments arguments, JavaValue& model) {
  const std::size_t given = arguments.size();
  if (name == "updateModel" && given == 4) {
    model = construct("Model", arguments);
  } else if (name == "checkChanged" && given == 3) {
    games_.expect_equal(arguments[1], arguments[2]);
  } else if (name == "checkModel" && given == 5) {
    const std::size_t game = value_as<GameObject>(model, "`model`").game;
    // It makes a Model of these values, whose max score rises if that game is over.
    const Start stated = {games_.stated_board(arguments[0]), count_in(arguments[1]),
                          count_in(arguments[2])};
    games_.expect(
        game, games_.present_step(game),
        {.board = stated.board, .score = stated.score, .max_score = stated.game().max_score()});
  } else if (name == "checkTilt" && given == 3) {
    // The checkTilt for arrays takes the text of the expected array before it tilts. A test may
    // therefore give the same array twice, to say that nothing moves.
    const JavaValue expected = is_a(arguments[1], Type::kArray)
                                   ? games_.snapshot(std::get<GameObject>(arguments[1]))
                                   : arguments[1];
    tilt(arguments[0], arguments[2]);
    games_.expect_equal(expected, arguments[0]);
  } else {
    return false;
  }
  return true;
}

bool JunitCalls::call_assertion(std::string_view name, JavaArguments arguments) {
  if ((name == "assertTrue" || name == "assertFalse") && !arguments.empty()) {
    games_.expect_equal(name == "assertTrue", without_message(arguments, 1)[0]);
  } else if ((name == "assertEquals" || name == "assertArrayEquals") && arguments.size() >= 2) {
    const JavaArguments compared = without_message(arguments, 2);
    games_.expect_equal(compared[0], compared[1]);
  } else {
    return false;
  }
  return true;
}

JavaValue JunitCalls::call_method(const JavaValue& target, std::string_view name,
                                  JavaArguments arguments) {
  if (is_a(target, Type::kModel)) {
    return call_on_model(std::get<GameObject>(target), name, arguments);
  }
  if (name == "toString") return JavaText();
  if (is_a(target, Type::kExportHelper)) {
    return call_checked_game(games_, std::get<GameObject>(target), name, arguments);
  }
  if (std::holds_alternative<TruthMessage>(target) && name == "that" && arguments.size() == 1) {
    return truth_subject(arguments[0]);
  }
  const auto* subject = std::get_if<TruthSubject>(&target);
  if (subject == nullptr) {
    throw BadInput("it calls " + cited(name) + " on something that is not its Model");
  }
  if (!call_on_truth_subject(truth_subjects_[subject->index], name, arguments)) {
    throw BadInput("it calls " + cited(name));
  }
  return {};
}

bool JunitCalls::call_on_truth_subject(const JavaValue& actual, std::string_view name,
                                       JavaArguments arguments) {
  if (name == "isTrue" || name == "isFalse") {
    games_.expect_equal(name == "isTrue", actual);
  } else if (name == "isEqualTo" && arguments.size() == 1) {
    games_.expect_equal(arguments[0], actual);
  } else {
    return false;
  }
  return true;
}

JavaValue JunitCalls::call_on_model(const GameObject& model, std::string_view name,
                                    JavaArguments arguments) {
  if (name == "toString") return games_.snapshot(model);
  if (name == "getBoard") return GameObject{model.game, Type::kBoard};
  if (name == "gameOver") return games_.ask(model.game, &State::game_over);
  if (name == "score") return games_.ask(model.game, &State::score);
  if (name == "maxScore") return games_.ask(model.game, &State::max_score);
  if (predicate_named(name) != nullptr && arguments.empty()) {
    return games_.ask(model.game, predicate_named(name));
  }
  if ((name == "tilt" || name == "tiltWrapper") && arguments.size() == 1) {
    tilt(model, arguments[0]);
    return games_.ask(model.game, &State::changed);
  }
  if (name == "addTile" && arguments.size() == 1) {
    games_.add_tile(model.game, value_as<Spawn>(arguments[0], "the tile"));
  } else if (name == "clear") {
    games_.play(model.game).new_game = true;
  } else {
    throw BadInput("it calls " + cited(name));
  }
  return {};
}

JavaValue JunitCalls::truth_subject(const JavaValue& actual) {
  truth_subjects_.push_back(actual);
  return TruthSubject{truth_subjects_.size() - 1};
}

void JunitCalls::tilt(const JavaValue& game, const JavaValue& side) {
  const Side towards = value_as<Side>(side, "the side");
  games_.play(value_as<GameObject>(game, "the board").game).side = towards;
}

}  // namespace tiltcheck
