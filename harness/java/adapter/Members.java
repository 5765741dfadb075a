package tiltcheck;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/** Finds the members of a solution's classes, whether they are public or not. */
final class Members {
  private Members() {}

  /**
   * Each constructor as "Model(int[][],int)", and each method as "boolean tilt(Side)". The
   * constructors of the Board that it keeps are among them.
   */
  static Map<String, Integer> modifiersBySignature(Class<?> type) {
    Map<String, Integer> members = new HashMap<>();
    addConstructors(type, members);
    for (Field field : type.getDeclaredFields()) {
      if (field.getType().getSimpleName().equals("Board")) {
        addConstructors(field.getType(), members);
      }
    }
    for (Class<?> owner = type; owner != Object.class; owner = owner.getSuperclass()) {
      for (Method method : owner.getDeclaredMethods()) {
        String result = method.getReturnType().getSimpleName();
        members.putIfAbsent(
            result + " " + method.getName() + parametersOf(method), method.getModifiers());
      }
    }
    return members;
  }

  private static void addConstructors(Class<?> type, Map<String, Integer> members) {
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      members.put(type.getSimpleName() + parametersOf(constructor), constructor.getModifiers());
    }
  }

  /** Whether TYPE has a toString or an equals that is not Object's. */
  static boolean describesItself(Class<?> type) {
    return optional(type, "toString", "()").getDeclaringClass() != Object.class
        || optional(type, "equals", "(Object)").getDeclaringClass() != Object.class;
  }

  /** Null if there is none. */
  static Constructor<?> constructor(Class<?> type, Class<?>... parameters) {
    try {
      Constructor<?> found = type.getDeclaredConstructor(parameters);
      found.setAccessible(true);
      return found;
    } catch (NoSuchMethodException e) {
      return null;
    }
  }

  /**
   * The method with those PARAMETERS, written as "(int,int)", or null. They are names and not
   * classes because the packages of Side and Board vary.
   */
  static Method optional(Class<?> type, String name, String parameters) {
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Method method : owner.getDeclaredMethods()) {
        if (method.getName().equals(name) && parametersOf(method).equals(parameters)) {
          method.trySetAccessible(); // That fails for the JDK's own, which are public.
          return method;
        }
      }
    }
    return null;
  }

  /** As optional, but a missing method throws, with a message for the user. */
  static Method required(Class<?> type, String name, String parameters)
      throws NoSuchMethodException {
    Method found = optional(type, name, parameters);
    if (found == null) {
      throw new NoSuchMethodException(type.getSimpleName() + " has no method " + name + parameters);
    }
    return found;
  }

  /** The constants of the enum SIDE, by their names in the protocol. */
  static Map<String, Object> sidesOf(Class<?> side) {
    Map<String, Object> sides = new HashMap<>();
    for (Object constant : side.getEnumConstants()) {
      sides.put(((Enum<?>) constant).name().toLowerCase(Locale.ROOT), constant);
    }
    return sides;
  }

  /** Whether the course's tests could call METHOD, which may be null, and use its answer. */
  static boolean answersTrueOrFalse(Method method) {
    return method != null
        && !Modifier.isPrivate(method.getModifiers())
        && (method.getReturnType() == boolean.class || method.getReturnType() == Boolean.class);
  }

  private static String parametersOf(Executable member) {
    StringJoiner names = new StringJoiner(",", "(", ")");
    for (Class<?> parameter : member.getParameterTypes()) {
      names.add(parameter.getSimpleName());
    }
    return names.toString();
  }
}
