# The names of an erased let take no + mark.
import Base
def f(+x: Nat) -> Nat:
  -y +z = x x
  x
