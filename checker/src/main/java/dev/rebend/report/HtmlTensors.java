package dev.rebend.report;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Two tensors as grids. Columns are the last axis, and a row is labelled with its coordinate on the others. */
final class HtmlTensors {
  private static final int MOST_ROWS = 24;
  private static final int MOST_COLUMNS = 12;

  /** The row-major index of the first cell that differs; -1 if the dims do. */
  private final long first;

  private HtmlTensors(Replay.TensorMismatch mismatch) {
    this.first = mismatch.coordinate() == null ? -1 : indexOf(mismatch.coordinate(), mismatch.left().dims());
  }

  static void write(Replay.TensorMismatch mismatch, Markup parent) {
    HtmlTensors tensors = new HtmlTensors(mismatch);
    Markup pair = parent.add("div", "tensors");
    tensors.grid("left", mismatch.left(), mismatch.right(), pair.add("figure"));
    tensors.grid("right", mismatch.right(), mismatch.left(), pair.add("figure"));
  }

  private void grid(String side, Replay.Cells tensor, Replay.Cells other, Markup figure) {
    List<Long> dims = tensor.dims();
    boolean sameDims = dims.equals(other.dims());
    figure.add("figcaption").text(side + ", dims ").add(sameDims ? "code" : "mark").text(dims);
    int size = tensor.values().size();
    if (size == 0) {
      figure.add("p", "quiet").text("no cells");
      return;
    }
    // A report holds only the first values of a large tensor.
    int columns = dims.isEmpty() ? 1 : Math.clamp(dims.getLast(), 1, size);
    int rows = Math.ceilDiv(size, columns);
    int top = windowStart(first / columns, MOST_ROWS, rows);
    int left = windowStart(first % columns, MOST_COLUMNS, columns);
    int right = Math.min(columns, left + MOST_COLUMNS);
    Markup table = figure.add("table");
    if (!dims.isEmpty()) {
      Markup heads = table.add("tr");
      heads.add("th");
      for (int column = left; column < right; column++) {
        heads.add("th").set("scope", "col").text(column);
      }
    }
    for (int row = top; row < Math.min(rows, top + MOST_ROWS); row++) {
      Markup cells = table.add("tr");
      cells.add("th").set("scope", "row").text(rowLabel(row, dims));
      for (int index = row * columns + left; index < Math.min(size, row * columns + right); index++) {
        String value = tensor.values().get(index);
        boolean differs = sameDims && (index >= other.values().size() || !value.equals(other.values().get(index)));
        Markup cell = index == first ? cells.add("td", "differs first").add("mark")
            : differs ? cells.add("td", "differs").add("mark") : cells.add("td");
        cell.text(value);
      }
    }
    if (rows > MOST_ROWS || columns > MOST_COLUMNS) {
      figure.add("p", "quiet").text("only a part is shown");
    }
  }

  /** Keeps {@code middle} in sight. */
  private static int windowStart(long middle, int most, int length) {
    return Math.clamp(middle - most / 2, 0, Math.max(0, length - most));
  }

  private static long indexOf(List<Long> coordinate, List<Long> dims) {
    long index = 0;
    for (int axis = 0; axis < dims.size(); axis++) {
      index = index * dims.get(axis) + coordinate.get(axis);
    }
    return index;
  }

  private static String rowLabel(int row, List<Long> dims) {
    Deque<String> coordinate = new ArrayDeque<>();
    long rest = row;
    for (int axis = dims.size() - 2; axis >= 0; axis--) {
      long length = Math.max(1, dims.get(axis));
      coordinate.push(Long.toString(rest % length));
      rest /= length;
    }
    return String.join(",", coordinate);
  }
}
