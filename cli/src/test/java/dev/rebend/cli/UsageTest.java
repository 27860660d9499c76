package dev.rebend.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rebend.Rebend;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import picocli.CommandLine;

class UsageTest {
  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
      chek a.bend                                 | unknown command 'chek'
      a.bend                                      | rebend check a.bend
      --jobs 2 check a.bend                       | the command comes first
      --wrong                                     | unknown option: '--wrong'
      check                                       | missing required parameter: 'PATH'
      check --seed 1 a.bend                       | --seed
      check --jobs many a.bend                    | 'many' is not an int
      check --jobs 0 a.bend                       | --jobs must be at least 1
      check --jobs 1 --jobs 2 a.bend              | only once
      check --max-steps 0 a.bend                  | --max-steps must be at least 1
      check --max-depth -1 a.bend                 | --max-depth must be at least 1
      check --max-file-size 1t a.bend             | --max-file-size takes
      check --max-file-size 99999999999g a.bend   | --max-file-size takes
      check --max-memory 31m a.bend               | from 32m to 1024g
      check --max-memory 1025g a.bend             | from 32m to 1024g
      check --max-memory 65536k a.bend            | from 32m to 1024g
      check --color blue a.bend                   | auto, always or never
      check --format yaml a.bend                  | unknown format 'yaml'
      check --format json= a.bend                 | names no file
      check --format json --format text a.bend    | only one --format can go without a file
      check --format json=a --output b a.bend     | nothing is left for --output
      check --format json=a --format text=./a x   | both json and text
      check --output LAWS.bend PROOF.bend         | may not replace Bend source
      replay --instances 0 a.bend                 | --instances must be at least 1
      eval                                        | missing required parameter: 'FILE'
      eval a.bend main more                       | 'more'
      eval --format sarif a.bend                  | the formats are text, json
      """)
  void refusesWrongUsageInOneLine(String line, String cause) {
    Run.of((Object[]) line.split(" ")).assertRefused(cause);
  }

  @Test
  void refusesWhatIsEmpty() {
    Run.of().assertRefused("the command is missing");
    Run.of("check", "").assertRefused("the path is empty");
  }

  @Test
  void keepsARefusalOnOneLineWhateverTheArgument() {
    Run.of("check", "--format", "a\nb\033", "x").assertRefused("unknown format 'a b '");
  }

  @ParameterizedTest
  @EnumSource(Subcommand.class)
  void helpsWithExamplesThatParse(Subcommand subcommand) {
    Run help = Run.of(subcommand, "--help");
    assertThat(help.exitCode()).isZero();
    assertThat(help.out()).startsWith("Usage: rebend " + subcommand).doesNotContain("\033");
    assertThat(help.out().substring(help.out().indexOf("Examples:"))).contains("rebend " + subcommand);
    assertThat(Run.of("help", subcommand)).isEqualTo(help);
    assertThat(Run.of("--help").out()).contains("\n  " + subcommand + " ");
    for (String example : help.out().lines().filter(line -> line.startsWith("  rebend ")).toList()) {
      List<String> words = List.of(example.strip().replaceAll("'[^']*'", "quoted").split(" "));
      CommandLine parser = new CommandLine(subcommand.create(Console.ofProcess()).completeSpec());
      assertThat(parser.parseArgs(words.subList(2, words.size()).toArray(String[]::new)).errors()).isEmpty();
    }
  }

  @Test
  void printsTheVersion() {
    assertThat(Run.of("--version")).isEqualTo(new Run(0, "rebend " + Rebend.version() + "\n", ""));
  }

  @Test
  void completesCommandsOptionsAndFormats() {
    assertThat(Run.of("completion").out()).contains("_picocli_rebend_replay", "--max-memory", "sarif", "compgen -f");
  }

  @Test
  void reportsItsOwnFaultInOneLine() {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Console console =
        new Console(new Console.Stream(OutputStream.nullOutputStream(), false), new Console.Stream(err, false), false);
    Command broken = new Command(console, "broken", "Fails.", "rebend broken") {
      @Override
      int run() {
        throw new IllegalStateException("two\nlines");
      }
    };
    assertThat(broken.execute(List.of())).isEqualTo(4);
    assertThat(err.toString(StandardCharsets.UTF_8)).startsWith("rebend: internal error").hasLineCount(1);
  }
}
