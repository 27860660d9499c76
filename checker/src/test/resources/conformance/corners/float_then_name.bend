# An F32 literal ends after its digits, whatever follows.
import Base
def f(x: F32) -> F32:
  F32.add(1.5x)
