# The name before ! is written there, and not put there by T12.
import Base
def f() -> U32:
  (w => w)(U32.add)!(1, 2)
