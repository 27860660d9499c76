package dev.rebend.grammar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.source.SourceError;
import dev.rebend.source.SourceFile;
import dev.rebend.source.Span;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Parses texts, and writes trees in a short form without their spans. */
final class Parsing {
  private static final int MAX_DEPTH = 100;

  private Parsing() {}

  static FileParser parser(String text) {
    return new FileParser(new SourceFile("test.bend", text), MAX_DEPTH);
  }

  static Expr term(String text) {
    return parser(text).soleTerm();
  }

  static List<Declaration> declarations(String text) {
    FileParser parser = parser(text);
    List<SourceError> importErrors = new ArrayList<>();
    parser.imports(importErrors);
    assertThat(importErrors).isEmpty();
    List<Declaration> declarations = new ArrayList<>();
    for (FileParser.Item item = parser.next(); item != null; item = parser.next()) {
      declarations.add(item.declaration());
    }
    return declarations;
  }

  static List<SourceError> errors(String text) {
    return declarations(text).stream().filter(Declaration.Broken.class::isInstance)
        .map(broken -> ((Declaration.Broken) broken).error()).toList();
  }

  static String place(Span span) {
    return span.line() + ":" + span.column();
  }

  static String shape(Object node) {
    return switch (node) {
      case null -> "-";
      case Expr.Name name -> name.text();
      case Expr.Infix infix -> "(" + shape(infix.left()) + " " + infix.operator() + " " + shape(infix.right()) + ")";
      case Expr.Call call when call.tildes() == 0 && !call.bang() -> shape(call.head()) + shape(call.arguments());
      case List<?> items -> items.stream().map(Parsing::shape).collect(Collectors.joining(" ", "[", "]"));
      case int[] codes -> Arrays.toString(codes);
      case Record record -> Arrays.stream(record.getClass().getRecordComponents())
          .filter(component -> component.getType() != Span.class).map(component -> shape(valueOf(component, record)))
          .collect(Collectors.joining(" ", record.getClass().getSimpleName() + "(", ")"));
      default -> node.toString();
    };
  }

  private static Object valueOf(RecordComponent component, Record record) {
    try {
      return component.getAccessor().invoke(record);
    } catch (ReflectiveOperationException failure) {
      throw new LinkageError(failure.getMessage(), failure);
    }
  }
}
