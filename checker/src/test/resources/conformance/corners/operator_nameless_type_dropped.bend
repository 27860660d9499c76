# An operator that a type without a head name reaches is an error even in dropped code.
import Base
def f(+x: Nat) -> Nat:
  (x : (x + x : 3))
