# A + mark may be repeated.
import Base
def f(x: Nat) -> Nat:
  ++y = x
  Nat.add(y, y)
