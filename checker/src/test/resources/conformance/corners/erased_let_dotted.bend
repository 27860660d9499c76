# The first name of an erased let may be dotted.
import Base
def f(x: Nat) -> Nat:
  -a.b = x
  x
