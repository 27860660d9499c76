# The further names of a multiple let are written plainly.
import Base
def f(+x: Nat) -> Nat:
  z ++y = x x
  y
