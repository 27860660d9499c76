package dev.rebend.load;

import dev.rebend.kernel.Global;
import dev.rebend.source.SourceError;
import dev.rebend.source.Span;
import java.util.List;

/**
 * One declaration as it is checked. A filled law is two units: its statement and its fill.
 *
 * @param global what it declares or fills; null for text that names nothing
 * @param position its place in the order of checking
 * @param error why it could not be read, or null
 * @param blocked whether it could not be read, or names what could not, through no fault of its own
 * @param blocker the unreadable declaration that it is blocked by; null if it is not blocked, or by a failed import
 * @param todos each {@code ?TODO} in it
 * @param unreachableCases the cases in it that are never checked
 * @param stringsWithReturns the string literals in it whose value depends on how the file ends its lines
 */
public record Unit(Global global, Part part, Module module, Span span, int position, SourceError error, boolean blocked,
    Global blocker, List<Span> todos, List<Span> unreachableCases, List<Span> stringsWithReturns) {
  /** How much of its global a unit states. */
  public enum Part { SIGNATURE, BODY, WHOLE }

  public boolean hasSignature() {
    return part != Part.BODY;
  }

  public boolean hasBody() {
    return part != Part.SIGNATURE;
  }

  public boolean isRead() {
    return error == null && !blocked;
  }
}
