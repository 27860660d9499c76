# Blanks may stand between the backslash and the brace.
import Base
def f() -> Empty -> Nat:
  \ {}
