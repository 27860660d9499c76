# The - of an erased let is followed by a plain name.
import Base
def f(x: Nat) -> Nat:
  -(y) = x
  x
