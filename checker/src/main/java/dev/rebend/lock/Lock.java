package dev.rebend.lock;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.NavigableMap;

/**
 * What {@code laws.lock} holds. Files are given from its folder, and declarations as {@code file:name}.
 *
 * @param implementation the files whose defs may change their bodies
 * @param definitions all that the laws' statements reach
 */
public record Lock(int version, List<String> implementation, NavigableMap<String, Entry> entries,
    NavigableMap<String, Law> laws, NavigableMap<String, Definition> definitions) {
  public static final int VERSION = 1;

  public Lock {
    implementation = List.copyOf(implementation);
    requireNonNull(entries);
    requireNonNull(laws);
    requireNonNull(definitions);
  }

  /**
   * The laws that an entry file must keep.
   *
   * @param reference its file of reference laws, or null
   * @param referenceLaws those that only come with that file
   */
  public record Entry(List<String> laws, String reference, List<String> referenceLaws) {
    public Entry {
      laws = List.copyOf(laws);
      referenceLaws = List.copyOf(referenceLaws);
    }
  }

  /**
   * One law.
   *
   * @param statement for the reader; only the hash is compared
   * @param tested whether it is a reference law, which needs no proof
   */
  public record Law(String statement, String signature, boolean tested) {
    public Law {
      requireNonNull(statement);
      requireNonNull(signature);
    }
  }

  /**
   * A part of the specification.
   *
   * @param signature the hash of its type, or of a datatype with its constructors
   * @param meaning the hash that covers its body too; null if that does not count
   * @param open whether it is a law that stands for a value, and has no fill yet
   */
  public record Definition(String signature, String meaning, boolean open) {
    public Definition {
      requireNonNull(signature);
    }
  }
}
