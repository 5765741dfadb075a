package tiltcheck;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the adapter must know of one edition of the course. It holds no such knowledge itself:
 * tiltcheck passes in its own table, as one argument per way of recognising an edition.
 */
final class Edition {
  final String name;
  final String driver;
  final int modelArguments;
  final String tiltMethod;
  final boolean tiltReturnsChanged;
  final boolean hasMaxScore;
  final boolean countsScoreOfFinishedBoard;
  /** What the course's tests and its game call, apart from the tasks' own methods. */
  final List<String> calledMembers;

  private final List<String> tellingMembers;

  /** ROW is KEY=VALUE pairs, separated by colons. */
  private Edition(String row) {
    Map<String, String> values = new HashMap<>();
    for (String pair : row.split(":")) {
      int equals = pair.indexOf('=');
      values.put(pair.substring(0, equals), pair.substring(equals + 1));
    }
    name = values.get("name");
    driver = values.get("driver");
    modelArguments = Integer.parseInt(values.get("modelArguments"));
    tiltMethod = values.get("tilt");
    tiltReturnsChanged = Boolean.parseBoolean(values.get("changed"));
    hasMaxScore = Boolean.parseBoolean(values.get("maxScore"));
    countsScoreOfFinishedBoard = Boolean.parseBoolean(values.get("countsFinished"));
    calledMembers = membersIn(values.get("called"));
    tellingMembers = membersIn(values.get("members")); // None if tiltcheck knows the edition.
  }

  private static List<String> membersIn(String list) {
    return list.isEmpty() ? List.of() : Arrays.asList(list.split(";"));
  }

  /** The edition of the first of ROWS whose members MODEL has. */
  static Edition recognise(Class<?> model, List<String> rows) throws NoSuchMethodException {
    Set<String> members = Members.modifiersBySignature(model).keySet();
    List<String> names = new ArrayList<>();
    for (String row : rows) {
      Edition edition = new Edition(row);
      if (members.containsAll(edition.tellingMembers)) {
        return edition;
      }
      if (!names.contains(edition.name)) {
        names.add(edition.name);
      }
    }
    throw new NoSuchMethodException(
        "Model has no constructor that takes an int[][]. Editions before Spring 2021, such as"
            + " 2018's, have none and cannot be tested; these can: "
            + String.join(", ", names));
  }
}
