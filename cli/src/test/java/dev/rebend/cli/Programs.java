package dev.rebend.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A small program for each verdict. */
enum Programs {
  VERIFIED("""
      def same(+n: Nat) -> {Nat.add(0n, n) == n : Nat}:
        {==}
      def sum() -> {Nat.add(300n, 400n) == 700n : Nat}:
        {==}
      def main() -> F32:
        F32.add(0.5, 0.25)
      """),
  REJECTED("""
      def wrong() -> {1n == 2n : Nat}:
        {==}
      """),
  OPEN("""
      law unproven:
        {1n == 1n : Nat}
      """),
  UNSAFE("""
      @unsafe
      def spin(n: Nat) -> Nat:
        spin(n)
      """);

  private final String text;

  Programs(String declarations) {
    text = "import Base\n" + declarations;
  }

  Path in(Path folder) {
    return at(folder.resolve(name() + ".bend"));
  }

  Path at(Path file) {
    try {
      return Files.writeString(file, text);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
