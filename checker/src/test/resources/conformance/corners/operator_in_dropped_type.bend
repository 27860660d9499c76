# An operator without a type is no error in a dropped (x : T) type.
import Base
def f(+x: Nat) -> Nat:
  (x : x + x)
