# The type that a binder drops is still read.
import Base
def f(x: Nat) -> Nat:
  (y : +List) = x
  y
