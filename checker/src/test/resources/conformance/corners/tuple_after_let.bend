# A component that a comma follows is a term, not a let.
import Base
def f(x: Nat) -> Nat & Nat:
  (y = x; y, 0n)
